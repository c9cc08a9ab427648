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

void draw_stars(Scene& scene, Rect cells, game::Ticks time, const Sky& sky,
                std::span<const Rect> hidden) {
  using enum game::Starfield;
  if (sky.motion == None) return;
  const int count = std::min<int>(stars.size(), 14 + cells.width / 4);
  for (int index = 0; index < count; ++index) {
    const Star& star = stars[static_cast<std::size_t>(index)];
    int x = star.x * cells.width / whole_sky;
    int y = star.y * cells.height / whole_sky;
    // Stars move far more slowly than anything else, at three speeds for depth.
    const int moved = (time / 5 + index) / (4 + index % 3 * 3);
    if (sky.motion == Drifting) x = (x + moved) % cells.width;
    if (sky.motion == Falling || sky.motion == Rising) y = (y + moved / 2) % cells.height;
    const Place place{cells.x + x, sky.motion == Rising ? cells.bottom() - 1 - y : cells.y + y};
    if (std::ranges::any_of(hidden, [&](Rect area) { return lies_in(place, area); })) continue;
    const int beat = (time / twinkle_beat + star.phase_beats) % star.period_beats;
    if (beat < 4) continue;
    const bool bright = beat > star.period_beats - 5;
    scene.text(place, sky.stars[index % 3 == 0 ? 1 : 0],
               {bright ? sky.bright : sky.dim, Urgency::Decoration});
  }
}

} // namespace invaders::render
