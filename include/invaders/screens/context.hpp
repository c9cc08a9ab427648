#pragma once

#include "invaders/play/game_manager.hpp"
#include "invaders/screens/fire_guard.hpp"
#include "invaders/screens/notices.hpp"

namespace invaders::screens {

/// Why nothing can be heard.
enum class Silence : std::uint8_t { None, TurnedOff, OverSsh, NoDevice };

/// What the screens need to know of the terminal and the sound device.
struct Surroundings {
  Silence silence = Silence::None;
  bool has_key_releases = false;
  bool multiplexed = false;
  bool may_garble_blocks = false;
  render::Glyphs glyphs = render::Glyphs::Half;
  render::Glyphs finest_possible = render::Glyphs::Octant;
  bool undecided = false; ///< The terminal's first answers may yet change the glyphs.

  friend bool operator==(Surroundings, Surroundings) = default;
};

/// What all screens share.
struct Context : NonMovable {
  Context(options::Options chosen, std::uint64_t entropy, sound::Channel& sound,
          live::Network& sockets)
      : options{std::move(chosen)}, games{options, entropy, sockets}, channel{sound},
        network{sockets}, random{~entropy} {}

  void need_frame(play::FrameNeed need) { frame_need = std::max(frame_need, need); }

  /// Only for a screen that has one.
  [[nodiscard]] play::Game& game() { return games.game.value(); }

  options::Options options;
  play::GameManager games;
  sound::Channel& channel;
  live::Network& network;
  game::Random random;
  input::Controls controls;
  input::Controls second_controls;     ///< For two at one keyboard.
  std::optional<store::Replay> replay; ///< That of `--replay`.
  Surroundings surroundings;
  render::GridSize size{80, 24};
  Notices notices;
  FireGuard guard;
  input::RepeatDetector repeats;
  input::KeyStyle unlatched_keys = input::KeyStyle::Auto; ///< What the latch key goes back to.
  display::GlyphChoice glyphs_before_ascii;               ///< What the ASCII key goes back to.
  std::string terminal_kind;
  std::string
      listen_command; ///< What a remote player runs for sound, up to the pipe; empty for any other.
  bool has_played = false; ///< In this run.
  Instant last_input_at;
  play::FrameNeed frame_need = play::FrameNeed::Due;
};

} // namespace invaders::screens
