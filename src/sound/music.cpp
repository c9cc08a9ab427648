#include "invaders/sound/music.hpp"

#include "invaders/game/level.hpp"
#include "invaders/game/mode_info.hpp"
#include "invaders/game/ship.hpp"

namespace invaders::sound {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t steps_per_bar = 16;
constexpr std::size_t bars = 8;

constexpr int held = -1;
constexpr int rest = 0;

/// Notes are MIDI's.
struct Tune {
  std::array<int, bars> roots;
  std::array<int, bars> thirds;
  std::array<int, 8> bass_figure; ///< Semitones over the root, in eighths.
  Wave lead;
  float lead_gain;
  std::array<int, bars * steps_per_bar / 2> melody;
};

// clang-format off
constexpr std::array tunes{
  // Gm, Gm, Eb, F, Gm, Bb, Cm, D.
  Tune{{43, 43, 39, 41, 43, 46, 36, 38}, {3, 3, 4, 4, 3, 4, 3, 4}, {0, 0, 12, 0, 0, 7, 12, 7}, Wave::Square, 0.032F, {
    67, held, held, 74, held, held, 72, 70,
    69, 70, 67, held, held, held, rest, 62,
    63, held, held, 70, held, held, 75, 74,
    72, held, 69, held, 65, held, rest, 69,
    67, held, held, 74, held, held, 79, 77,
    74, 77, 70, held, held, held, 72, 74,
    75, held, held, 72, held, held, 67, 75,
    74, held, 69, held, 66, held, 69, rest}},
  // The tune upside down, in long notes: Cm, Ab, Eb, Bb, Cm, Ab, Fm, G.
  Tune{{36, 44, 39, 46, 36, 44, 41, 43}, {3, 4, 4, 4, 3, 4, 3, 4}, {0, 7, 12, 7, 0, 7, 12, 14}, Wave::Sine, 0.05F, {
    79, held, held, 72, held, held, held, 74,
    75, held, held, held, 72, held, 68, held,
    79, held, held, 70, held, held, held, 75,
    77, held, held, held, 74, held, held, rest,
    79, held, held, 72, held, held, 67, 72,
    75, held, held, held, 80, held, 79, held,
    77, held, held, 72, held, held, 68, 72,
    74, held, held, held, 71, held, held, rest}},
  // High and clipped, like ice: Dm, Dm, Bb, C, Dm, F, Gm, A.
  Tune{{38, 38, 46, 36, 38, 41, 43, 45}, {3, 3, 4, 4, 3, 4, 3, 4}, {0, 12, 7, 12, 0, 12, 7, 12}, Wave::Sine, 0.045F, {
    86, rest, 81, 86, rest, 93, 91, 89,
    88, 89, 86, rest, 81, rest, 86, rest,
    82, rest, 86, 89, rest, 94, 93, 89,
    91, rest, 88, rest, 84, rest, 88, rest,
    86, rest, 81, 86, rest, 93, 98, 96,
    93, 96, 89, rest, 84, rest, 91, 93,
    94, rest, 91, 86, rest, 91, 94, rest,
    93, rest, 88, rest, 85, 88, 81, rest}},
  // Low and driven, with a flat second: Gm, Ab, Gm, Fm, Gm, Ab, Bb, D.
  Tune{{43, 44, 43, 41, 43, 44, 46, 38}, {3, 4, 3, 3, 3, 4, 4, 4}, {0, 0, 0, 12, 0, 0, 12, 0}, Wave::Saw, 0.04F, {
    55, 55, rest, 62, held, 62, 60, 58,
    56, 56, rest, 63, held, 63, 60, 56,
    55, 55, rest, 62, held, 67, 65, 62,
    65, held, 60, held, 56, held, 53, rest,
    67, 67, rest, 74, held, 74, 72, 70,
    68, 68, rest, 75, held, 75, 72, 68,
    70, held, 74, held, 77, held, 74, 70,
    69, held, 66, held, 62, 66, 69, rest}}};
// clang-format on

constexpr int drums_from_tension = 30;
constexpr int arpeggio_from_tension = 55;

constexpr float calm_beats_per_minute = 104;
constexpr float beats_per_minute_per_tension = 0.56F;

float hertz(int note) {
  return 440.0F * std::exp2(static_cast<float>(note - 69) / 12.0F);
}

} // namespace

int tension_of(const game::State& state) {
  if (!info_of(state.setup.mode).has_music || state.phase != game::Phase::Playing) return 0;
  const auto& remix = game::own<game::RemixObjects>(state);
  int tension = 4 * state.level + 10 * remix.divers.count();
  game::Length lowest = game::field.centre().y;
  for (const game::Formation& formation : state.formations) {
    lowest = std::max(lowest, formation.bounds().bottom);
    tension += 7;
  }
  tension +=
      50 * (lowest - game::field.centre().y) / (game::invasion_line - game::field.centre().y);
  if (remix.boss) tension += 75 - 40 * remix.boss->health / remix.boss->full_health;
  return std::clamp(tension / game::enemy_slowness(state), 1, 100);
}

void Music::add_to(std::span<float> mix, int tension, std::size_t variation) {
  if (tension == 0) step_ = samples_to_step_ = 0;
  while (!mix.empty()) {
    if (tension > 0 && samples_to_step_ == 0) {
      const Seconds step_time{15.0F / (calm_beats_per_minute +
                                       beats_per_minute_per_tension * static_cast<float>(tension))};
      play_step(tension, variation, step_time);
      samples_to_step_ =
          static_cast<std::size_t>(step_time.count() * static_cast<float>(sample_rate_hz_));
    }
    const std::size_t count = tension > 0 ? std::min(samples_to_step_, mix.size()) : mix.size();
    for (Voice& voice : voices_) {
      if (tension == 0) voice.release();
      voice.add_to(mix.first(count));
    }
    samples_to_step_ -= std::min(samples_to_step_, count);
    mix = mix.subspan(count);
  }
}

void Music::play_step(int tension, std::size_t variation, Seconds step_time) {
  const auto& [roots, thirds, bass_figure, lead, lead_gain, melody] = tunes[variation];
  const auto play = [this](const Tone& tone) {
    start_on_free_voice(voices_, tone, sample_rate_hz_);
  };
  const std::size_t bar = step_ / steps_per_bar;
  const std::size_t eighth = step_ / 2;

  if (step_ % 2 == 0) {
    play({.wave = Wave::Saw,
          .from_hz = hertz(roots[bar] + bass_figure[eighth % bass_figure.size()]),
          .gate = step_time * 1.4F,
          .envelope = {4ms, 90ms, 0.6F, 40ms},
          .gain = 0.06F,
          .cutoff_hz = 500.0F + 6.0F * static_cast<float>(tension)});
  }
  if (step_ % 2 == 0 && melody[eighth] > rest) {
    Seconds length = step_time * 1.6F;
    for (std::size_t next = eighth + 1; next < melody.size() && melody[next] == held; ++next)
      length += 2 * step_time;
    play({.wave = lead,
          .from_hz = hertz(melody[eighth]),
          .gate = length,
          .envelope = {8ms, 200ms, 0.6F, 70ms},
          .gain = lead_gain,
          .cutoff_hz = 1800,
          .warble_hz = 5.5F,
          .warble_depth = 0.005F});
  }
  if (tension >= drums_from_tension && step_ % 4 == 0) {
    play({.wave = Wave::Sine,
          .from_hz = 140,
          .to_hz = 45,
          .gate = 70ms,
          .envelope = {2ms, 60ms, 0.4F, 30ms},
          .gain = 0.045F});
  }
  if (tension >= drums_from_tension && step_ % 4 == 2) {
    play({.wave = Wave::Noise,
          .from_hz = 9000,
          .gate = 15ms,
          .envelope = {1ms, 15ms, 0.4F, 30ms},
          .gain = 0.02F});
  }
  if (tension >= arpeggio_from_tension) {
    const std::array chord{0, thirds[bar], 7, 12};
    play({.wave = Wave::Sine,
          .from_hz = hertz(roots[bar] + 36 + chord[step_ % chord.size()]),
          .gate = step_time * 0.6F,
          .envelope = {3ms, 40ms, 0.5F, 30ms},
          .gain = 0.018F});
  }
  step_ = (step_ + 1) % (bars * steps_per_bar);
}

} // namespace invaders::sound
