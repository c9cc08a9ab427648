#pragma once

#include "invaders/display/terminal_facts.hpp"
#include "invaders/options/options.hpp"

#include <optional>
#include <string>

namespace invaders::app {

struct Diagnosis {
  display::TerminalClaims claims;
  display::TerminalFacts terminal{claims};
  std::string terminfo_name; ///< Differs when this machine does not know the terminal.
  render::GridSize size;
  display::GlyphChoice glyphs{};

  std::optional<Duration> round_trip{};

  sound::Setting sound_setting = sound::Setting::Auto;
  std::optional<sound::Route> route{};
  std::optional<std::string> sound_device{};
  bool sound_hangs = false;
  std::string locked_jack_folder{};
  std::string sound_complaints{}; ///< What the libraries printed.
};

/// The findings, and what to change for a better game.
std::string report(const Diagnosis& diagnosis);

/// Queries the terminal and opens the sound device, as a game would.
Diagnosis diagnose(const options::Options& options);

} // namespace invaders::app
