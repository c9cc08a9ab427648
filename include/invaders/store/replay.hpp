#pragma once

#include "invaders/game/match.hpp"
#include "invaders/store/format.hpp"

#include <vector>

// One format serves as replay, saved game and proof of a score. invaders-files(5) describes it.
namespace invaders::store {

inline constexpr game::Ticks longest_game = 24 * 3600 * game::ticks_per_second;

/// A pair's ticks take twice the room.
constexpr game::Ticks longest_game_of(const game::Setup& setup) {
  return setup.together ? longest_game / 2 : longest_game;
}

/// Above what the longest game can take, even with a new command in every tick.
inline constexpr std::size_t largest_replay_bytes = std::size_t{8} << 20U;

/// Which table a game's score may enter.
enum class Ranking : std::uint8_t { None, AllTime, Daily };

std::string_view name_of(Ranking ranking);

/// A Unix user id.
using Account = std::uint32_t;

struct GameInfo {
  game::Setup setup;
  std::uint64_t id = 0;
  std::string name{};
  Date date{};
  Ranking ranking = Ranking::None;
  std::string second_name{}; ///< Empty unless there are two players, and the second has one.
  /// Whose the seats are, if a pair plays from two terminals.
  std::optional<std::array<Account, game::seat_count>> accounts{};

  [[nodiscard]] const std::string& name_at(std::size_t player) const {
    return player == 1 && !second_name.empty() ? second_name : name;
  }
};

/// The head of a file, which says where the commands lead.
struct Header {
  GameInfo info;
  game::Ticks ticks = 0;
  std::int64_t score = 0;
  int level = 1;
  std::uint64_t hash = 0;
};

/// The first this many bytes of a file hold its header.
inline constexpr std::size_t header_bytes = 1024;

Header read_header(Lines& lines);

std::string to_text(const Header& header);

/// A command as replays and live games write it: 0 to 5 for steering and fire, or 6 for away.
int number_of(game::Command command);
game::Command command_of(int number);
inline constexpr int away_number = 6;

/// A game together with all that has been played of it.
class Recording {
public:
  explicit Recording(GameInfo info) : info_{std::move(info)}, match_{info_.setup} {}

  game::Events step(game::Commands commands);
  void rename(std::string name) { info_.name = std::move(name); }

  /// For a pair that has yet to begin.
  void seat_partner(std::string name, Account account) {
    info_.second_name = std::move(name);
    info_.accounts.value()[1] = account;
  }

  /// Makes it cheap to copy. It plays on as before, but its `text` is then of no use.
  void drop_text() { lines_ = {}; }

  [[nodiscard]] const GameInfo& info() const { return info_; }
  [[nodiscard]] const game::Match& match() const { return match_; }
  [[nodiscard]] bool is_over() const {
    return match_.is_over() || match_.tick() >= longest_game_of(info_.setup);
  }
  [[nodiscard]] Header header() const;

  /// A checksum of the state and of every command so far.
  [[nodiscard]] std::uint16_t check() const;

  [[nodiscard]] std::string text() const;

private:
  [[nodiscard]] std::string open_line() const;

  GameInfo info_;
  game::Match match_;
  std::string lines_;
  std::array<std::string, game::seat_count> runs_; ///< Of the line that is not yet full.
  std::uint64_t commands_hash_ = 0;
};

/// A parsed replay file. Only playing it back shows whether it is valid.
struct Replay {
  struct Check {
    game::Ticks tick = 0;
    std::uint16_t value = 0;
  };

  Header header;
  std::vector<game::Commands> commands;
  std::vector<Check> checks;
  bool unreadable_rest = false;
};

/// Throws a FormatError if the header is unusable or a limit is passed.
Replay read_replay(std::string_view text);

/// Plays the replay's commands from where the recording stands up to `tick`, which it must have.
void play_to(Recording& recording, const Replay& replay, game::Ticks tick);

struct Playback {
  Recording recording; ///< Up to the last tick that is known to be right.
  std::string fault;   ///< Empty, or what is wrong and at which tick.
};

Playback play_back(const Replay& replay);

/// The whole game. Throws a FormatError unless the replay plays as recorded.
Recording verify(const Replay& replay);

} // namespace invaders::store
