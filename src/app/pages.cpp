#include "invaders/app/pages.hpp"

#include "invaders/app/name_field.hpp"
#include "invaders/game/swarm.hpp"
#include "invaders/render/text.hpp"

namespace invaders::app {
namespace {

using input::Action;
using render::Colour;
using render::Line;

std::string player_name(std::size_t index) {
  return "PLAYER " + std::to_string(index + 1);
}

std::string standing(const game::State& state) {
  const std::string points = std::to_string(state.score) + " POINTS, ";
  if (state.setup.mode == game::Mode::Swarm)
    return points + "RANK: " + std::string{game::swarm::rank_for(state.score)};
  return points + "LEVEL " + std::to_string(state.level);
}

} // namespace

std::string title_keys(const Options& options) {
  std::string line = "← → move";
  for (const auto& [action, meaning] : {std::pair{Action::Fire, "fire"},
                                        {Action::Pause, "pause"},
                                        {Action::Mute, "mute"},
                                        {Action::Help, "help"},
                                        {Action::Quit, "quit"}}) {
    const std::string names = options.bindings.names_for(action);
    if (!names.empty()) line += "   " + names.substr(0, names.find(", ")) + " " + meaning;
  }
  const std::string status = status_words(options);
  return status.empty() ? line : line + "   " + status;
}

std::string glyphs_hint(const Options& options) {
  const std::string keys = options.bindings.names_for(Action::Glyphs);
  return options.ascii || keys.empty() ? "" : "Garbled? Press " + keys;
}

render::Panel options_panel(Circumstances circumstances, const Options& options) {
  constexpr std::array<std::string_view, 4> causes{"", "Sound was turned off at the start.",
                                                   "There is no sound over SSH.",
                                                   "No sound device was found."};
  std::string_view cause = causes[static_cast<std::size_t>(circumstances.silence)];
  if (cause.empty() && options.volume_percent == 0) cause = "The volume was set to 0.";
  render::Panel panel{.title = "OPTIONS"};
  if (!cause.empty()) panel.lines.push_back({std::string{cause}});
  return panel;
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

std::string saved_game_line(const store::Header& saved) {
  return "SAVED: " + render::upper_case(name_of(saved.label.setup.mode)) + ", " +
         std::to_string(saved.score) + " POINTS, LEVEL " + std::to_string(saved.level);
}

std::vector<Line> crowded_shelf_lines(const store::Header& oldest) {
  return {{"There is no room to save another game.", Colour::Orange},
          {"A new one takes the place of the oldest:", Colour::Orange},
          {""},
          {saved_game_line(oldest), Colour::White},
          {""},
          {"To keep its score, resume it and end it."}};
}

std::string status_words(const Options& options) {
  std::string words = std::string{options.assists.autofire ? " AUTO" : ""} +
                      (options.assists.keys == input::KeyStyle::Latch ? " LATCH" : "") +
                      (options.muted ? " MUTE" : "");
  return words.erase(0, 1);
}

render::Panel pause_panel(PauseCause cause, const Options& options) {
  render::Panel panel{.title = "PAUSED"};
  if (cause == PauseCause::QuitKey) {
    panel.lines.push_back(
        {"Quit? Press " + options.bindings.names_for(Action::Quit) + " again.", Colour::Orange});
  } else if (cause == PauseCause::Resumed) {
    panel.lines.push_back({"Just as you left it.", Colour::Green});
  } else if (cause == PauseCause::SilentLink) {
    panel.lines.push_back({"The link went quiet.", Colour::Orange});
  }
  return panel;
}

render::Panel turn_panel(const game::Match& match) {
  render::Panel panel{.title = "GET READY, " + player_name(match.turn())};
  for (std::size_t index = 0; index < match.players().size(); ++index) {
    const game::State& state = match.players()[index];
    panel.lines.push_back({standing(state) + (state.phase == game::Phase::Over ? ", OUT" : ""),
                           index == match.turn() ? Colour::White : Colour::Grey,
                           player_name(index)});
  }
  return panel;
}

render::Panel game_over_panel(const game::Match& match) {
  render::Panel panel{.headline = "GAME OVER", .title = "GAME OVER"};
  const auto& players = match.players();
  for (std::size_t index = 0; index < players.size(); ++index) {
    if (players.size() > 1) {
      const bool wins = players[index].score > players[1 - index].score;
      panel.lines.push_back({player_name(index) + (wins ? " WINS" : ""), Colour::Cyan});
    }
    panel.lines.push_back({standing(players[index]), Colour::White});
  }
  return panel;
}

render::Panel naming_panel(const game::Match& match, const std::string& typed) {
  render::Panel panel = game_over_panel(match);
  panel.lines.push_back({""});
  panel.lines.push_back({"You made the top ten. Type your name:", Colour::Green});
  panel.lines.push_back(
      {"[" + render::pad_right(typed + "_", NameField::columns + 1) + "]", Colour::White});
  return panel;
}

} // namespace invaders::app
