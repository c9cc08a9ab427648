#pragma once

#include "invaders/live/directory.hpp"
#include "invaders/options/options.hpp"
#include "invaders/play/session.hpp"
#include "invaders/sound/wav_stream.hpp"

namespace invaders::play {

/// Follows one player's live games, one after another, for their sound alone.
class Listener {
public:
  /// Throws a LiveError.
  Listener(live::Network& network, const options::Options& options, std::uint64_t entropy,
           Instant now);

  /// Takes in what has come, and returns the samples that are due.
  std::string exchange(Instant now, std::size_t unread_bytes);

  [[nodiscard]] Deadline wake_at() const;

  /// Why a game could not be followed, once.
  std::string take_complaint() { return std::exchange(complaint_, {}); }

  /// When there last was a game to follow.
  [[nodiscard]] Instant had_game_at() const { return had_game_at_; }

private:
  void choose_game(Instant now);
  void follow_game(Instant now);

  live::Network& network_;
  const options::Options& options_;
  live::Directory directory_;
  sound::Channel channel_;
  sound::WavStream stream_{channel_};
  std::optional<Game> game_;
  Session* session_ = nullptr; ///< The game's source.
  std::optional<std::uint64_t> failed_id_;
  Deadline retry_at_;
  std::string complaint_;
  Instant had_game_at_;
  bool link_is_silent_ = false;
};

} // namespace invaders::play
