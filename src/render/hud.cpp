#include "invaders/render/world.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/game/modes/remix/remix.hpp"
#include "invaders/render/art.hpp"
#include "invaders/render/lettering.hpp"

namespace invaders::render {
namespace {

/// Returns the column after it.
int draw_figure(Scene& scene, int column, std::string_view label, std::string_view value,
                Colour colour) {
  scene.text({column, 0}, label, {Colour::Grey});
  column += width_of(label) + 1;
  scene.text({column, 0}, value, {colour});
  return column + width_of(value);
}

/// The chain, the boosts' timers and then the status, as far as there is room. Returns whether
/// there were any.
bool draw_status(Scene& scene, Run room, game::Perspective view, const std::string& status) {
  const int first_column = room.start.column;
  const auto add = [&](const std::string& words, Colour colour) {
    const int width = width_of(words);
    if (width == 0 || width > room.length) return;
    scene.text(room.start, words, {colour});
    room.start.column += width + 1;
    room.length -= width + 1;
  };
  if (const int chain = view.player.marksmanship.chain;
      chain > 1 && game::remix::is_campaign(view.state)) {
    const int multiplier = game::remix::chain_multiplier(view.state, view.player);
    const std::string count = room.length > 20 ? "CHAIN " + std::to_string(chain) + " " : "";
    add(count + "x" + std::to_string(multiplier), multiplier > 1 ? Colour::Yellow : Colour::Grey);
  }
  for (const game::Boost boost : game::all_boosts) {
    const int seconds =
        (view.player.ship.time_left(boost) + game::ticks_per_second - 1) / game::ticks_per_second;
    if (seconds > 0)
      add(std::string{art::name_of(boost)} + " " + std::to_string(seconds),
          art::power_up(boost).colour);
  }
  // What follows a colon or a wide gap matters least.
  add(width_of(status) > room.length
          ? status.substr(0, std::min(status.find(':'), status.find("  ")))
          : status,
      Colour::Magenta);
  return room.start.column > first_column;
}

Colour ship_colour(game::Perspective view) {
  return art::ship(view.state.setup.ship, view.seat).colour;
}

/// The player whose score comes first.
std::size_t first_player(const game::Match& match, const Hud& hud) {
  return match.setup().together ? hud.seat : match.turn();
}

/// After the score: whose it is, and then the other player's name and score. Returns the column
/// after them.
int draw_rivals(Scene& scene, int column, const game::Match& match, const Hud& hud,
                int name_columns) {
  const std::size_t own = first_player(match, hud);
  const game::Perspective other = match.view(1 - own);
  const bool together = match.setup().together;
  const std::string name = clipped(hud.names[own], name_columns);
  scene.text({column, 0}, name, {together ? ship_colour(match.view(own)) : Colour::Green});
  std::string lives = together ? " ▲" + std::to_string(other.player.lives) : "";
  if (together && other.player.away) lives = " AWAY";
  if (together && other.player.lives == 0) lives = " OUT";
  return draw_figure(
      scene, column + width_of(name) + (together && is_compact(scene.size()) ? 1 : 2),
      clipped(hud.names[1 - own], name_columns), std::to_string(other.player.score) + lives,
      together ? ship_colour(other) : Colour::Grey);
}

void draw_compact_hud(Scene& scene, const game::Match& match, const Hud& hud) {
  const game::Perspective view = match.view(first_player(match, hud));
  const game::State& state = view.state;
  const std::string level = "L" + std::to_string(state.level);
  const std::string lives = "▲" + std::to_string(view.player.lives);
  const int lives_column = scene.size().columns - width_of(lives);
  const int level_column = lives_column - 1 - width_of(level);
  const int start = std::max(
      12, draw_figure(scene, 0, "SCORE", std::to_string(view.player.score), Colour::White) + 1);
  if (match.player_count() > 1) {
    const int end = draw_rivals(scene, start, match, hud, state.setup.together ? 4 : 5) + 1;
    draw_status(scene, {{end, 0}, level_column - 1 - end}, view, hud.status);
  } else if (!draw_status(scene, {{start, 0}, level_column - 1 - start}, view, hud.status)) {
    draw_figure(scene, start + 3, "HI", std::to_string(hud.high_score), Colour::Yellow);
  }
  scene.text({level_column, 0}, level, {Colour::White});
  scene.text({lives_column, 0}, lives, {ship_colour(view)});
}

/// Just above the field: the score, the best one, and a ship for each life.
void draw_big_score(Scene& scene, const Viewport& viewport, game::Perspective view,
                    const Hud& hud) {
  const int scale = big_score_scale(scene.size());
  const Rect cells = viewport.cells();
  const int row = cells.y - caption_rows * scale;
  draw_caption(scene, {cells.x + 1, row}, std::to_string(view.player.score), scale,
               {Colour::White});
  const std::string best = "HI " + std::to_string(hud.high_score);
  draw_caption(scene, {cells.x + (cells.width - caption_columns(best, scale)) / 2, row}, best,
               scale, {Colour::Yellow});
  const GridSize small{roomy_grid.columns * scale, roomy_grid.rows * scale};
  const FittedSprite ship{art::ship(view.state.setup.ship, view.seat),
                          Viewport{small, viewport.glyphs()}};
  const int step = ship.width() + 2 * viewport.geometry().width;
  for (int life = 1; life <= std::min(view.player.lives, 5); ++life) {
    ship.draw(scene, viewport.area().right() - life * step,
              viewport.area().y - viewport.geometry().height - ship.height(), {}, {ship.colour()});
  }
}

} // namespace

void draw_hud(Scene& scene, const game::Match& match, const Hud& hud) {
  if (scene.size().columns < roomy_grid.columns) return draw_compact_hud(scene, match, hud);
  const game::Perspective view = match.view(first_player(match, hud));
  const game::State& state = view.state;
  const Viewport viewport = viewport_for(state.setup.mode, scene.size(), scene.look().glyphs);
  // Laid out for 80 columns, and spread over more.
  const int columns = std::max(roomy_grid.columns, viewport.cells().width);
  const int left = (scene.size().columns - columns) / 2;
  const auto column = [&](int at_80) { return left + at_80 * columns / 80; };
  const int lives_column = left + columns - 12;
  const int score_end =
      draw_figure(scene, column(1), "SCORE", std::to_string(view.player.score), Colour::White);
  int level_column = column(28);
  if (match.player_count() > 1) {
    level_column = std::max(column(36), draw_rivals(scene, score_end + 1, match, hud, 7) + 2);
  } else {
    draw_figure(scene, column(16), "HI", std::to_string(hud.high_score), Colour::Yellow);
  }
  draw_figure(scene, level_column, "LEVEL", std::to_string(state.level), Colour::White);
  const int status_column = level_column + column(state.setup.together ? 9 : 10) - left;
  draw_status(scene, {{status_column, 0}, lives_column - 1 - status_column}, view, hud.status);
  draw_figure(scene, lives_column, "LIVES",
              std::to_string(view.player.lives) + ' ' +
                  repeated("▲", std::min(view.player.lives, 4)),
              ship_colour(view));
  if (big_score_scale(scene.size()) > 0) draw_big_score(scene, viewport, view, hud);
}

} // namespace invaders::render
