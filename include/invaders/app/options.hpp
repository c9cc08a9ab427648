#pragma once

#include "invaders/game/state.hpp"
#include "invaders/input/controls.hpp"
#include "invaders/sound/route.hpp"

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace invaders::app {

/// What the program is to do.
enum class Task : std::uint8_t { Play, Demo, Simulate, Diagnose, Help, Version };

enum class ColourWish : std::uint8_t { Auto, Always, Never };

struct Options {
  Task task = Task::Play;
  game::Mode mode = game::Mode::Classic;
  game::ShipKind ship = game::ShipKind::Fighter;
  int players = 1;
  std::optional<std::uint64_t> seed;
  game::Ticks simulate_ticks = 0;
  bool ascii = false;
  ColourWish colour = ColourWish::Auto;
  sound::Wish sound = sound::Wish::Auto;
  int volume_percent = 80;
  bool muted = false;
  bool music = true;
  input::Assists assists;
  input::Bindings bindings;
  int frames_per_second = game::ticks_per_second;

  /// For a new game, with `fresh_seed` unless one has been chosen.
  [[nodiscard]] game::Setup setup(std::uint64_t fresh_seed) const {
    return {mode, seed.value_or(fresh_seed), ship, players};
  }
};

/// The user asked for something that makes no sense: exit status 2.
class UsageError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

struct OptionInfo {
  std::string_view name;
  std::string_view value; ///< As `--help` shows it; empty for a switch.
  std::string_view description;
  /// Throws a UsageError that says what the value must be.
  void (*apply)(Options&, std::string_view value);
};

/// The one table behind the parser and `--help`.
std::span<const OptionInfo> all_options();

/// Throws a UsageError that names the argument at fault.
Options parse_arguments(std::span<const std::string_view> arguments);

std::string help_text();

inline constexpr std::string_view version = "1.0";

} // namespace invaders::app
