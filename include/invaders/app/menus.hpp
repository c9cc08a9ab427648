#pragma once

#include "invaders/app/options.hpp"
#include "invaders/render/panel.hpp"
#include "invaders/store/settings.hpp"

#include <vector>

namespace invaders::app {

enum class Screen : std::uint8_t { Title, Demo, Playing, Paused, Options, Help, Naming, GameOver };

enum class Item : std::uint8_t {
  Resume,
  Play,
  PlayAgain,
  WatchAgain,
  Continue,
  Mode,
  Ship,
  Players,
  Options,
  Sound,
  Music,
  Glyphs,
  Autofire,
  Keys,
  Help,
  NextPage,
  Back,
  Sign,
  EndGame,
  ToTitle,
  Quit,
};

/// What decides a screen's menu.
struct MenuFacts {
  Screen screen = Screen::Title;
  const Options* options = nullptr;
  bool watching_replay = false;
  std::size_t saved_games = 0;
  std::size_t chosen_save = 0;
  bool can_be_heard = true;
};

/// Top to bottom.
std::vector<Item> items_of(const MenuFacts& facts);

render::Menu describe_menu(const MenuFacts& facts, std::size_t selected);

/// Whether an item has values to choose among, rather than something to do.
constexpr bool is_choice(Item item) {
  return item >= Item::Mode && item <= Item::Keys && item != Item::Options;
}

/// Moves a choice to its next or previous value, and returns it as a setting if it is to be
/// remembered.
std::optional<store::Setting> change_choice(Item item, game::Direction direction, Options& options);

/// The one after or before, counting round.
template <class Index>
Index cycled(Index value, std::size_t count, game::Direction direction) {
  return static_cast<Index>(
      (static_cast<std::size_t>(value) + (direction == game::Direction::Left ? count - 1 : 1)) %
      count);
}

} // namespace invaders::app
