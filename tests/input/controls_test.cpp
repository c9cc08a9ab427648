#include "invaders/input/controls.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace invaders;
using namespace invaders::input;
using namespace std::chrono_literals;
using game::units;

namespace {

/// Controls wired to a game without bombs, on a clock that the test moves.
struct ControlsFixture {
  void key(KeyCode code, Stroke stroke = Stroke::Typed) {
    const Key pressed{code, stroke};
    controls.on_key(pressed, Bindings{}.action_of(pressed), now);
  }

  /// Returns how far the ship went.
  game::Length wait(Duration time) {
    const game::Length start = state.players[0].ship.x;
    for (now += time; next_tick <= now; next_tick += game::tick_duration) {
      const game::Command command = controls.take(state, assists, next_tick);
      idle_ticks += command.steer == game::Direction::None ? 1 : 0;
      shots += happened(game::step(state, command), game::EventKind::ShotFired) ? 1 : 0;
      state.bombs.clear();
    }
    return state.players[0].ship.x - start;
  }

  void hold_right_until_repeating(Duration interval) {
    state.players[0].ship.x = units(25);
    key(key::right);
    wait(660ms);
    idle_ticks = 0;
    for (Duration held{}; held < 600ms; held += interval) {
      key(key::right);
      wait(interval);
    }
  }

  game::State state = game::new_game({});
  Controls controls;
  Assists assists{.keys = KeyStyle::Hold};
  Instant now;
  Instant next_tick{7ms};
  int idle_ticks = 0;
  int shots = 0;
};

struct KittyControlsFixture : ControlsFixture {
  KittyControlsFixture() {
    assists.keys = GENERATE(KeyStyle::Auto, KeyStyle::Hold);
    key(U' ', Stroke::Release);
  }
};

} // namespace

TEST_CASE_METHOD(ControlsFixture, "under --keys hold, each tap moves 10 to 30 units") {
  const auto gap = GENERATE(150ms, 400ms, 2000ms);
  for (int tap = 0; tap < 5; ++tap) {
    key(key::left);
    CHECK(near(wait(gap), -units(20), units(10)));
  }
}

TEST_CASE_METHOD(ControlsFixture,
                 "under --keys hold, a hold is smooth from its first repeat and stops soon") {
  const Duration interval = Duration{1s} / GENERATE(range(10, 51));
  hold_right_until_repeating(interval);
  CHECK(idle_ticks == 0);
  wait(std::max<Duration>(2 * interval, 100ms) - interval);
  CHECK(wait(1s) == 0);
}

TEST_CASE_METHOD(ControlsFixture,
                 "fire during a hold does not stop the ship, and carries it only so far") {
  hold_right_until_repeating(40ms);
  for (int press = 0; press < 3; ++press) {
    key(U' ');
    wait(390ms);
  }
  CHECK(idle_ticks == 0);
  CHECK(shots == 3);
  wait(20ms);
  key(U' ');
  CHECK(wait(1s) == 0);
}

TEST_CASE_METHOD(ControlsFixture, "fire after a tap does not turn it into a hold") {
  key(key::right);
  const game::Length before = wait(30ms);
  key(U' ');
  CHECK(before + wait(1s) == StepSteering::tap_distance);
}

TEST_CASE_METHOD(ControlsFixture, "the stop key ends a hold at once") {
  hold_right_until_repeating(40ms);
  key(U's');
  CHECK(wait(1s) == 0);
}

TEST_CASE_METHOD(ControlsFixture, "a latched ship moves until told otherwise") {
  key(key::left);
  wait(1s);
  assists.keys = KeyStyle::Latch;
  CHECK(wait(1s) == 0);
  key(key::right);
  key(U' ');
  CHECK(wait(1s) == units(300));
  key(key::down);
  CHECK(wait(1s) == 0);
}

TEST_CASE_METHOD(ControlsFixture,
                 "autofire fires at the gun's own rate, as does any storm of keys") {
  assists.autofire = GENERATE(true, false);
  for (int press = 0; press < 1000; ++press) {
    if (!assists.autofire) key(U' ');
    wait(2ms);
  }
  CHECK(shots == 1 + 119 / state.players[0].ship.spec.reload);
}

TEST_CASE_METHOD(ControlsFixture,
                 "a terminal that claims releases but sends none cannot stick a key") {
  key(U'a', Stroke::Press);
  CHECK(wait(1s) == -StepSteering::tap_distance);
}

TEST_CASE_METHOD(KittyControlsFixture,
                 "with releases, the ship moves from press to release and fires meanwhile") {
  key(key::right, Stroke::Press);
  key(U' ', Stroke::Press);
  CHECK(wait(1s) == units(300));
  CHECK(shots == 3);
  key(key::right, Stroke::Release);
  CHECK(wait(1s) == 0);
}

TEST_CASE_METHOD(KittyControlsFixture,
                 "of two held directions the later wins, until it is let go") {
  key(key::left, Stroke::Press);
  wait(100ms);
  key(U'd', Stroke::Press);
  CHECK(wait(100ms) == units(30));
  key(U'd', Stroke::Release);
  CHECK(wait(100ms) == -units(30));
}

TEST_CASE_METHOD(KittyControlsFixture,
                 "a press and release within one tick still moves a column and fires") {
  for (const KeyCode code : {key::left, U' '}) {
    key(code, Stroke::Press);
    key(code, Stroke::Release);
  }
  CHECK(wait(1s) == -units(10));
  CHECK(shots == 1);
}

TEST_CASE_METHOD(KittyControlsFixture, "a lost release wears off") {
  key(GENERATE(as<char32_t>{}, key::left, U' '), Stroke::Press);
  wait(HeldKeys::expiry_time + 100ms);
  state.players[0].ship.x = units(400);
  shots = 0;
  CHECK(wait(1s) == 0);
  CHECK(shots == 0);
}

TEST_CASE_METHOD(ControlsFixture,
                 "the ship goes to the pointer at its own speed, and a press fires") {
  controls.on_pointer(Pointer::Gesture::Press, units(700));
  controls.on_pointer(Pointer::Gesture::Release, units(700));
  CHECK(wait(500ms) == units(150));
  CHECK(wait(2s) == units(150));
  CHECK(shots == 1);
}

TEST_CASE_METHOD(ControlsFixture, "the pointer steers only after a click, until a key steers") {
  controls.on_pointer(Pointer::Gesture::Hover, units(700));
  CHECK(wait(1s) == 0);
  controls.on_pointer(Pointer::Gesture::Press, units(400));
  controls.on_pointer(Pointer::Gesture::Hover, units(500));
  CHECK(wait(1s) == units(100));
  key(key::left);
  CHECK(wait(3s) == -StepSteering::tap_distance);
  controls.on_pointer(Pointer::Gesture::Hover, units(700));
  CHECK(wait(1s) == 0);
}

TEST_CASE_METHOD(KittyControlsFixture, "in arcade a held key fires once, but autofire goes on") {
  state = game::new_game({game::Mode::Arcade});
  assists.autofire = GENERATE(false, true);
  key(U' ', Stroke::Press);
  wait(3s);
  CHECK((shots > 1) == assists.autofire);
}

TEST_CASE_METHOD(KittyControlsFixture,
                 "letting go of everything frees keys whose release will never come") {
  key(key::left, Stroke::Press);
  key(U' ', Stroke::Press);
  controls.release_all();
  CHECK(wait(1s) == 0);
  CHECK(shots == 0);
}

TEST_CASE_METHOD(KittyControlsFixture, "a plain byte shows that releases have stopped coming") {
  assists.keys = KeyStyle::Hold;
  key(U'a');
  CHECK(wait(1s) == -StepSteering::tap_distance);
}
