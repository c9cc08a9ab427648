#include "invaders/render/world.hpp"

#include "invaders/game/random.hpp"

namespace invaders::render {
namespace {

/// Stars change only on these beats, so a quiet sky needs few frames.
constexpr game::Ticks twinkle_beat = 12;

/// A star's place is in 65536ths of the sky.
struct Star {
  int x = 0;
  int y = 0;
  int period_beats = 0;
  int phase_beats = 0;
};

constexpr int whole_sky = 65536;

constexpr auto stars = [] {
  std::array<Star, 120> all{};
  game::Random random{1978};
  for (Star& star : all) {
    star = {random.below(whole_sky), random.below(whole_sky), random.between(24, 60)};
    star.phase_beats = random.below(star.period_beats);
  }
  return all;
}();

bool lies_in(Place place, Rect area) {
  return place.column >= area.x && place.column < area.right() && place.row >= area.y &&
         place.row < area.bottom();
}

} // namespace

void draw_stars(Scene& scene, Rect sky, game::Ticks time, game::Starfield kind,
                std::span<const Rect> hidden) {
  if (kind == game::Starfield::None) return;
  const int count = std::min<int>(stars.size(), 14 + sky.width / 4);
  for (int index = 0; index < count; ++index) {
    const Star& star = stars[static_cast<std::size_t>(index)];
    int x = star.x * sky.width / whole_sky;
    // Sideways, where nothing else moves so slowly; each at one of three speeds, for depth.
    if (kind == game::Starfield::Drifting)
      x = (x + (time / 5 + index) / (4 + index % 3 * 3)) % sky.width;
    const Place place{sky.x + x, sky.y + star.y * sky.height / whole_sky};
    if (std::ranges::any_of(hidden, [&](Rect area) { return lies_in(place, area); })) continue;
    const int beat = (time / twinkle_beat + star.phase_beats) % star.period_beats;
    if (beat < 4) continue;
    const bool bright = beat > star.period_beats - 5;
    scene.text(place, index % 3 == 0 ? "." : "·",
               {bright ? Colour::Grey : Colour::Dim, Urgency::Decoration});
  }
}

} // namespace invaders::render
