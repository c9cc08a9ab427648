#include "invaders/app/pages.hpp"

namespace invaders::app {
namespace {

using input::Action;
using render::Colour;
using render::Line;

Line row(std::string term, std::string meaning) {
  return {.text = std::move(meaning), .term = std::move(term)};
}

render::Panel keys_page(const input::Bindings& bindings) {
  render::Panel page{.title = "KEYS"};
  for (const input::ActionInfo& info : input::all_actions())
    page.lines.push_back(row(bindings.names_for(info.action), std::string{info.description}));
  page.lines.push_back(row("Mouse", "steer and fire; tap the top row to pause"));
  return page;
}

render::Panel classic_page() {
  return {.title = "CLASSIC",
          .lines = {{"Shoot all 55 before they land. The fewer, the faster.", Colour::White},
                    {"You have three lives, and four bunkers that wear away.", Colour::White},
                    {""},
                    row("Octopus", "10 x level"),
                    row("Crab", "20 x level"),
                    row("Squid", "30 x level"),
                    row("UFO", "50 to 300")}};
}

} // namespace

std::vector<Line> title_keys(const input::Bindings& bindings) {
  const auto key = [&](Action action, const char* meaning) {
    return row(bindings.names_for(action), meaning);
  };
  return {key(Action::Fire, "start, fire"), key(Action::Left, "move left"),
          key(Action::Right, "move right"), key(Action::Pause, "pause"),
          key(Action::Mute, "mute"),        key(Action::Help, "help"),
          key(Action::Quit, "quit")};
}

std::vector<Line> title_notes(Circumstances circumstances, const input::Bindings& bindings) {
  std::vector<Line> notes;
  if (!circumstances.may_send_releases) {
    notes.push_back({"This terminal sends no key-up. Try " + bindings.names_for(Action::Autofire) +
                         " for autofire, " + bindings.names_for(Action::Latch) + " to latch keys.",
                     Colour::Blue});
  }
  if (circumstances.silence == Silence::OverSsh) {
    notes.push_back(
        {"Silent over SSH. To hear it, see SOUND OVER SSH in man invaders.", Colour::Blue});
  } else if (circumstances.silence == Silence::NoDevice) {
    notes.push_back({"Silent: no sound device found. See invaders --diagnose.", Colour::Blue});
  }
  return notes;
}

std::string status_words(const Options& options) {
  return std::string{options.assists.autofire ? "AUTO " : ""} +
         (options.assists.keys == input::KeyStyle::Latch ? "LATCH " : "") +
         (options.muted ? "MUTE" : "");
}

render::Panel help_panel(int page, const input::Bindings& bindings) {
  const std::array pages{keys_page(bindings), classic_page()};
  constexpr auto count = static_cast<int>(std::tuple_size_v<decltype(pages)>);
  const int index = (page % count + count) % count;
  render::Panel panel = pages[static_cast<std::size_t>(index)];
  panel.title =
      "HELP " + std::to_string(index + 1) + "/" + std::to_string(count) + ": " + panel.title;
  return panel;
}

render::Panel pause_panel(PauseCause cause, const input::Bindings& bindings) {
  render::Panel panel{.title = "PAUSED"};
  if (cause == PauseCause::QuitKey) {
    panel.lines.push_back(
        {"Quit? Press " + bindings.names_for(Action::Quit) + " again.", Colour::Orange});
  } else if (cause == PauseCause::SilentLink) {
    panel.lines.push_back({"The link went quiet.", Colour::Orange});
  }
  return panel;
}

render::Panel game_over_panel(const game::State& state, bool new_high_score) {
  render::Panel panel{.headline = "GAME OVER", .title = "GAME OVER"};
  panel.lines.push_back(
      {std::to_string(state.score) + " POINTS, LEVEL " + std::to_string(state.level),
       Colour::White});
  if (new_high_score) panel.lines.push_back({"A NEW HIGH SCORE!", Colour::Green});
  return panel;
}

} // namespace invaders::app
