#include "invaders/render/world.hpp"

#include "invaders/game/modes/remix/remix.hpp"
#include "invaders/render/lettering.hpp"

namespace invaders::render {
namespace {

using namespace game;

constexpr Ticks introduction_time = 200;

/// Lines that are centred one under another.
class Column {
public:
  Column(Scene& scene, int row) : scene_{scene}, row_{row} {}

  void add_label(const std::string& words, Colour colour) {
    const int scale = big_score_scale(scene_.size());
    draw_label(scene_, {scene_.size().columns / 2, row_ + 2 * scale}, words, {colour});
    row_ += 1 + caption_rows * scale;
  }

  void add_text(std::string_view words, Colour colour) {
    scene_.centred_text(row_++, words, {colour});
  }

private:
  Scene& scene_;
  int row_;
};

} // namespace

void draw_introduction(Scene& scene, const Viewport& viewport, const State& state) {
  if (!remix::is_campaign(state) || state.phase != Phase::Playing ||
      own<RemixObjects>(state).level_time >= introduction_time)
    return;
  const Theme& theme = theme_for(state);
  Column column{scene,
                viewport.place_of({0, units(385)}, 1).row - 2 * big_score_scale(scene.size())};
  if (remix::is_boss_level(state.level))
    return column.add_label(std::string{theme.boss_name}, Colour::Red);
  if (state.level % remix::levels_per_world != 1) return;
  const std::string lap =
      remix::lap_of(state) > 1 ? "LAP " + std::to_string(remix::lap_of(state)) + " " : "";
  column.add_label(lap + "WORLD " + std::to_string(remix::theme_of(state) + 1) + ": " +
                       std::string{theme.name},
                   Colour::White);
  column.add_text(theme.advice, Colour::Grey);
}

void draw_banner(Scene& scene, const Viewport& viewport, const State& state) {
  const auto& objects = own<RemixObjects>(state);
  if (state.phase != Phase::LevelCleared) return;

  const bool ending = remix::is_campaign(state) && remix::is_last_level(state);
  const int middle = viewport.cells().y + viewport.cells().height * 2 / 5;
  draw_headline(scene, middle - headline_rows * headline_scale(scene.size()),
                ending ? "VICTORY" : "CLEAR");
  Column column{scene, middle + 1};
  if (ending) column.add_label("THE EARTH IS SAFE", Colour::Green);
  if (objects.clean_bonus > 0)
    column.add_label("NO SHIP LOST +" + std::to_string(objects.clean_bonus), Colour::Yellow);
  if (objects.quick_bonus > 0)
    column.add_label("QUICK +" + std::to_string(objects.quick_bonus), Colour::Yellow);
  column.add_label(ending ? "BUT THEY WILL BE BACK"
                          : "GET READY FOR WAVE " + std::to_string(state.level + 1),
                   Colour::White);
}

} // namespace invaders::render
