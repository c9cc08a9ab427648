#pragma once

#include "invaders/screens/menu.hpp"

namespace invaders::screens {

/// The options that menus and keys can change in the game.
enum class Choice : std::uint8_t { Mode, Ship, Players, Autofire, Keys, Sound, Music, Glyphs };

/// Its `change` sets the option, and has it remembered.
MenuItem choice_item(Context& context, Choice choice);

void toggle_latch(Context& context);

/// Those that are on, in a word each, for the HUD.
std::string status_words(const options::Options& options);

} // namespace invaders::screens
