#pragma once

#include "invaders/options/options.hpp"
#include "invaders/play/game.hpp"
#include "invaders/store/messages.hpp"

#include <utility>

namespace invaders::play {

/// Which files a game goes into.
enum class Saving : std::uint8_t {
  None,
  RecordFile, ///< Only that of `--record`, if there is one.
  All,        ///< For the player's own game.
};

/// Holds the game in progress, and decides when it is saved. It does no file work itself: requests
/// go out to the storage thread, and replies come back.
class GameManager {
public:
  /// With the time that a write takes, a power cut costs under five seconds of play.
  static constexpr game::Ticks save_interval = 3 * game::ticks_per_second;

  GameManager(const options::Options& options, std::uint64_t entropy)
      : options_{options}, random_{entropy} {}

  /// For a new game as the options describe it. Only the player's has a name and a table.
  store::GameInfo describe_new_game(bool by_player);

  /// Closes any other game first. The new one stands still until `set_running`.
  void open(store::Recording recording, std::unique_ptr<Source> source, Saving saving);
  void set_running(bool running, Instant now);
  FrameNeed advance(Instant now);

  /// Ends the game for good, and enters its score.
  void finish();

  /// Saves an unfinished game for later, and drops it.
  void close();

  /// Whether an anonymous visitor's game has earned a place in its table.
  [[nodiscard]] bool needs_name() const;

  /// Asks for a saved game, which `take_resumed` gives once it has been read.
  void resume(std::uint64_t game_id);
  std::optional<store::Recording> take_resumed() { return std::exchange(resumed_, std::nullopt); }
  [[nodiscard]] bool is_resuming() const { return resuming_ || resumed_; }

  template <class Request>
  void request(Request request) {
    requests_.emplace_back(std::move(request));
  }
  std::vector<store::StorageRequest> take_requests() { return std::exchange(requests_, {}); }

  struct Outcome {
    std::string notice{};
    bool game_lost = false;
  };
  Outcome on_reply(store::StorageReply reply);

  [[nodiscard]] const store::StorageSnapshot& snapshot() const { return snapshot_; }
  [[nodiscard]] bool is_players_game() const { return game && saving_ == Saving::All; }

  std::optional<Game> game;
  std::string visitor_name; ///< What an anonymous visitor has typed.

private:
  void save(store::Stage stage);

  const options::Options& options_;
  game::Random random_;
  Saving saving_ = Saving::None;
  bool running_ = false;
  bool finished_ = false;
  game::Ticks saved_at_tick_ = 0;
  bool resuming_ = false;
  std::optional<store::Recording> resumed_;
  store::StorageSnapshot snapshot_;
  store::ScoreBook own_scores_; ///< Shown even when they cannot be saved.
  std::vector<store::StorageRequest> requests_;
};

} // namespace invaders::play
