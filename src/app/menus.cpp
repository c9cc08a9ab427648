#include "invaders/app/menus.hpp"

#include "invaders/game/rules.hpp"
#include "invaders/render/text.hpp"

namespace invaders::app {
namespace {

std::string on_or_off(bool on) {
  return on ? "on" : "off";
}

std::string name_of(input::KeyStyle style) {
  return style == input::KeyStyle::Hold ? "hold" : "latch";
}

render::MenuItem describe(Item item, const MenuFacts& facts) {
  const Options& options = *facts.options;
  const std::string which_save =
      std::to_string(facts.chosen_save + 1) + " of " + std::to_string(facts.saved_games);
  switch (item) {
  case Item::Resume: return {"RESUME", facts.saved_games > 1 ? which_save : ""};
  case Item::Play:
    return {options.daily ? "PLAY TODAY'S GAME" : (facts.saved_games > 0 ? "NEW GAME" : "PLAY")};
  case Item::PlayAgain: return {"PLAY AGAIN"};
  case Item::WatchAgain: return {"WATCH AGAIN"};
  case Item::Continue: return {"CONTINUE"};
  case Item::Mode: return {"MODE", std::string{name_of(options.mode)}};
  case Item::Ship: return {"SHIP", std::string{name_of(options.ship)}};
  case Item::Players: return {"PLAYERS", std::to_string(options.players)};
  case Item::Options: return {"OPTIONS"};
  case Item::Sound: return {"SOUND", on_or_off(facts.can_be_heard && !options.muted)};
  case Item::Music: return {"MUSIC", on_or_off(options.music)};
  case Item::Glyphs: return {"GLYPHS", options.ascii ? "ascii" : "auto"};
  case Item::Autofire: return {"AUTOFIRE", on_or_off(options.assists.autofire)};
  case Item::Keys: return {"KEYS", name_of(options.assists.keys)};
  case Item::Help: return {"HELP"};
  case Item::NextPage: return {"NEXT PAGE"};
  case Item::Back: return {"BACK"};
  case Item::Sign: return {"DONE (Enter)"};
  case Item::EndGame: return {"END THIS GAME"};
  case Item::ToTitle: return {"BACK TO TITLE"};
  case Item::Quit: break;
  }
  return {"QUIT"};
}

} // namespace

std::vector<Item> items_of(const MenuFacts& facts) {
  using enum Item;
  std::vector<Item> items;
  switch (facts.screen) {
  case Screen::Title: items = {Resume, Play, Mode, Ship, Players, Options, Help, Quit}; break;
  case Screen::Paused: items = {Continue, Options, Help, EndGame, ToTitle, Quit}; break;
  case Screen::Options: return {Autofire, Keys, Sound, Music, Glyphs, Back};
  case Screen::Help: return {NextPage, Back};
  case Screen::Naming: return {Sign};
  case Screen::GameOver: return {facts.watching_replay ? WatchAgain : PlayAgain, ToTitle, Quit};
  case Screen::Demo:
  case Screen::Playing: break;
  }
  if (facts.saved_games == 0) std::erase(items, Resume);
  if (rules_of(facts.options->mode).own_ship != nullptr) std::erase(items, Ship);
  if (facts.watching_replay) std::erase(items, EndGame);
  // Such a visitor's game cannot be put aside.
  if (facts.options->is_anonymous()) std::erase(items, ToTitle);
  return items;
}

render::Menu describe_menu(const MenuFacts& facts, std::size_t selected) {
  render::Menu menu{.items = {}, .selected = selected};
  for (const Item item : items_of(facts)) {
    menu.items.push_back(describe(item, facts));
    menu.items.back().value = render::upper_case(menu.items.back().value);
  }
  return menu;
}

std::optional<store::Setting> change_choice(Item item, game::Direction direction,
                                            Options& options) {
  const auto flip = [](bool& on) { return on_or_off(on = !on); };
  switch (item) {
  case Item::Mode:
    options.mode = cycled(options.mode, game::all_modes.size(), direction);
    return store::Setting{"mode", std::string{name_of(options.mode)}};
  case Item::Ship:
    options.ship = cycled(options.ship, game::all_ships.size(), direction);
    return store::Setting{"ship", std::string{name_of(options.ship)}};
  case Item::Keys:
    options.assists.keys = cycled(options.assists.keys, 2, direction);
    return store::Setting{"keys", name_of(options.assists.keys)};
  case Item::Sound: return store::Setting{"mute", flip(options.muted)};
  case Item::Music: return store::Setting{"music", flip(options.music)};
  case Item::Autofire: return store::Setting{"autofire", flip(options.assists.autofire)};
  // Not remembered: the next terminal may be another.
  case Item::Glyphs: flip(options.ascii); break;
  case Item::Players: options.players = 3 - options.players; break;
  default: break;
  }
  return std::nullopt;
}

} // namespace invaders::app
