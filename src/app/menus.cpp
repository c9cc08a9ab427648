#include "invaders/app/menus.hpp"

#include "invaders/game/rules.hpp"
#include "invaders/render/text.hpp"

namespace invaders::app {
namespace {

std::string on_or_off(bool on) {
  return on ? "ON" : "OFF";
}

render::MenuItem describe(Item item, const Options& options) {
  switch (item) {
  case Item::Play: return {"PLAY", ""};
  case Item::PlayAgain: return {"PLAY AGAIN", ""};
  case Item::Continue: return {"CONTINUE", ""};
  case Item::Mode: return {"MODE", render::upper_case(name_of(options.mode))};
  case Item::Ship: return {"SHIP", render::upper_case(name_of(options.ship))};
  case Item::Players: return {"PLAYERS", std::to_string(options.players)};
  case Item::Options: return {"OPTIONS", ""};
  case Item::Music: return {"MUSIC", on_or_off(options.music)};
  case Item::Sound: return {"SOUND", on_or_off(!options.muted)};
  case Item::Autofire: return {"AUTOFIRE", on_or_off(options.assists.autofire)};
  case Item::Keys:
    return {"KEYS", options.assists.keys == input::KeyStyle::Hold ? "HOLD" : "LATCH"};
  case Item::Help: return {"HELP", ""};
  case Item::NextPage: return {"NEXT PAGE", ""};
  case Item::Back: return {"BACK", ""};
  case Item::ToTitle: return {"BACK TO TITLE", ""};
  case Item::Quit: break;
  }
  return {"QUIT", ""};
}

template <class Enum>
void cycle(Enum& value, int count, game::Direction direction) {
  value = static_cast<Enum>((static_cast<int>(value) + count + sign(direction)) % count);
}

} // namespace

std::vector<Item> items_of(Screen screen, const app::Options& options) {
  using enum Item;
  switch (screen) {
  case Screen::Title: {
    std::vector items{Play, Mode, Ship, Players, Options, Help, Quit};
    if (rules_of(options.mode).own_ship != nullptr) std::erase(items, Ship);
    return items;
  }
  case Screen::Paused: return {Continue, Options, Help, ToTitle, Quit};
  case Screen::Options: return {Autofire, Keys, Sound, Music, Back};
  case Screen::Help: return {NextPage, Back};
  case Screen::GameOver: return {PlayAgain, ToTitle, Quit};
  case Screen::Demo:
  case Screen::Playing: break;
  }
  return {};
}

render::Menu describe_menu(std::span<const Item> items, std::size_t selected,
                           const Options& options) {
  render::Menu menu{.items = {}, .selected = selected};
  for (const Item item : items)
    menu.items.push_back(describe(item, options));
  return menu;
}

bool is_choice(Item item) {
  return !describe(item, {}).value.empty();
}

void change_choice(Item item, game::Direction direction, Options& options) {
  switch (item) {
  case Item::Mode: cycle(options.mode, game::all_modes.size(), direction); break;
  case Item::Ship: cycle(options.ship, game::all_ships.size(), direction); break;
  case Item::Players: options.players = 3 - options.players; break;
  case Item::Music: options.music = !options.music; break;
  case Item::Sound: options.muted = !options.muted; break;
  case Item::Autofire: options.assists.autofire = !options.assists.autofire; break;
  case Item::Keys: cycle(options.assists.keys, 2, direction); break;
  default: break;
  }
}

} // namespace invaders::app
