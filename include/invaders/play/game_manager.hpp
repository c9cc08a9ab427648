#pragma once

#include "invaders/options/options.hpp"
#include "invaders/play/absence_detector.hpp"
#include "invaders/play/game.hpp"
#include "invaders/play/session.hpp"
#include "invaders/store/messages.hpp"

#include <utility>

namespace invaders::play {

/// Which files a game goes into.
enum class Saving : std::uint8_t {
  None,
  RecordFile, ///< Only that of `--record`, if there is one.
  All,        ///< For the player's own game.
};

enum class Record : std::uint8_t { None, Own, Table };

/// How the player's latest game stood when it was ended or left.
struct LastGame {
  store::Result result;
  bool finished = false;
  Record record = Record::None; ///< The greatest that it has set.
};

/// Holds the game in progress, and decides when it is saved. It does no file work itself: requests
/// go out to the storage thread, and replies come back.
class GameManager {
public:
  /// With the time that a write takes, a power cut costs under five seconds of play.
  static constexpr game::Ticks save_interval = 3 * game::ticks_per_second;

  GameManager(const options::Options& options, std::uint64_t entropy, live::Network& network);

  /// What other players see: the player's name, or one made up for an anonymous visitor.
  [[nodiscard]] const std::string& live_name() const {
    return options_.is_anonymous() ? visitor_alias_ : options_.name;
  }

  /// For a new game as the options describe it. Only the player's has a name and a table.
  store::GameInfo describe_new_game(bool by_player);

  store::GameInfo describe_daily_game();

  /// With `from_two_terminals`, the second seat is left free.
  store::GameInfo describe_pair_game(game::Mode mode, bool from_two_terminals);

  /// For a new game of the same kind as the one in progress.
  store::GameInfo describe_next_game();

  /// Whether a game is of the kind that the options describe.
  [[nodiscard]] bool is_as_chosen(const store::GameInfo& info) const;

  void set_today(Date today) { snapshot_.today = today; }

  /// Closes any other game first. The new one stands still until `set_running`.
  void open(store::Recording recording, std::unique_ptr<Source> source, Saving saving);
  /// Opens a live game in the same way. `keys` is null for a watcher.
  void open_live(store::Recording recording, Entry entry, std::unique_ptr<Source> keys);

  /// Call it in every turn of the loop, whatever is on the screen: others may be playing.
  FrameNeed exchange(Instant now);
  [[nodiscard]] Deadline exchange_at() const {
    return session_ != nullptr ? session_->wake_at(game.value()) : std::nullopt;
  }

  /// Null unless the game is live.
  [[nodiscard]] Session* session() const { return session_; }
  [[nodiscard]] bool is_shared() const { return session_ != nullptr && session_->is_shared(); }

  void set_running(bool running, Instant now);
  FrameNeed advance(Instant now);

  /// The player has pressed something in play.
  void on_input(Instant now) { absence_.on_input(game.value().match().tick(), now); }

  /// While a life may have been lost with nobody there: when to stop the game. To stop or close it
  /// meanwhile takes it back to the last key.
  [[nodiscard]] Deadline absent_at() const { return absence_.deadline(); }

  /// Ends the game for good, and enters its score.
  void finish();

  /// Saves an unfinished game for later, and drops it.
  void close();

  /// Whether an anonymous visitor's game has earned a row in its table.
  [[nodiscard]] bool needs_name() const;

  /// Asks for a saved game, which `take_resumed` gives once it has been read.
  void resume(const store::Header& saved);
  std::optional<store::Recording> take_resumed() { return std::exchange(resumed_, std::nullopt); }
  [[nodiscard]] bool is_resuming() const { return resuming_ || resumed_; }

  /// The answer to a request::Load, once.
  std::optional<store::Replay> take_loaded() { return std::exchange(loaded_, std::nullopt); }

  [[nodiscard]] const std::optional<LastGame>& last_game() const { return last_game_; }

  template <class Request>
  void request(Request request) {
    requests_.emplace_back(std::move(request));
  }
  void refresh() { request(store::request::Refresh{options_.name}); }

  std::vector<store::StorageRequest> take_requests() { return std::exchange(requests_, {}); }

  struct Outcome {
    std::string notice{};
    bool game_lost = false;
  };
  Outcome on_reply(store::StorageReply reply);

  [[nodiscard]] const store::StorageSnapshot& snapshot() const { return snapshot_; }
  [[nodiscard]] bool is_players_game() const { return game && saving_ == Saving::All; }

  [[nodiscard]] bool is_being_played() const { return is_players_game() && running_; }

  /// Why a game or a score is not on the disk; empty if all are.
  [[nodiscard]] const std::string& unsaved() const { return unsaved_; }

  bool multiplexed = false; ///< The link to the player cannot be seen.
  bool link_is_silent = false;
  bool stepped_away = false; ///< From a pair's game, which goes on.
  std::optional<Game> game;
  std::string visitor_name; ///< What an anonymous visitor has typed.

private:
  store::GameInfo describe(const options::Options& options, bool by_player);
  void undo_unsteered_play();
  void save(store::Stage stage);
  void save_when_due();
  void drop_game();
  [[nodiscard]] Record record_set_by(const store::Recording& recording) const;

  const options::Options& options_;
  game::Random random_;
  live::Network& network_;
  std::string visitor_alias_;
  Session* session_ = nullptr; ///< The game's source.
  Saving saving_ = Saving::None;
  bool running_ = false;
  bool finished_ = false;
  game::Ticks saved_at_tick_ = 0;
  bool resuming_ = false;
  std::optional<store::Recording> resumed_;
  std::optional<store::Replay> loaded_;
  std::optional<LastGame> last_game_;
  store::StorageSnapshot snapshot_;
  store::ScoreBook own_scores_; ///< Shown without waiting for the disk.
  std::string unsaved_;
  AbsenceDetector absence_;
  std::vector<store::StorageRequest> requests_;
};

} // namespace invaders::play
