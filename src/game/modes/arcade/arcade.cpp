#include "invaders/game/modes/arcade/arcade.hpp"

#include "invaders/game/level.hpp"
#include "invaders/game/projectiles.hpp"
#include "invaders/game/ship.hpp"

namespace invaders::game::arcade {
namespace {

constexpr ShipSpec cannon{.size = fighter.size,
                          .speed = pixel_width,
                          .shot_speed = flight_step,
                          .single_shot = true,
                          .start_x = world_x(16 + half_cell),
                          .least_x = world_x(16 + half_cell),
                          .most_x = world_x(185 + half_cell)};

/// A kill halts the march, and any end of a shot blocks the gun, for this long.
constexpr Ticks burst_time = 16;
constexpr Ticks bombs_begin_after = 48;
constexpr std::int64_t extra_ship_score = 1500;

constexpr Ticks saucer_interval = 1536;
constexpr int saucer_clock_runs_below_y = 120;
constexpr int saucer_needs_aliens = 8;
constexpr int saucer_steps = 92;
constexpr Length saucer_step = (field.right - Ufo::size.width) / saucer_steps + 1;
constexpr std::array saucer_points{100, 50,  50,  100, 150, 100, 100, 50,
                                   300, 100, 100, 100, 50,  150, 100};

// clang-format off
constexpr Crater shot_burst{
  0b00000000,
  0b01001010,
  0b00111100,
  0b01111110,
  0b00010100,
  0b00000000};
constexpr Crater bomb_burst{
  0b00000000,
  0b00101000,
  0b00011100,
  0b00111000,
  0b00011000,
  0b00100100};
// clang-format on

void await_ship(State& state) {
  auto& machine = own<Machine>(state);
  machine.bombs_wait = bombs_begin_after;
  machine.freeze = 0;
  for (Machine::BombSlot& slot : machine.bombs)
    slot = {.table_index = slot.table_index};
}

void reset_saucer(State& state) {
  own<Machine>(state).shots_finished = 0;
  own<Machine>(state).saucer_clock = 0;
  own<Machine>(state).saucer_due = false;
}

void begin_level(State& state) {
  own<Machine>(state) = {.pass_step = {}, .extra_ship_given = own<Machine>(state).extra_ship_given};
  launch_ships(state);
  await_ship(state);
  set_up_rack(state);
  build_bunkers(state);
}

void update_shot(State& state, Events& events) {
  auto& machine = own<Machine>(state);
  if (state.ufo)
    state.ufo->points =
        saucer_points[static_cast<std::size_t>(machine.shots_finished + 1) % saucer_points.size()];
  move_shots(state, state.players[0], 1, events);
  if (happened(events, EventKind::AlienKilled)) machine.freeze = burst_time;
  if (state.players[0].score >= extra_ship_score && !machine.extra_ship_given) {
    machine.extra_ship_given = true;
    ++state.players[0].lives;
    events.add({EventKind::ExtraShip});
  }
}

void update_rack(State& state, Formation& rack, Events& events) {
  auto& machine = own<Machine>(state);
  if (count_down(machine.next_note)) {
    beat_march(state, events);
    machine.next_note = note_interval(rack.aliens.count());
  }
  if (machine.freeze > 0) {
    --machine.freeze;
  } else {
    ripple(state, rack);
  }
}

void update_saucer(State& state, const Formation& rack) {
  auto& machine = own<Machine>(state);
  if (machine.rack_y < saucer_clock_runs_below_y && ++machine.saucer_clock == saucer_interval) {
    machine.saucer_clock = 0;
    machine.saucer_due = true;
  }
  if (whose_turn(state) != BombKind::Squiggly) return;
  const bool slot_free = machine.bombs[static_cast<std::size_t>(BombKind::Squiggly)].steps == 0;
  if (state.ufo) {
    move_ufo(state);
  } else if (machine.saucer_due && slot_free && rack.aliens.count() >= saucer_needs_aliens) {
    machine.saucer_due = false;
    launch_ufo(state, machine.shots_finished % 2 == 1 ? saucer_step : -saucer_step, 0);
    state.ufo->ticks_per_step = 3;
  }
}

void play(State& state, Commands commands, Events& events) {
  for (Formation& rack : state.formations) {
    update_rack(state, rack, events);
    update_saucer(state, rack);
  }
  command_ships(state, commands, events);
  const bool shot_flew = !state.players[0].shots.empty();
  update_shot(state, events);
  update_bombs(state, events);
  if (shot_flew && state.players[0].shots.empty()) {
    ++own<Machine>(state).shots_finished;
    state.players[0].ship.reload = burst_time;
  }
  check_invasion(state, events);
  check_level_cleared(state, events);
}

constexpr std::array revisions{Rules{.own_ship = &cannon,
                                     .ship_lost_pause = 60,
                                     .level_cleared_pause = 60,
                                     .launch_delay = 128,
                                     .turn_pause = 128,
                                     .turn_prompt = 176,
                                     .bunkers_x = {units(150), units(310), units(480), units(650)},
                                     .shot_crater = shot_burst,
                                     .bomb_crater = bomb_burst,
                                     .shots_cancel_bombs = true,
                                     .initial_state = Machine{},
                                     .begin_level = begin_level,
                                     .play = play,
                                     .while_ship_burns = await_ship,
                                     .begin_turn = reset_saucer}};

constexpr std::array help{HelpLine{"The rules of the 1978 machine."},
                          HelpLine{"One shot at a time, one press for each."},
                          HelpLine{""},
                          HelpLine{"10, 20 and 30 points", "Aliens"},
                          HelpLine{"300 for shot 23, 38, 53...", "Saucer"},
                          HelpLine{"can be shot down", "Bombs"},
                          HelpLine{"at 1500 points", "Extra ship"}};

} // namespace

constexpr ModeInfo info{.name = "arcade",
                        .revisions = revisions,
                        .help = help,
                        .style = {.stars = Starfield::None, .colour_bands = true}};

Ticks note_interval(int aliens) {
  constexpr std::array at_least{50, 43, 36, 28, 22, 17, 13, 10, 8, 7, 6, 5, 4, 3, 2, 1};
  constexpr std::array intervals{52, 46, 39, 34, 28, 24, 21, 19, 16, 14, 13, 12, 11, 9, 7, 5};
  std::size_t index = 0;
  while (aliens < at_least[index])
    ++index;
  return intervals[index];
}

} // namespace invaders::game::arcade
