#pragma once

#include "invaders/display/terminal_facts.hpp"
#include "invaders/options/options.hpp"

#include <optional>
#include <span>
#include <string>

namespace invaders::app {

struct Diagnosis {
  display::TerminalClaims claims;
  display::TerminalFacts terminal{claims};
  std::string terminfo_name; ///< Differs when this machine does not know the terminal.
  render::GridSize size;
  display::GlyphChoice glyphs{};

  std::optional<Duration> round_trip{};

  bool has_ssh_beat = false;
  sound::Setting sound_setting = sound::Setting::Auto;
  std::optional<sound::Route> route{};
  std::optional<std::string> sound_device{};
  bool sound_hangs = false;
  std::string locked_jack_folder{};
  std::string sound_complaints{}; ///< What the libraries printed.
};

/// Whether the answers to a stream of probes came in bunches, 18 to 22 ms apart, as they do through
/// OpenSSH from 9.5. A terminal that answers once a frame is quicker or slower than that.
bool comes_on_ssh_beat(std::span<const Instant> arrivals);

/// The findings, and what to change for a better game.
std::string report(const Diagnosis& diagnosis);

/// Queries the terminal and opens the sound device, as a game would.
Diagnosis diagnose(const options::Options& options);

} // namespace invaders::app
