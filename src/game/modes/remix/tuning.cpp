#include "invaders/game/modes/remix/tuning.hpp"

namespace invaders::game::remix {
namespace {

using enum Attack;

template <Attack... Attacks>
constexpr std::array in_turn{Attacks...}; // NOLINT(modernize-avoid-c-style-cast): there is none

// clang-format off
namespace revision_1 {

constexpr Wave block{Pattern::Grid,
  "SSSSSSSSSSS"
  "CCCCCCCCCCC"
  "CCCCCCCCCCC"
  "OOOOOOOOOOO"
  "OOOOOOOOOOO"};
constexpr Wave vee{Pattern::Grid,
  "SSS.....SSS"
  "CCCC...CCCC"
  ".CCCC.CCCC."
  "..OOOOOOO.."
  "....OOO...."};
constexpr Wave circle{Pattern::Circle,
  "OOOOOOOOOOOOOO"
  "CCCCCC"
  "S"};
constexpr Wave serpent{Pattern::Serpent,
  "SSSSSSSSSSS"
  "CCCCCCCCCCC"
  "OOOOOOOOOOO"};
constexpr Wave diamond{Pattern::Grid,
  "....SSS...."
  "..CCCSCCC.."
  "OOCCS.SCCOO"
  "..OOCCCOO.."
  "....OOO...."};
constexpr Wave towers{Pattern::Grid,
  "S.S.S.S.S.S"
  "CCC.CCC.CCC"
  "C.C.C.C.C.C"
  "OOO.OOO.OOO"
  "O.O.O.O.O.O"};

constexpr std::array phases{BossPhase{100, 130, in_turn<Fan>}, BossPhase{150, 95, in_turn<Fan>}};
constexpr BossSpec mothership{.phases = phases, .health = {23, 30}, .points = {300, 3000},
                              .haste = {2, 20}, .warning = {}, .bomb_speed = {units(3.5)}, .fan_drift = units(1.6), .has_escort = true};

constexpr std::array worlds{World{{block, vee, circle, serpent}, &mothership},
                            World{{diamond, towers, block, vee}, &mothership},
                            World{{circle, serpent, diamond, towers}, &mothership}};

constexpr Tuning tuning{.worlds = worlds,
                        .diving = {.sooner = {10, 100}, .one_more_from = {1, 2, 6, 12}, .speed = {units(2.25)}}};

} // namespace revision_1

namespace revision_2 {

constexpr BossSpec boss(std::span<const BossPhase> phases) {
  return {.phases = phases, .health = {28, 8, 90}, .points = {400, 4000}, .haste = {0, 14, 50},
          .warning = {42, -6, 28}, .bomb_speed = {units(5.5), units(1), units(8)}, .fan_drift = units(2.3)};
}

constexpr std::array mothership_phases{BossPhase{100, 50, in_turn<Fan>},
                                       BossPhase{150, 40, in_turn<Launch, Fan, Rain, Fan>}};
constexpr std::array hive_phases{BossPhase{80, 80, in_turn<Launch, Rain>},
                                 BossPhase{120, 70, in_turn<Rain, Fan, Launch>},
                                 BossPhase{160, 60, in_turn<Fan, Rain, Launch, Rain>}};
constexpr std::array citadel_phases{BossPhase{70, 70, in_turn<Beam, Fan>},
                                    BossPhase{110, 60, in_turn<Lunge, Fan, Beam>},
                                    BossPhase{150, 50, in_turn<Beam, Launch, Lunge, Fan>}};
constexpr std::array overlord_phases{BossPhase{120, 55, in_turn<Bolt, Bolt, Fan>},
                                     BossPhase{150, 55, in_turn<Rain, Bolt, Beam, Launch>},
                                     BossPhase{200, 50, in_turn<Lunge, Bolt, Rain, Bolt, Beam, Fan>}};
constexpr BossSpec mothership = boss(mothership_phases);
constexpr BossSpec hive = boss(hive_phases);
constexpr BossSpec citadel = boss(citadel_phases);
constexpr BossSpec overlord = boss(overlord_phases);

constexpr std::array worlds{
  World{{
    Wave{Pattern::Grid,
      "..SSSSSSS.."
      ".CCCCCCCCC."
      ".OOOOOOOOO."},
    Wave{Pattern::Grid,
      "SSS.....SSS"
      ".CCC...CCC."
      "..CCC.CCC.."
      "...OBOBO..."
      ".....B....."},
    Wave{Pattern::Circle,
      "OOOOOOOOOOOOOO"
      "BCBCBC"
      "S"},
    Wave{Pattern::Grid,
      "S.S.S.S.S.S"
      "CCC.CCC.CCC"
      "C.C.C.C.C.C"
      "OBO.OBO.OBO"}},
    &mothership},
  World{{
    Wave{Pattern::Grid,
      "..S..J..S.."
      ".CCCCCCCCC."
      ".OJOOOOOJO."},
    Wave{Pattern::Serpent,
      "SSJSSSSSJSS"
      "CCCCCJCCCCC"
      "O.O.O.O.O.O"},
    Wave{Pattern::Grid,
      "....SJS...."
      "..CCCSCCC.."
      "OJCCS.SCCJO"
      "..OOCBCOO.."
      "....OBO...."},
    Wave{Pattern::Circle,
      "JOOBOOOJOOBOOO"
      "CJCCJC"
      "B"}},
    &hive},
  World{{
    Wave{Pattern::Grid,
      ".SSS...SSS."
      ".CWC.C.CWC."
      ".OOO.O.OOO."},
    Wave{Pattern::Grid,
      "SSS.SJS.SSS"
      "CCC.CWC.CCC"
      "OWO.OOO.OWO"
      ".B.......B."},
    Wave{Pattern::Serpent,
      "SSSSSSSSSSS"
      "CCWCCCCCWCC"
      "O.O.J.J.O.O"},
    Wave{Pattern::Grid,
      "...SSJSS..."
      "..CCCWCCC.."
      ".CWC.B.CWC."
      "OOO.....OOO"
      "B.........B"}},
    &citadel},
  World{{
    Wave{Pattern::Grid,
      "..N..S..N.."
      ".CCCCCCCCC."
      ".OOOBOBOOO."},
    Wave{Pattern::Grid,
      "N.S.JNJ.S.N"
      "CCC.CWC.CCC"
      ".OOO.B.OOO."
      "..O.....O.."},
    Wave{Pattern::Circle,
      "OOBOJOOOOBOJOO"
      "NCCNCC"
      "N"},
    Wave{Pattern::Grid,
      "S.N.SNS.N.S"
      "CCWCCCCCWCC"
      "JCCC.W.CCCJ"
      ".OOB.O.BOO."}},
    &overlord}};

constexpr Tuning tuning{
  .worlds = worlds,
  .is_campaign = true,
  .pace = {.speed = {units(0.9), units(0.2), units(2)}, .reload = {60, -10, 30},
           .bomb_speed = {units(6), units(1.5), units(10)}, .draws = {3, 40, 7}},
  .diving = {.sooner = {150, 20}, .one_more_from = {1, 2, 12, 21}, .speed = {units(3), units(0.5), units(4.5)}},
  .sniper_reload = {220, -40, 70},
  .sniper_warning = {60, -8, 25},
  .waves_fly_in = true,
  .boost_kinds = 6,
  .kills_per_power_up = 14,
  .levels_per_multiple = levels_per_world,
  .most_chain_multiplier = 4,
  .level_bonus = 300};

} // namespace revision_2
// clang-format on

} // namespace

const Tuning& tuning_of(const State& state) {
  return state.setup.revision == 1 ? revision_1::tuning : revision_2::tuning;
}

int world_index(const State& state) {
  return (state.level - 1) / levels_per_world % static_cast<int>(tuning_of(state).worlds.size());
}

const World& world_of(const State& state) {
  return tuning_of(state).worlds[static_cast<std::size_t>(world_index(state))];
}

int lap_of(const State& state) {
  return 1 +
         (state.level - 1) / levels_per_world / static_cast<int>(tuning_of(state).worlds.size());
}

bool is_last_level(const State& state) {
  const Tuning& tuning = tuning_of(state);
  return tuning.is_campaign && is_boss_level(state.level) &&
         world_index(state) + 1 == std::ssize(tuning.worlds);
}

} // namespace invaders::game::remix
