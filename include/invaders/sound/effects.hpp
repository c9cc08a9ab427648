#pragma once

#include "invaders/game/event.hpp"
#include "invaders/sound/voice.hpp"

#include <span>

namespace invaders::sound {

/// The tones that an event sets off; none for a silent one.
std::span<const Tone> tones_for(const game::Event& event);

/// Held for as long as the UFO flies.
extern const Tone ufo_warble;

} // namespace invaders::sound
