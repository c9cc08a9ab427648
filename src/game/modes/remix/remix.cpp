#include "invaders/game/modes/remix/remix.hpp"

#include "invaders/game/first_hit.hpp"
#include "invaders/game/level.hpp"
#include "invaders/game/modes/remix/rules.hpp"
#include "invaders/game/projectiles.hpp"
#include "invaders/game/ship.hpp"

namespace invaders::game::remix {
namespace {

/// A pattern moves this often. Every tick would look no smoother, and cost far more bytes.
constexpr Ticks pattern_beat = 6;

constexpr int diver_bonus = 2;

const Wave& wave_of(const State& state) {
  return world_of(state).waves[static_cast<std::size_t>(state.level - 1) % levels_per_world];
}

int level_multiplier(const State& state) {
  return 1 + (state.level - 1) / tuning_of(state).levels_per_multiple;
}

int kill_multiplier(const State& state, const Player& player) {
  return level_multiplier(state) * chain_multiplier(state, player);
}

void begin_level(State& state) {
  auto& objects = own<RemixObjects>(state) = {};
  objects.lives_at_start = state.lives();
  const Tuning& tuning = tuning_of(state);
  objects.aim_wait = tuning.sniper_reload.at(state.level) / 2;
  if (is_boss_level(state.level)) {
    objects.boss = make_boss(state);
  } else if (tuning.waves_fly_in) {
    objects.waiting = make_formation(wave_of(state)).aliens;
  } else {
    classic::deploy(state, make_formation(wave_of(state)), tuning.pace);
  }
  build_bunkers(state);
  state.attack_wait = dive_interval(state);
}

void move_enemy(State& state, Events& events) {
  auto& objects = own<RemixObjects>(state);
  for (Formation& formation : state.formations) {
    if (++formation.age % pattern_beat == 0)
      animate(formation, wave_of(state).pattern, formation.age / pattern_beat);
    classic::advance(state, formation, events, tuning_of(state).pace);
  }
  update_snipers(state, events);
  if (objects.boss) {
    move_boss(state, *objects.boss, events);
  } else {
    patrol_at_random(state);
  }
  send_divers(state, events);
}

/// Moves a player's shots, and lets their chain grow or break.
void update_shots(State& state, Seat seat, Events& events) {
  Player& player = state.players[seat];
  auto& objects = own<RemixObjects>(state);
  const int multiplier_before = chain_multiplier(state, player);
  move_shots(state, player, kill_multiplier(state, player), events);
  const bool keeps = player.marksmanship.last_hit_at == state.tick || is_arriving(objects);
  objects.since_hit[seat] = keeps ? 0 : objects.since_hit[seat] + 1;
  if (objects.since_hit[seat] >= chain_time) player.marksmanship.chain = 0;
  if (const int multiplier = chain_multiplier(state, player); multiplier > multiplier_before)
    events.add({EventKind::ChainRose, player.ship.box().centre(), multiplier});
}

void reward_level(State& state, Events& events) {
  auto& objects = own<RemixObjects>(state);
  const Tuning& tuning = tuning_of(state);
  const int bonus = tuning.level_bonus * level_multiplier(state);
  objects.clean_bonus = state.lives() < objects.lives_at_start ? 0 : bonus;
  objects.quick_bonus = objects.level_time <= quick_time ? bonus : 0;
  const int earned = objects.clean_bonus + objects.quick_bonus;
  for (Player& player : state.players) {
    if (!player.away) player.score += earned;
  }
  if (earned > 0) events.add({EventKind::Bonus, {}, earned});
  if (!tuning.is_campaign || !is_boss_level(state.level)) return;

  state.phase_left = is_last_level(state) ? ending_pause : boss_pause;
  if (is_last_level(state)) events.add({EventKind::Victory});
}

void play(State& state, Commands commands, Events& events) {
  auto& objects = own<RemixObjects>(state);
  command_ships(state, commands, events);
  for (Seat seat = 0; seat < state.players.size(); ++seat)
    update_shots(state, seat, events);
  split_jellies(state, events);
  drop_power_ups(state, events);
  move_power_ups(state, events);
  const bool enemy_moves = state.tick % enemy_slowness(state) == 0;
  if (is_arriving(objects)) {
    move_arrivals(state, wave_of(state).pattern);
  } else if (enemy_moves) {
    move_enemy(state, events);
  }
  if (enemy_moves) {
    move_divers(state, events);
    move_bombs(state, events);
  }
  std::ranges::for_each(state.formations, update_shields);
  ++objects.level_time;
  check_invasion(state, events);
  if (objects.divers.empty() && !objects.boss && !is_arriving(objects))
    check_level_cleared(state, events);
  if (state.phase == Phase::Playing) return;
  objects.power_ups.clear();
  objects.aim.reset();

  if (state.phase == Phase::LevelCleared) reward_level(state, events);
}

void after_launch(State& state) {
  recall_divers(state);
  if (auto& boss = own<RemixObjects>(state).boss) cancel_boss_attack(*boss);
}

void offer_targets(State& state, FirstHit& hit) {
  auto& objects = own<RemixObjects>(state);
  hit.offer(objects.divers);
  hit.offer(objects.arrivals);
  hit.offer(objects.boss);
}

bool hit_target(State& state, Player& player, const FirstHit& hit, const Projectile& shot,
                Events& events) {
  auto& objects = own<RemixObjects>(state);
  const int multiplier = kill_multiplier(state, player) * diver_bonus;
  if (const auto* diver = hit.as<Diver*>()) {
    Alien alien{{}, (*diver)->species};
    if (strike_alien(player, alien, (*diver)->at, shot, multiplier, events))
      objects.divers.remove(**diver);
  } else if (const auto* arrival = hit.as<Arrival*>()) {
    if (strike_alien(player, (*arrival)->alien, (*arrival)->at, shot, multiplier, events))
      objects.arrivals.remove(**arrival);
  } else {
    wound_boss(state, player, shot.at, events);
    return true;
  }
  return !shot.pierces;
}

constexpr Rules first_rules{.initial_state = RemixObjects{},
                            .begin_level = begin_level,
                            .play = play,
                            .after_launch = after_launch,
                            .offer_targets = offer_targets,
                            .hit_target = hit_target};

constexpr Rules campaign_rules = [] {
  Rules rules = first_rules;
  rules.level_cleared_pause = 130;
  rules.misses_cost = true;
  rules.pair =
      PairTuning{.march = 160, .fire = 300, .bomb_speed = 135, .arrivals = 200, .boss_health = 200};
  // Dodging counts for more here, so the ships are nearer to each other in size and speed.
  auto& [usual, small, large] = rules.ships;
  small.speed = units(5.5);
  small.reload = 34;
  large.size.width = units(52);
  large.gun_gap = units(36);
  large.speed = units(4.75);
  large.reload = 41;
  rules.hash = hash_revision_2;
  return rules;
}();

constexpr std::array revisions{first_rules, campaign_rules};

constexpr std::array help{HelpLine{"Four worlds, each with a boss."},
                          HelpLine{"Hits in a row multiply your points."},
                          HelpLine{"Catch what falls from your kills."},
                          HelpLine{""},
                          HelpLine{"takes two hits", "Beetle"},
                          HelpLine{"splits: shoot it high up", "Jelly"},
                          HelpLine{"shields others: get it first", "Warden"},
                          HelpLine{"aims: leave its mark", "Sniper"}};

} // namespace

constexpr ModeInfo info{.name = "remix", .revisions = revisions, .help = help, .has_music = true};

bool is_campaign(const State& state) {
  return state.setup.mode == Mode::Remix && tuning_of(state).is_campaign;
}

int chain_multiplier(const State& state, const Player& player) {
  if (state.setup.mode != Mode::Remix) return 1;
  return std::min(1 + player.marksmanship.chain / hits_per_multiple,
                  tuning_of(state).most_chain_multiplier);
}

int theme_of(const State& state) {
  return is_campaign(state) ? world_index(state) : 0;
}

} // namespace invaders::game::remix
