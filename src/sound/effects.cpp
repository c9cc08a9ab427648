#include "invaders/sound/effects.hpp"

#include "invaders/game/things.hpp"

#include <array>

namespace invaders::sound {
namespace {

using namespace std::chrono_literals;

/// Copies of `tone`, one after the other, at the given pitches. The last is held for `last_gate`.
template <std::size_t Count>
constexpr std::array<Tone, Count> phrase(Tone tone, Seconds spacing, Seconds last_gate,
                                         const std::array<float, Count>& pitches_hz) {
  const float bend = tone.to_hz / tone.from_hz;
  std::array<Tone, Count> tones{};
  for (std::size_t index = 0; index < Count; ++index) {
    tone.from_hz = pitches_hz[index];
    tone.to_hz = tone.from_hz * bend;
    tones[index] = tone;
    tone.delay += spacing;
  }
  tones.back().gate = last_gate;
  return tones;
}

constexpr std::array shoot{Tone{.wave = Wave::Square,
                                .from_hz = 880,
                                .to_hz = 440,
                                .gate = 100ms,
                                .envelope = {2ms, 60ms, 0.6F, 25ms},
                                .gain = 0.17F,
                                .cutoff_hz = 5000}};

// Square waves, so that a laptop's speakers, which have no bass, still carry the overtones.
constexpr auto march = phrase({.wave = Wave::Square,
                               .gate = 85ms,
                               .envelope = {4ms, 60ms, 0.7F, 45ms},
                               .gain = 0.3F,
                               .cutoff_hz = 500},
                              0ms, 85ms, std::array{98.0F, 87.31F, 77.78F, 69.3F});

constexpr std::array alien_hit{Tone{.wave = Wave::Saw,
                                    .from_hz = 420,
                                    .to_hz = 60,
                                    .gate = 140ms,
                                    .envelope = {2ms, 90ms, 0.45F, 70ms},
                                    .gain = 0.28F},
                               Tone{.wave = Wave::Noise,
                                    .from_hz = 6000,
                                    .to_hz = 900,
                                    .gate = 90ms,
                                    .envelope = {2ms, 80ms, 0.3F, 80ms},
                                    .gain = 0.2F,
                                    .cutoff_hz = 4000}};

constexpr std::array player_hit{Tone{.wave = Wave::Saw,
                                     .from_hz = 740,
                                     .to_hz = 55,
                                     .gate = 1000ms,
                                     .envelope = {5ms, 700ms, 0.55F, 300ms},
                                     .gain = 0.33F,
                                     .cutoff_hz = 3000,
                                     .warble_hz = 11,
                                     .warble_depth = 0.06F},
                                Tone{.wave = Wave::Noise,
                                     .from_hz = 3000,
                                     .to_hz = 150,
                                     .gate = 500ms,
                                     .envelope = {3ms, 400ms, 0.3F, 400ms},
                                     .gain = 0.3F,
                                     .cutoff_hz = 1500}};

constexpr auto ufo_hit =
    phrase({.wave = Wave::Square,
            .from_hz = 1,
            .to_hz = 0.9F,
            .gate = 40ms,
            .envelope = {2ms, 25ms, 0.7F, 15ms},
            .gain = 0.19F,
            .cutoff_hz = 6000},
           62ms, 90ms, std::array{1760.0F, 1480.0F, 1245.0F, 1047.0F, 880.0F, 740.0F, 622.0F});

constexpr auto fanfare =
    phrase({.wave = Wave::Square,
            .gate = 90ms,
            .envelope = {4ms, 60ms, 0.7F, 90ms},
            .gain = 0.19F,
            .cutoff_hz = 3500,
            .delay = 150ms},
           115ms, 420ms, std::array{392.0F, 523.25F, 659.26F, 783.99F, 880.0F, 1046.5F});

constexpr auto dirge = phrase({.wave = Wave::Square,
                               .gate = 220ms,
                               .envelope = {8ms, 120ms, 0.7F, 160ms},
                               .gain = 0.2F,
                               .cutoff_hz = 1200},
                              300ms, 700ms, std::array{196.0F, 174.61F, 155.56F, 130.81F});

constexpr std::array ping{Tone{.wave = Wave::Sine,
                               .from_hz = 2400,
                               .to_hz = 1900,
                               .gate = 25ms,
                               .envelope = {2ms, 25ms, 0.5F, 90ms},
                               .gain = 0.2F}};

constexpr std::array dive{Tone{.wave = Wave::Sine,
                               .from_hz = 1700,
                               .to_hz = 500,
                               .gate = 800ms,
                               .envelope = {40ms, 500ms, 0.5F, 150ms},
                               .gain = 0.15F,
                               .warble_hz = 18,
                               .warble_depth = 0.03F}};

constexpr Tone chime{.wave = Wave::Square,
                     .gate = 45ms,
                     .envelope = {3ms, 30ms, 0.7F, 50ms},
                     .gain = 0.17F,
                     .cutoff_hz = 5000};
constexpr auto spread_caught =
    phrase(chime, 55ms, 120ms, std::array{783.99F, 987.77F, 1174.66F, 1567.98F});
constexpr auto extra_ship =
    phrase(chime, 130ms, 45ms, std::array{2093.0F, 2093.0F, 2093.0F, 2093.0F, 2093.0F});

constexpr std::array shield_caught{Tone{.wave = Wave::Saw,
                                        .from_hz = 147,
                                        .to_hz = 587,
                                        .gate = 350ms,
                                        .envelope = {30ms, 200ms, 0.9F, 250ms},
                                        .gain = 0.25F,
                                        .cutoff_hz = 1500,
                                        .warble_hz = 24,
                                        .warble_depth = 0.02F}};

constexpr std::array slow_caught{Tone{.wave = Wave::Sine,
                                      .from_hz = 784,
                                      .to_hz = 131,
                                      .gate = 600ms,
                                      .envelope = {10ms, 300ms, 0.9F, 250ms},
                                      .gain = 0.3F,
                                      .warble_hz = 4,
                                      .warble_depth = 0.05F}};

constexpr auto pierce_caught = phrase(chime, 45ms, 120ms, std::array{587.33F, 1174.66F, 2349.32F});
constexpr auto twin_caught =
    phrase(chime, 80ms, 120ms, std::array{783.99F, 783.99F, 1174.66F, 1174.66F});
constexpr auto bounce_caught =
    phrase(chime, 60ms, 120ms, std::array{1174.66F, 783.99F, 587.33F, 783.99F, 1174.66F});

constexpr std::array<std::span<const Tone>, game::all_boosts.size()> boost_caught{
    spread_caught, shield_caught, slow_caught, pierce_caught, twin_caught, bounce_caught};

constexpr std::array clang{Tone{.wave = Wave::Square,
                                .from_hz = 233,
                                .to_hz = 170,
                                .gate = 45ms,
                                .envelope = {2ms, 40ms, 0.5F, 50ms},
                                .gain = 0.22F,
                                .cutoff_hz = 2500}};

constexpr auto boss_killed =
    phrase({.wave = Wave::Noise,
            .from_hz = 1,
            .to_hz = 0.1F,
            .gate = 160ms,
            .envelope = {3ms, 150ms, 0.5F, 300ms},
            .gain = 0.36F,
            .cutoff_hz = 2000},
           367ms, 650ms, std::array{5000.0F, 3500.0F, 4200.0F, 3000.0F, 4600.0F, 2000.0F});

constexpr auto warning = phrase({.wave = Wave::Square,
                                 .from_hz = 1,
                                 .to_hz = 1.5F,
                                 .gate = 110ms,
                                 .envelope = {10ms, 60ms, 0.8F, 40ms},
                                 .gain = 0.15F,
                                 .cutoff_hz = 2500},
                                190ms, 110ms, std::array{587.33F, 587.33F});

constexpr std::array beam{Tone{.wave = Wave::Saw,
                               .from_hz = 110,
                               .to_hz = 98,
                               .gate = 650ms,
                               .envelope = {10ms, 200ms, 0.9F, 120ms},
                               .gain = 0.3F,
                               .cutoff_hz = 2200,
                               .warble_hz = 40,
                               .warble_depth = 0.15F}};

constexpr Tone delayed(Tone tone, Seconds delay) {
  tone.delay = delay;
  return tone;
}

// The bonus waits for the fanfare, and the record for the dirge.
constexpr auto bonus = phrase(delayed(chime, 1300ms), 70ms, 120ms, std::array{1567.98F, 2093.0F});
constexpr auto record =
    phrase(delayed(chime, 1700ms), 95ms, 400ms,
           std::array{523.25F, 659.26F, 783.99F, 1046.5F, 783.99F, 1046.5F, 1318.5F});

/// For a chain's multipliers of two, three and four.
constexpr std::array chain_rose{phrase(chime, 50ms, 70ms, std::array{783.99F, 1174.66F}),
                                phrase(chime, 50ms, 70ms, std::array{932.33F, 1396.91F}),
                                phrase(chime, 50ms, 70ms, std::array{1174.66F, 1760.0F})};

constexpr auto victory = phrase({.wave = Wave::Square,
                                 .gate = 150ms,
                                 .envelope = {4ms, 90ms, 0.7F, 140ms},
                                 .gain = 0.19F,
                                 .cutoff_hz = 3500},
                                190ms, 800ms,
                                std::array{392.0F, 493.88F, 587.33F, 783.99F, 659.26F, 783.99F,
                                           880.0F, 739.99F, 987.77F, 1174.66F});

} // namespace

constexpr Tone ufo_warble{.wave = Wave::Sine,
                          .from_hz = 1050,
                          .gate = 1h,
                          .envelope = {60ms, 200ms, 0.8F, 80ms},
                          .gain = 0.14F,
                          .warble_hz = 6.5F,
                          .warble_depth = 0.22F};

std::span<const Tone> tones_for(const game::Event& event) {
  using enum game::EventKind;
  switch (event.kind) {
  case ShotFired: return shoot;
  case MarchBeat: return std::span{march}.subspan(static_cast<std::size_t>(event.value), 1);
  case AlienKilled: return alien_hit;
  case ShipHit: return player_hit;
  case UfoKilled: return ufo_hit;
  case LevelCleared: return fanfare;
  case GameOver: return dirge;
  case Deflected: return ping;
  case Dive: return dive;
  case PowerUpCaught: return boost_caught[static_cast<std::size_t>(event.value)];
  case BossHit: return clang;
  case BossKilled: return boss_killed;
  case ExtraShip: return extra_ship;
  case Warning: return warning;
  case Beam: return beam;
  case Bonus: return bonus;
  case ChainRose: return chain_rose[static_cast<std::size_t>(std::clamp(event.value - 2, 0, 2))];
  case Victory: return victory;
  case Record: return record;
  case BunkerHit: break;
  }
  return {};
}

} // namespace invaders::sound
