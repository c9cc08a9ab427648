#pragma once

#include "invaders/app/options.hpp"
#include "invaders/render/panel.hpp"

#include <span>
#include <vector>

namespace invaders::app {

enum class Screen : std::uint8_t { Title, Demo, Playing, Paused, Options, Help, GameOver };

enum class Item : std::uint8_t {
  Play,
  PlayAgain,
  Continue,
  Mode,
  Ship,
  Players,
  Options,
  Sound,
  Music,
  Autofire,
  Keys,
  Help,
  NextPage,
  Back,
  ToTitle,
  Quit,
};

/// The menu of a screen, top to bottom.
std::vector<Item> items_of(Screen screen, const Options& options);

render::Menu describe_menu(std::span<const Item> items, std::size_t selected,
                           const Options& options);

/// Whether an item has values to choose among, rather than something to do.
bool is_choice(Item item);

/// Moves a choice to its next or previous value.
void change_choice(Item item, game::Direction direction, Options& options);

} // namespace invaders::app
