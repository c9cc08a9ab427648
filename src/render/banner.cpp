#include "invaders/render/world.hpp"

#include "invaders/game/modes/remix/remix.hpp"
#include "invaders/render/lettering.hpp"

namespace invaders::render {
namespace {

using namespace game;

constexpr Ticks introduction_time = 200;

/// A centred label at `row`. Returns the row under it.
int draw_line(Scene& scene, int row, std::string_view words, Colour colour) {
  const int scale = big_score_scale(scene.size());
  draw_label(scene, {scene.size().columns / 2, row + 2 * scale}, words, {colour});
  return row + 1 + caption_rows * scale;
}

} // namespace

void draw_introduction(Scene& scene, const Viewport& viewport, const State& state) {
  // A pair's game stands at time 0 while it waits, under a panel that would cut the words.
  const Ticks time = own<RemixObjects>(state).level_time;
  if (!remix::is_campaign(state) || state.phase != Phase::Playing || time == 0 ||
      time >= introduction_time)
    return;
  const Theme& theme = theme_for(state);
  const int row = viewport.place_of({0, units(385)}, 1).row - 2 * big_score_scale(scene.size());
  if (remix::is_boss_level(state.level)) draw_line(scene, row, theme.boss_name, Colour::Red);
  if (state.level % remix::levels_per_world != 1) return;
  const std::string lap =
      remix::lap_of(state) > 1 ? "LAP " + std::to_string(remix::lap_of(state)) + " " : "";
  const std::string name =
      lap + "WORLD " + std::to_string(remix::theme_of(state) + 1) + ": " + std::string{theme.name};
  scene.centred_text(draw_line(scene, row, name, Colour::White), theme.advice, {Colour::Grey});
}

void draw_banner(Scene& scene, const Viewport& viewport, const State& state) {
  const auto& objects = own<RemixObjects>(state);
  if (state.phase != Phase::LevelCleared) return;

  const bool ending = remix::is_campaign(state) && remix::is_last_level(state);
  const int middle = viewport.cells().y + viewport.cells().height * 2 / 5;
  draw_headline(scene, middle - headline_rows * headline_scale(scene.size()),
                ending ? "VICTORY" : "CLEAR");
  int row = middle + 1;
  if (ending) row = draw_line(scene, row, "THE EARTH IS SAFE", Colour::Green);
  if (objects.clean_bonus > 0)
    row = draw_line(scene, row, "NO SHIP LOST +" + std::to_string(objects.clean_bonus),
                    Colour::Yellow);
  if (objects.quick_bonus > 0)
    row = draw_line(scene, row, "QUICK +" + std::to_string(objects.quick_bonus), Colour::Yellow);
  draw_line(scene, row,
            ending ? "BUT THEY WILL BE BACK"
                   : "GET READY FOR WAVE " + std::to_string(state.level + 1),
            Colour::White);
}

} // namespace invaders::render
