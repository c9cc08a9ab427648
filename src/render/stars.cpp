#include "invaders/render/stars.hpp"

#include "invaders/game/random.hpp"

namespace invaders::render {
namespace {

/// Stars change only on these beats, so a quiet sky needs few frames.
constexpr game::Ticks twinkle_beat = 12;

} // namespace

void draw_stars(Scene& scene, Rect sky, game::Ticks time, Starfield kind) {
  if (kind == Starfield::None) return;
  constexpr std::uint64_t same_sky_always = 1978;
  game::Random random{same_sky_always};
  const int count = std::min(120, 14 + sky.width / 4);
  for (int star = 0; star < count; ++star) {
    // Sideways, where nothing else moves so slowly; each at one of three speeds, for depth.
    const int drift = kind == Starfield::Drifting ? (time / 5 + star) / (4 + star % 3 * 3) : 0;
    const Place place{sky.x + (random.below(sky.width) + drift) % sky.width,
                      (sky.y + random.below(sky.height)) / 2};
    const int period = random.between(24, 60);
    const int beat = (time / twinkle_beat + random.below(period)) % period;
    if (beat < 4) continue;
    const bool bright = beat > period - 5;
    scene.text(place, star % 3 == 0 ? "." : "·",
               {bright ? Colour::Grey : Colour::Dim, Urgency::Decoration});
  }
}

} // namespace invaders::render
