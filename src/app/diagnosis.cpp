#include "invaders/app/diagnosis.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/render/panel.hpp"
#include "invaders/render/viewport.hpp"

#include <format>

namespace invaders::app {
namespace {

using namespace std::chrono_literals;

struct Finding {
  std::string found;
  std::string advice{};
};

Finding terminal(const Diagnosis& facts) {
  if (facts.terminfo_name.starts_with(facts.claims.name)) return {facts.claims.name};
  return {facts.claims.name + ", played as " + facts.terminfo_name};
}

Finding size(const Diagnosis& facts) {
  const std::string found = size_text(facts.size);
  const render::Glyphs glyphs = facts.terminal.look(facts.glyphs).glyphs;
  if (!is_playable(facts.size, glyphs))
    return {found + ", too small",
            "Enlarge the window to 80x23, or to 40x18 with --glyphs quadrant."};
  const bool small = glyphs <= render::Glyphs::Half && !is_at_least(facts.size, {107, 30});
  return {found, small ? "A window of 107x30 or more has finer sprites." : ""};
}

Finding colours(const Diagnosis& facts) {
  const std::string use_256 =
      "If the terminal has 256 colours, set TERM to a name ending in -256color.";
  if (facts.terminal.colours() == 0) return {"none", use_256};
  if (!facts.terminal.look(facts.glyphs).colour)
    return {"off", "For colour, unset NO_COLOR or use --color always."};
  return {std::to_string(facts.terminal.colours()) +
              (facts.terminal.palette().sky == display::Palette::Sky::Background
                   ? ", on the terminal's dark background"
                   : ", on a painted sky"),
          facts.terminal.colours() < 256 ? use_256 : ""};
}

Finding glyphs(const Diagnosis& facts) {
  using render::Glyphs;
  const Glyphs shown = facts.terminal.look(facts.glyphs).glyphs;
  const std::string name =
      shown == Glyphs::Half ? "half blocks" : std::string{name_of(shown)} + "s";
  const Glyphs wanted = facts.glyphs.value_or(facts.terminal.identity().finest_glyphs());
  if (shown > Glyphs::Ascii && wanted > facts.claims.finest_measurable)
    return {name + ", because this machine's C library does not know " +
            std::string{name_of(wanted)} + "s"};
  if (shown == Glyphs::Half && !facts.glyphs)
    return {name, "Your font may have finer blocks: try GLYPHS in OPTIONS."};
  if (shown > Glyphs::Ascii) return {name};
  if (!facts.terminal.takes_utf8())
    return {"ASCII, because tmux was attached without UTF-8", "Start or attach tmux with tmux -u."};
  if (facts.terminal.block_width().value_or(1) <= 1) return {"ASCII"};
  return {std::format("ASCII, because a half block took {} cells", *facts.terminal.block_width()),
          "Set the terminal to UTF-8, with ambiguous-width characters narrow."};
}

Finding key_releases(const Diagnosis& facts) {
  if (facts.terminal.has_key_releases()) return {"yes (kitty keyboard protocol)"};
  return {"no", "See TRY THE KEYS in OPTIONS, or use a terminal with the kitty keyboard\n"
                "    protocol, outside tmux, screen, zellij and mosh."};
}

Finding round_trip(const Diagnosis& facts) {
  if (!facts.round_trip) {
    return {"unknown: the terminal does not answer",
            "If the picture lags, use --fps 15 or a smaller window."};
  }
  const std::string found =
      *facts.round_trip < 1ms ? "under 1 ms" : std::to_string(*facts.round_trip / 1ms) + " ms";
  if (facts.terminal.is_multiplexed()) {
    return {found + ", to the multiplexer only",
            "On a slow link, play outside tmux, screen or zellij."};
  }
  return {found, *facts.round_trip > 150ms
                     ? "Each key shows a round trip late; a nearer server would help."
                     : ""};
}

Finding ssh_beat() {
  return {"held for up to 20 ms by ssh, which hides their timing",
          "For keys at once, use ssh -o ObscureKeystrokeTiming=no. An eavesdropper\n    can then "
          "see when you press keys, so type no password in that session."};
}

/// Finds the cause in what ALSA's pulse plug-in has printed.
Finding forwarding_fault(const Diagnosis& facts) {
  const auto said = [&](std::string_view words) { return facts.sound_complaints.contains(words); };
  if (said("memfd") || said("Protocol error")) {
    return {"none: PulseAudio tried to send shared memory through the tunnel",
            "On this machine, add enable-shm=no to ~/.config/pulse/client.conf."};
  }
  if (said("Access denied")) {
    return {"none: your sound server refused the connection",
            "Copy ~/.config/pulse/cookie from your own machine to this one."};
  }
  if (said("Connection terminated")) {
    return {"none: the tunnel leads to no sound server",
            "Check the socket on your own machine that ssh -R names."};
  }
  if (said("Unable to connect"))
    return {"none: nothing listens at PULSE_SERVER", "Check the ssh -R tunnel."};
  return {"none: ALSA has no pulse device", "On this machine, install libasound2-plugins."};
}

Finding sound_device(const Diagnosis& facts) {
  if (facts.sound_setting == sound::Setting::Off) return {"off"};
  if (!facts.route)
    return {"none: this is an SSH session",
            "To hear the game, see SOUND OVER SSH in man invaders."};
  const bool forwarded = facts.route == sound::Route::Forwarded;
  if (facts.sound_device) return {*facts.sound_device + (forwarded ? ", forwarded to you" : "")};
  if (!facts.locked_jack_folder.empty()) {
    return {"none: a program that was killed left JACK's database locked",
            "With no JACK server running: rm -r " + printable(facts.locked_jack_folder)};
  }
  if (facts.sound_hangs)
    return {"none: the sound server does not answer", "Restart it, or use --sound off."};
  if (forwarded) return forwarding_fault(facts);
  return {"none found", "For PulseAudio or PipeWire, install libasound2-plugins."};
}

} // namespace

bool comes_on_ssh_beat(std::span<const Instant> arrivals) {
  constexpr std::size_t fewest_beats = 8;
  std::size_t beats = 0;
  Duration on_beat{};
  for (std::size_t index = 1; index < arrivals.size(); ++index) {
    const Duration gap = arrivals[index] - arrivals[index - 1];
    if (gap < 17'500us || gap > 25ms) continue;
    ++beats;
    on_beat += gap;
  }
  return beats >= fewest_beats && on_beat > (arrivals.back() - arrivals.front()) * 2 / 3;
}

std::string report(const Diagnosis& diagnosis) {
  std::string findings;
  std::string advice;
  const auto add = [&](std::string_view topic, const Finding& finding) {
    findings += pad_right(topic, 15) + printable(finding.found) + '\n';
    if (!finding.advice.empty()) advice += "  - " + finding.advice + '\n';
  };
  add("Terminal:", terminal(diagnosis));
  if (!diagnosis.terminal.kind().empty()) add("Kind:", {diagnosis.terminal.kind()});
  add("Size:", size(diagnosis));
  add("Colours:", colours(diagnosis));
  add("Glyphs:", glyphs(diagnosis));
  add("Key releases:", key_releases(diagnosis));
  add("Round trip:", round_trip(diagnosis));
  if (diagnosis.has_ssh_beat) add("Keys:", ssh_beat());
  add("Sound device:", sound_device(diagnosis));
  return findings + (advice.empty() ? "\nNothing to change.\n" : "\nFor a better game:\n" + advice);
}

} // namespace invaders::app
