#include "invaders/game/modes/arcade/arcade.hpp"

#include "invaders/game/level.hpp"

#include <algorithm>

namespace invaders::game::arcade {
namespace {

constexpr int start_x = 24;
constexpr int left_wall = 9;
constexpr int right_wall = 213;
constexpr int leftward_step = 2;
constexpr int last_alien_step = 3;

constexpr int row_pitch = 16;
constexpr int drop = 8;
constexpr int landing_y = 32;
constexpr int above_shields_y = 64;

/// The rack's height in wave 1, and then the cycle of later waves.
constexpr int first_wave_y = 120;
constexpr std::array later_waves_y{96, 80, 72, 72, 72, 64, 64, 64};

/// Where the feet of a row at a machine's height are, with the shields and the ship kept in place.
constexpr Length world_y(int machine_y) {
  constexpr Length shields_top = units(462.5);
  const Length per_drop = machine_y >= above_shields_y ? units(12.5) : units(21.875);
  return shields_top + (above_shields_y - machine_y) / drop * per_drop;
}

/// Rows lie further apart here than on the machine, so once the lower ones are gone, each drop also
/// makes up an equal share of the difference. The rack then lands on the same drop.
Length drop_distance(const Machine& machine, const Formation& rack) {
  const int lowest_y = machine.rack_y + rack.aliens[0].place / block_columns * row_pitch;
  if (lowest_y <= landing_y) return 0;
  const Length behind = world_y(lowest_y) - rack.bounds().bottom;
  return world_y(lowest_y - drop) - world_y(lowest_y) + behind / ((lowest_y - landing_y) / drop);
}

bool touches_wall(const Formation& rack, const Alien& alien) {
  constexpr std::array insets{4, 3, 2};
  constexpr std::array widths{8, 11, 12};
  const auto species = static_cast<std::size_t>(alien.species);
  const int left = machine_x(rack.centre_of(alien).x) - half_cell + insets[species];
  return rack.heading == Direction::Left ? left <= left_wall
                                         : left + widths[species] - 1 >= right_wall;
}

/// Moves the origin at once, and each alien back by as much until its turn comes.
void begin_pass(Machine& machine, Formation& rack) {
  machine.next_place = 0;
  machine.pass_step = {};
  if (machine.turning) {
    machine.turning = false;
    rack.heading = opposite(rack.heading);
    machine.pass_step.y = drop_distance(machine, rack);
    machine.rack_y -= drop;
    if (rack.heading == Direction::Right && rack.aliens.size() == 1)
      machine.rightward_step = last_alien_step;
  }
  machine.pass_step.x =
      pixel_width * (rack.heading == Direction::Right ? machine.rightward_step : -leftward_step);
  rack.origin = rack.origin + machine.pass_step;
  rack.speed = sign(rack.heading) * machine.pass_step.x / rack.aliens.count();
  for (Alien& alien : rack.aliens)
    alien.offset = alien.offset - machine.pass_step;
}

} // namespace

void set_up_rack(State& state) {
  const auto later_wave = static_cast<std::size_t>(state.level + 6) % later_waves_y.size();
  own<Machine>(state).rack_y = state.level == 1 ? first_wave_y : later_waves_y[later_wave];
  own<Machine>(state).next_place = block_columns * block_rows;
  Formation rack = make_block({world_x(start_x + half_cell), 0});
  rack.origin.y = world_y(own<Machine>(state).rack_y) - rack.extent.bottom;
  state.formations.add(rack);
}

void ripple(State& state, Formation& rack) {
  auto& machine = own<Machine>(state);
  Alien* alien = std::ranges::find_if(
      rack.aliens, [&](const Alien& each) { return each.place >= machine.next_place; });
  if (alien == rack.aliens.end()) {
    begin_pass(machine, rack);
    alien = rack.aliens.begin();
  }
  alien->offset = alien->offset + machine.pass_step;
  alien->pose ^= 1U;
  machine.next_place = alien->place + 1;
  machine.turning = machine.turning || touches_wall(rack, *alien);
  rack.measure();
  for (Bunker& bunker : state.bunkers)
    bunker.wipe(rack.box_of(*alien));
}

} // namespace invaders::game::arcade
