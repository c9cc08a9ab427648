#include "invaders/game/modes/remix/remix.hpp"
#include "invaders/game/modes/remix/rules.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/pictures.hpp"

using namespace invaders;
using namespace invaders::render;
using namespace invaders::test;

TEST_CASE("a beam is drawn as wide as it burns, down to the ground") {
  game::State state = at_level({game::Mode::Remix}, 15);
  state.bunkers.clear();
  game::Boss& boss = game::own<game::RemixObjects>(state).boss.value();
  boss.attack = game::Attack::Beam;
  boss.attack_left = 10;
  boss.target_x = game::units(150);
  const Rect burnt = Viewport{{80, 24}, Glyphs::Half}.rect(game::remix::beam_of(boss).value());
  const display::Canvas canvas = picture_of(state, {80, 24}, {.decorated = false});
  const int y = burnt.bottom() - 3;
  for (int x = burnt.x - 3; x < burnt.right() + 3; ++x)
    CHECK((pixel(canvas, x, y) != Colour::Sky) == (x >= burnt.x && x < burnt.right()));
}

TEST_CASE("the twin gun is drawn opposite the ship") {
  game::State state = game::new_game({game::Mode::Remix});
  state.bunkers.clear();
  state.players[0].ship.x = game::units(105);
  state.players[0].ship.time_left(game::Boost::Twin) = 300;
  const display::Canvas canvas = picture_of(state, {80, 24});
  const Rect ship = extent_of(canvas, Colour::Cyan);
  const Rect twin = extent_of(canvas, Colour::Green);
  CHECK(twin == Rect{80 - ship.right(), ship.y, ship.width, ship.height});
}

TEST_CASE("fireworks follow a victory, and end") {
  Effects effects;
  const auto frames_lit = [&](game::Ticks ticks) {
    int lit = 0;
    for (; ticks > 0; --ticks) {
      effects.advance({});
      Scene scene;
      scene.begin({80, 24}, {});
      effects.draw(scene, Viewport{{80, 24}, Glyphs::Half});
      lit += scene.items().empty() ? 0 : 1;
    }
    return lit;
  };
  game::Events events;
  events.add({game::EventKind::Victory});
  effects.advance(events);
  CHECK(frames_lit(game::remix::ending_pause) > game::remix::ending_pause / 2);
  CHECK(frames_lit(60) == 0);
}
