#include "invaders/render/world.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/render/art.hpp"
#include "invaders/render/lettering.hpp"

namespace invaders::render {
namespace {

void draw_figure(Scene& scene, int column, std::string_view label, std::string_view value,
                 Colour colour) {
  scene.text({column, 0}, label, {Colour::Grey});
  scene.text({column + static_cast<int>(label.size()) + 1, 0}, value, {colour});
}

/// The boosts' timers, then the status, as far as there is room.
void draw_status(Scene& scene, Run room, const game::Match& match, const std::string& status) {
  const auto add = [&](const std::string& words, Colour colour) {
    const int width = width_of(words);
    if (width > room.length) return;
    scene.text(room.start, words, {colour});
    room.start.column += width + 1;
    room.length -= width + 1;
  };
  if (match.players().size() > 1) add("P" + std::to_string(match.turn() + 1), Colour::Green);
  for (const game::Boost boost : game::all_boosts) {
    const int seconds = (match.current().ship.time_left(boost) + game::ticks_per_second - 1) /
                        game::ticks_per_second;
    if (seconds > 0)
      add(std::string{art::name_of(boost)} + " " + std::to_string(seconds),
          art::power_up(boost).colour);
  }
  add(status, Colour::Magenta);
}

} // namespace

void draw_hud(Scene& scene, const game::Match& match, const Hud& hud) {
  const game::State& state = match.current();
  const Rect area = Viewport{scene.size()}.area();
  // Laid out for 80 columns, and spread over more.
  const auto column = [&](int at_80) { return area.x + at_80 * area.width / 80; };
  const int lives_column = area.x + area.width - 12;
  draw_figure(scene, column(1), "SCORE", std::to_string(state.score), Colour::White);
  draw_figure(scene, column(16), "HI", std::to_string(hud.high_score), Colour::Yellow);
  draw_figure(scene, column(28), "LEVEL", std::to_string(state.level), Colour::White);
  draw_status(scene, {{column(38), 0}, lives_column - 1 - column(38)}, match, hud.status);
  draw_figure(scene, lives_column, "LIVES",
              std::to_string(state.lives) + ' ' + repeated("▲", state.lives), Colour::Cyan);

  if (state.phase == game::Phase::LevelCleared) {
    const int middle = (area.y + area.height * 2 / 5) / 2;
    const int scale = lettering_scale(scene.size());
    draw_lettering(scene, middle - lettering_rows * scale, "CLEAR", scale);
    scene.centred_text(middle + 1, "GET READY FOR WAVE " + std::to_string(state.level + 1),
                       {Colour::White});
  }
}

} // namespace invaders::render
