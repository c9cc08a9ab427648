#include "invaders/screens/pair_labels.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/render/art.hpp"
#include "invaders/render/world.hpp"
#include "invaders/screens/results.hpp"

#include <algorithm>
#include <format>

namespace invaders::screens {

void draw_ship_label(render::Scene& scene, game::Perspective view, const std::string& words) {
  const render::Viewport viewport =
      render::viewport_for(view.state.setup.mode, scene.size(), scene.look().glyphs);
  const int width = width_of(words);
  const render::Place place =
      viewport.place_of({view.player.ship.x, view.player.ship.box().top}, width);
  scene.text(
      {std::clamp(place.column, 0, std::max(0, scene.size().columns - width)), place.row - 1},
      words, {render::art::ship(view.state.setup.ship, view.seat).colour});
}

void draw_return_notice(render::Scene& scene, const store::Recording& recording) {
  const game::Match& match = recording.match();
  if (!match.setup().together || match.current().phase != game::Phase::Playing) return;
  for (game::Seat seat = 0; seat < game::seat_count; ++seat) {
    const game::Player& player = match.view(seat).player;
    if (player.lives > 0 || player.burning > 0) continue;
    scene.centred_text(first_free_row(scene.size()),
                       std::format(" {} is back at level {} ", player_name(recording.info(), seat),
                                   match.current().level + 1),
                       {render::art::ship({}, seat).colour});
  }
}

} // namespace invaders::screens
