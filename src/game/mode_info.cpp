#include "invaders/game/mode_info.hpp"

#include "invaders/game/modes/arcade/arcade.hpp"
#include "invaders/game/modes/classic.hpp"
#include "invaders/game/modes/remix/remix.hpp"
#include "invaders/game/modes/swarm.hpp"

#include <utility>

namespace invaders::game {

const ModeInfo& info_of(Mode mode) {
  static constexpr std::array<const ModeInfo*, all_modes.size()> modes{&classic::info, &swarm::info,
                                                                       &remix::info, &arcade::info};
  return *modes[std::to_underlying(mode)];
}

int latest_revision(Mode mode) {
  return static_cast<int>(info_of(mode).revisions.size());
}

const Rules& rules_of(const Setup& setup) {
  return info_of(setup.mode).revisions[static_cast<std::size_t>(setup.revision - 1)];
}

} // namespace invaders::game
