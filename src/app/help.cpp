#include "invaders/app/help.hpp"

#include "invaders/game/rules.hpp"
#include "invaders/render/text.hpp"

namespace invaders::app {
namespace {

using render::Colour;
using render::Line;
using render::table_row;

render::Panel keys_page(const input::Bindings& bindings) {
  render::Panel page{.title = "KEYS"};
  for (const input::ActionInfo& info : input::all_actions())
    page.lines.push_back(table_row(bindings.names_for(info.action), std::string{info.description}));
  page.lines.push_back(table_row("Mouse", "steer and fire; tap the top row to pause"));
  return page;
}

std::string_view trade_off(game::ShipKind ship) {
  constexpr std::array<std::string_view, game::all_ships.size()> words{
      "Good at everything, best at nothing", "Small and quick, but its shots are slow",
      "Twin guns, but wide and heavy"};
  return words[static_cast<std::size_t>(ship)];
}

render::Panel ships_page() {
  render::Panel page{.title = "SHIPS",
                     .lines = {{"Choose one for swarm and remix.", Colour::White}, {""}}};
  for (const game::ShipKind ship : game::all_ships)
    page.lines.push_back(table_row(std::string{name_of(ship)}, std::string{trade_off(ship)}));
  return page;
}

Line gauge(std::string label, int value, int per_notch) {
  return {render::repeated("▀", value / per_notch), Colour::Green, std::move(label)};
}

} // namespace

std::vector<Line> describe(game::Mode mode) {
  const auto lead = [](const char* text) { return Line{text, Colour::White}; };
  switch (mode) {
  case game::Mode::Swarm:
    return {lead("Grids of drones keep coming, ever faster."),
            lead("One life, no bunkers, no way to win."),
            {""},
            table_row("Drone", "100 points"),
            table_row("Rank", "from recruit to legend")};
  case game::Mode::Remix:
    return {lead("New formations, and aliens that dive."),
            lead("Catch what falls from your kills."),
            {""},
            table_row("SPREAD", "two more shots, to the sides"),
            table_row("SHIELD", "nothing can hit you"),
            table_row("SLOW", "the enemy at half speed"),
            table_row("Diver", "double points"),
            table_row("Mothership", "every fifth level")};
  case game::Mode::Arcade:
    return {lead("The rules of the 1978 machine."),
            lead("One shot at a time, one press for each."),
            {""},
            table_row("Aliens", "10, 20 and 30 points"),
            table_row("Saucer", "300 for shot 23, 38, 53..."),
            table_row("Bombs", "can be shot down"),
            table_row("Extra ship", "at 1500 points")};
  case game::Mode::Classic: break;
  }
  return {lead("Shoot all 55 before they land."),
          lead("Three lives; four bunkers that wear away."),
          {""},
          table_row("Octopus", "10 x level"),
          table_row("Crab", "20 x level"),
          table_row("Squid", "30 x level"),
          table_row("UFO", "50 to 300")};
}

render::Sidebar describe(game::ShipKind ship) {
  const game::ShipSpec& spec = spec_of(ship);
  const int guns = spec.gun_gap > 0 ? 2 : 1;
  return {{{std::string{trade_off(ship)}, Colour::White},
           gauge("Speed", spec.speed, game::units(0.5)),
           gauge("Fire rate", guns * 600 / spec.reload, 2),
           gauge("Shot speed", spec.shot_speed, game::units(1)),
           gauge("Width", spec.size.width, game::units(5))},
          ship};
}

render::Panel help_panel(int page, const input::Bindings& bindings) {
  std::vector pages{keys_page(bindings)};
  for (const game::Mode mode : game::all_modes)
    pages.push_back({.title = render::upper_case(name_of(mode)), .lines = describe(mode)});
  pages.push_back(ships_page());

  const auto count = static_cast<int>(pages.size());
  const int index = (page % count + count) % count;
  render::Panel panel = pages[static_cast<std::size_t>(index)];
  panel.title =
      "HELP " + std::to_string(index + 1) + "/" + std::to_string(count) + ": " + panel.title;
  return panel;
}

} // namespace invaders::app
