#pragma once

#include "invaders/game/command.hpp"
#include "invaders/game/event.hpp"
#include "invaders/game/state.hpp"

#include <string_view>
#include <utility>

namespace invaders::game {

inline constexpr ShipSpec fighter{
    .size = {units(50), units(37.5)}, .speed = units(5), .shot_speed = units(10), .reload = 25};
inline constexpr ShipSpec scout{
    .size = {units(40), units(37.5)}, .speed = units(6), .shot_speed = units(7), .reload = 23};
inline constexpr ShipSpec gunship{.size = {units(55), units(37.5)},
                                  .speed = units(4),
                                  .shot_speed = units(12),
                                  .reload = 47,
                                  .gun_gap = units(50)};

constexpr std::string_view name_of(ShipKind kind) {
  constexpr std::array<std::string_view, all_ships.size()> names{"fighter", "scout", "gunship"};
  return names[std::to_underlying(kind)];
}

inline constexpr Crater small_crater{
    0b00000000, //
    0b00010000, //
    0b00011100, //
    0b00111000, //
    0b00001000, //
    0b00000000, //
};

/// How much more a pair must face, in percent.
struct PairTuning {
  int march = 100;
  int fire = 100;
  int bomb_speed = 100;
  int arrivals = 100; ///< Of grids and of divers.
  int boss_health = 100;
};

class FirstHit;

/// One revision of a mode: the numbers that the shared pieces read, and the functions that put them
/// together. Once released it never changes, because stored games are played by it.
struct Rules {
  int lives = 3;
  const ShipSpec* own_ship = nullptr; ///< Null if the player chooses.
  std::array<ShipSpec, all_ships.size()> ships{fighter, scout, gunship};
  Ticks ship_lost_pause = 90;
  Ticks level_cleared_pause = 100;
  Ticks launch_delay = 0; ///< With no ship on the field, after either pause.
  Ticks turn_pause = 0;   ///< Between two players, before the prompt.
  Ticks turn_prompt = 180;
  std::array<Length, 4> bunkers_x{units(130), units(310), units(490), units(670)};
  Crater shot_crater = small_crater;
  Crater bomb_crater = small_crater;
  bool shots_cancel_bombs = false;
  bool misses_cost = false;         ///< Autofire then waits for a target.
  std::optional<PairTuning> pair{}; ///< None if the mode has no room for two ships.
  ModeState initial_state{};
  std::uint64_t (*hash)(const State&) = hash_revision_1;

  /// Lays out `state.level`.
  void (*begin_level)(State&) = nullptr;
  /// One tick with the ship in play.
  void (*play)(State&, Commands, Events&) = nullptr;
  /// One tick while the ship burns.
  void (*while_ship_burns)(State&) = [](State&) {};
  /// Called when the other player's turn has ended.
  void (*begin_turn)(State&) = [](State&) {};
  /// Called when a new ship has been put on the ground.
  void (*after_launch)(State&) = [](State&) {};
  /// Offers a shot the mode's own enemies, and damages the one that it hits. That returns whether
  /// the shot has ended.
  void (*offer_targets)(State&, FirstHit&) = [](State&, FirstHit&) {};
  bool (*hit_target)(State&, Player&, const FirstHit&, const Projectile& shot, Events&) = nullptr;
};

/// `setup.revision` must be one that the mode has.
const Rules& rules_of(const Setup& setup);

inline const Rules& rules_of(const State& state) {
  return rules_of(state.setup);
}

ShipSpec ship_spec_of(const Setup& setup);

State new_game(const Setup& setup);

/// Plays one tick. It allocates nothing and reads nothing but its arguments.
Events step(State& state, Commands commands);

} // namespace invaders::game
