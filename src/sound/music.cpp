#include "invaders/sound/music.hpp"

#include "invaders/game/level.hpp"
#include "invaders/game/mode_info.hpp"
#include "invaders/game/ship.hpp"

namespace invaders::sound {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t steps_per_bar = 16;
constexpr std::size_t bars = 8;

/// MIDI notes: Gm, Gm, Eb, F, Gm, Bb, Cm, D.
constexpr std::array<int, bars> roots{43, 43, 39, 41, 43, 46, 36, 38};
constexpr std::array<int, bars> thirds{3, 3, 4, 4, 3, 4, 3, 4};

/// Semitones over the root, in eighths.
constexpr std::array bass_figure{0, 0, 12, 0, 0, 7, 12, 7};

constexpr int held = -1;
constexpr int rest = 0;

// clang-format off
constexpr std::array<int, bars * steps_per_bar / 2> melody{
  67, held, held, 74, held, held, 72, 70,
  69, 70, 67, held, held, held, rest, 62,
  63, held, held, 70, held, held, 75, 74,
  72, held, 69, held, 65, held, rest, 69,
  67, held, held, 74, held, held, 79, 77,
  74, 77, 70, held, held, held, 72, 74,
  75, held, held, 72, held, held, 67, 75,
  74, held, 69, held, 66, held, 69, rest};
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
  if (remix.mothership)
    tension += 75 - 40 * remix.mothership->health / remix.mothership->full_health;
  return std::clamp(tension / game::enemy_slowness(state), 1, 100);
}

void Music::add_to(std::span<float> mix, int tension) {
  if (tension == 0) step_ = samples_to_step_ = 0;
  while (!mix.empty()) {
    if (tension > 0 && samples_to_step_ == 0) {
      const Seconds step_time{15.0F / (calm_beats_per_minute +
                                       beats_per_minute_per_tension * static_cast<float>(tension))};
      play_step(tension, step_time);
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

void Music::play_step(int tension, Seconds step_time) {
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
    play({.wave = Wave::Square,
          .from_hz = hertz(melody[eighth]),
          .gate = length,
          .envelope = {8ms, 200ms, 0.6F, 70ms},
          .gain = 0.032F,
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
