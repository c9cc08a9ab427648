#include "support/screens_fixture.hpp"

using namespace invaders;
using namespace invaders::test;
using namespace std::chrono_literals;

namespace {

/// A game in tmux, with one key pressed in its first second.
struct MultiplexedFixture : ScreensFixture {
  MultiplexedFixture()
      : ScreensFixture{{"--seed=1", "--mode", name_of(GENERATE(from_range(game::all_modes)))}} {
    engine.display.facts().set_tmux_clients(display::TmuxClients{});
    type(" ");
    wait(500ms);
    left_at = engine.context.game().recording().header();
    type("f");
  }

  void wait_for_lost_life() {
    wait_until([this] {
      return state().phase == game::Phase::ShipLost || state().phase == game::Phase::Over;
    });
  }

  store::Header left_at;
};

} // namespace

TEST_CASE_METHOD(MultiplexedFixture,
                 "in a multiplexer, a game that nobody steers waits at the last key") {
  wait(10min);
  CHECK(shows("Nobody was steering"));
  CHECK(engine.context.game().recording().header().hash == left_at.hash);
  for (const store::request::Save& save : saves())
    CHECK(save.scores.empty());
}

TEST_CASE_METHOD(MultiplexedFixture,
                 "a hang-up after an unsteered loss saves the game at the last key") {
  wait_for_lost_life();
  games().close();
  CHECK(store::read_replay(saves().back().replay).header.hash == left_at.hash);
}

TEST_CASE_METHOD(MultiplexedFixture, "a player who answers a lost life is not taken back") {
  wait_for_lost_life();
  const game::Ticks lost_at = state().tick;
  wait(8s);
  type("a");
  wait(1s);
  CHECK_FALSE(shows("PAUSED"));
  games().close();
  CHECK(store::read_replay(saves().back().replay).header.ticks >= lost_at);
}

TEST_CASE_METHOD(MultiplexedFixture, "a player who keeps pressing keys plays to the end") {
  lose();
  CHECK(shows("PLAY AGAIN"));
}
