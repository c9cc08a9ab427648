#include "bot/keyboard.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace invaders;
using namespace invaders::input;
using namespace std::chrono_literals;
using game::units;

namespace {

/// The default steering behind a keyboard with each of the usual repeat delays.
struct GlideFixture {
  void tap(KeyCode code) {
    keyboard.press(code, now);
    keyboard.release(code);
  }

  /// Returns how far the ship went.
  game::Length wait(Duration time) {
    const game::Length start = state.players[0].ship.x;
    for (const Instant end = now + time; now < end; now += game::tick_duration) {
      keyboard.advance(now);
      const game::Command command = controls.take(state, {}, now);
      idle_ticks += command.steer == game::Direction::None ? 1 : 0;
      shots += happened(game::step(state, command), game::EventKind::ShotFired) ? 1 : 0;
      state.bombs.clear();
    }
    return state.players[0].ship.x - start;
  }

  game::State state = game::new_game({});
  Controls controls;
  bot::Keyboard keyboard{{GENERATE(250ms, 500ms, 660ms)}, controls};
  Instant now{1h};
  int idle_ticks = 0;
  int shots = 0;
};

} // namespace

TEST_CASE_METHOD(GlideFixture, "a held arrow never stalls, at any turn, and stops within 100 ms") {
  for (const KeyCode arrow : {key::left, key::right, key::left}) {
    idle_ticks = 0;
    keyboard.press(arrow, now);
    CHECK(wait(1ms) == (arrow == key::left ? -1 : 1) * state.players[0].ship.spec.speed);
    wait(1s);
    CHECK(idle_ticks == 0);
  }
  keyboard.release(key::left);
  wait(100ms);
  CHECK(wait(1s) == 0);
}

TEST_CASE_METHOD(GlideFixture, "a held arrow runs on while Space is tapped") {
  state.players[0].ship.x = units(25);
  keyboard.press(key::right, now);
  for (int shot = 0; shot < 5; ++shot) {
    wait(400ms);
    tap(U' ');
  }
  wait(1ms);
  CHECK(idle_ticks == 0);
  CHECK(shots == 5);
}

TEST_CASE_METHOD(GlideFixture, "a lone tap glides under a third of the field") {
  state.players[0].ship.x = units(25);
  tap(key::right);
  CHECK(near(wait(5s), units(200), units(60)));
}

TEST_CASE_METHOD(GlideFixture, "Down stops a glide at once, and a step key moves one column") {
  tap(key::right);
  wait(100ms);
  tap(key::down);
  CHECK(wait(1s) == 0);
  tap(U',');
  CHECK(wait(1s) == -units(10));
  tap(U'.');
  CHECK(wait(1s) == units(10));
}

TEST_CASE_METHOD(GlideFixture, "held fire goes on after an arrow has ended its repeats") {
  keyboard.press(U' ', now);
  wait(1s);
  tap(key::left);
  wait(1s);
  shots = 0;
  wait(1s);
  CHECK(shots >= 2);
  tap(U' ');
  wait(1s);
  shots = 0;
  wait(1s);
  CHECK(shots == 0);
}
