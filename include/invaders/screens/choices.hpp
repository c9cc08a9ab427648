#pragma once

#include "invaders/screens/menu.hpp"

namespace invaders::screens {

/// The options that menus and keys can change in the game.
enum class Choice : std::uint8_t {
  Mode,
  Ship,
  Players,
  Autofire,
  Keys,
  Layout,
  Sound,
  Music,
  Watchers
};

/// Sets an option or a key, as a line of the config file would, and has it remembered.
void remember(Context& context, const std::string& name, const std::string& value);

MenuItem volume_item(Context& context);

/// Its `change` sets the option, and has it remembered.
MenuItem choice_item(Context& context, Choice choice);

/// Its choice is remembered for this kind of terminal alone. It skips what could not be played.
MenuItem glyphs_item(Context& context);
void choose_glyphs(Context& context, display::GlyphChoice glyphs);

void toggle_latch(Context& context);

/// A way out of a garbled picture. It is not remembered.
void toggle_ascii(Context& context);

/// The assists and the mute that are on, in a word each, for the HUD.
std::string status_words(const options::Options& options);

} // namespace invaders::screens
