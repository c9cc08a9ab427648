#include "invaders/render/hud.hpp"

#include "invaders/render/lettering.hpp"
#include "invaders/render/text.hpp"
#include "invaders/render/viewport.hpp"

namespace invaders::render {
namespace {

void draw_figure(Scene& scene, int column, std::string_view label, std::string_view value,
                 Colour colour) {
  scene.text({column, 0}, label, {Colour::Grey});
  scene.text({column + static_cast<int>(label.size()) + 1, 0}, value, {colour});
}

} // namespace

void draw_hud(Scene& scene, const game::State& state, const Hud& hud) {
  const Rect area = Viewport{scene.size()}.area();
  // Laid out for 80 columns, and spread over more.
  const auto column = [&](int at_80) { return area.x + at_80 * area.width / 80; };
  draw_figure(scene, column(1), "SCORE", std::to_string(state.score), Colour::White);
  draw_figure(scene, column(16), "HI", std::to_string(std::max(hud.high_score, state.score)),
              Colour::Yellow);
  draw_figure(scene, column(28), "LEVEL", std::to_string(state.level), Colour::White);
  scene.text({column(38), 0}, hud.status, {Colour::Magenta});

  std::string lives = std::to_string(state.lives) + ' ';
  for (int life = 0; life < state.lives; ++life)
    lives += "▲";
  draw_figure(scene, area.x + area.width - 12, "LIVES", lives, Colour::Cyan);

  if (state.phase == game::Phase::LevelCleared) {
    const int middle = (area.y + area.height * 2 / 5) / 2;
    const int scale = lettering_scale(scene.size());
    draw_lettering(scene, middle - lettering_rows * scale, "CLEAR", scale);
    scene.centred_text(middle + 1, "GET READY FOR WAVE " + std::to_string(state.level + 1),
                       {Colour::White});
  }
}

} // namespace invaders::render
