#pragma once

#include "invaders/base/time.hpp"
#include "invaders/render/cell.hpp"
#include "invaders/sound/route.hpp"

#include <optional>
#include <string>

namespace invaders::app {

/// What `--diagnose` found.
struct Diagnosis {
  std::string terminal_name;
  std::string terminfo_name; ///< Differs when this machine does not know the terminal.
  render::GridSize size;
  int colours = 0;
  render::Look look;
  bool dark_background = false;
  std::optional<int> block_width;
  bool tmux_takes_utf8 = true;
  bool multiplexed = false;
  bool key_releases = false;
  std::optional<Duration> round_trip;

  sound::Setting sound_setting = sound::Setting::Auto;
  std::optional<sound::Route> route;
  std::optional<std::string> sound_device;
  bool sound_hangs = false;
  std::string locked_jack_folder;
  std::string sound_complaints; ///< What the libraries printed.
};

/// The findings, and what to change for a better game.
std::string report(const Diagnosis& diagnosis);

} // namespace invaders::app
