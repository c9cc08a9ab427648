#include "invaders/screens/help.hpp"

#include "invaders/render/art.hpp"
#include "invaders/screens/menu.hpp"

#include <format>
#include <utility>

namespace invaders::screens {
namespace {

using input::Action;
using render::table_row;

render::Panel keys_page(const input::Bindings& bindings) {
  render::Panel page{.title = "KEYS"};
  const auto add_pair = [&](Action first, Action second, const char* description) {
    page.lines.push_back(
        table_row(bindings.names_for(first) + "  " + bindings.names_for(second), description));
  };
  // Two pairs share a row each, so that the page fits 23 rows.
  for (const input::ActionInfo& info : input::all_actions()) {
    if (info.action == Action::StepLeft) {
      add_pair(Action::StepLeft, Action::StepRight, "one step left; one step right");
    } else if (info.action == Action::Mute) {
      add_pair(Action::Mute, Action::Music, "mute; music on or off");
    } else if (info.action != Action::StepRight && info.action != Action::Music) {
      page.lines.push_back(
          table_row(bindings.names_for(info.action), std::string{info.description}));
    }
  }
  page.lines.push_back(table_row("Mouse", "steer and fire; tap the top row to pause"));
  return page;
}

render::Panel ships_page() {
  render::Panel page{.title = "SHIPS",
                     .lines = {{"Choose one for swarm and remix.", render::Colour::White}, {""}}};
  for (const game::ShipKind ship : game::all_ships)
    page.lines.push_back(table_row(std::string{name_of(ship)}, std::string{trade_off(ship)}));
  return page;
}

render::Panel power_ups_page() {
  constexpr std::array<std::string_view, game::all_boosts.size()> effects{
      "two more shots, to the sides", "nothing can hit you",
      "the enemy at half speed",      "shots go through aliens",
      "a second gun mirrors yours",   "bombs that you catch fly back"};
  render::Panel page{.title = "POWER-UPS",
                     .lines = {{"Catch them in remix.", render::Colour::White}, {""}}};
  for (const game::Boost boost : game::all_boosts)
    page.lines.push_back(table_row(std::string{render::art::name_of(boost)},
                                   std::string{effects[std::to_underlying(boost)]}));
  return page;
}

render::Panel together_page() {
  return {
      .title = "TOGETHER",
      .lines = {{"Two who log in to one machine fly in one world.", render::Colour::White},
                {""},
                table_row("start", "one opens a NEW GAME in TOGETHER; the other chooses its row"),
                table_row("lives", "each has their own; who is out is back at the next level"),
                table_row("pause", "stops both, and either can end it"),
                table_row("leave", "the other plays on, and RESUME takes you back in"),
                table_row("watch", "choose any other row; OPTIONS keeps your games private")}};
}

class Help : public MenuScreen {
public:
  using MenuScreen::MenuScreen;

private:
  /// A topic takes as many pages as it needs in this window.
  [[nodiscard]] std::vector<render::Panel> pages() const {
    std::vector topics{keys_page(context.options.bindings)};
    for (const game::Mode mode : game::all_modes)
      topics.push_back({.title = upper_case(name_of(mode)), .lines = help_lines(mode)});
    topics.push_back(ships_page());
    topics.push_back(power_ups_page());
    topics.push_back(together_page());
    std::vector<render::Panel> all;
    const int rows = context.size.rows - 4;
    for (const render::Panel& topic : topics) {
      all.push_back({.title = topic.title});
      const std::vector<render::Line> lines = fitted_lines(topic.lines, context.size);
      for (auto line = lines.begin(); line != lines.end();) {
        // A row of a table that has been broken stays on one page.
        const auto end = std::find_if(line + 1, lines.end(),
                                      [](const render::Line& next) { return next.term != " "; });
        if (std::ssize(all.back().lines) + (end - line) > rows)
          all.push_back({.title = topic.title});
        all.back().lines.insert(all.back().lines.end(), line, end);
        line = end;
      }
    }
    return all;
  }
  std::vector<MenuItem> items() override {
    const auto turn = [this](game::Direction direction) {
      page_ = cycled(page_, pages().size(), direction);
    };
    return {{"NEXT PAGE", {}, {}, turn},
            {"BACK", [] { return Transition{Close::This}; }, {}, turn}};
  }

  Transition on_action(input::Action action, Instant now) override {
    return action == input::Action::Help ? Close::This : MenuScreen::on_action(action, now);
  }

  void draw(render::Scene& scene) override {
    // No game shows behind it.
    scene.begin(scene.size(), scene.look());
    const std::vector<render::Panel> all = pages();
    page_ = std::min(page_, all.size() - 1);
    render::Panel panel = all[page_];
    panel.title = std::format("HELP {}/{}: {}", page_ + 1, all.size(), panel.title);
    draw_with_menu(scene, panel);
  }

  std::size_t page_ = 0;
};

} // namespace

ScreenPointer help_screen(Context& context) {
  return std::make_unique<Help>(context);
}

std::vector<render::Line> help_lines(game::Mode mode) {
  std::vector<render::Line> lines;
  for (const auto& [text, term] : info_of(mode).help)
    lines.push_back({std::string{text}, term.empty() ? render::Colour::White : render::Colour::Grey,
                     std::string{term}});
  return lines;
}

std::string_view trade_off(game::ShipKind ship) {
  constexpr std::array<std::string_view, game::all_ships.size()> words{
      "Good at everything, best at nothing", "Small and quick, but its shots are slow",
      "Twin guns, but wide and heavy"};
  return words[std::to_underlying(ship)];
}

} // namespace invaders::screens
