#include "invaders/screens/results.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/render/art.hpp"

#include <format>

namespace invaders::screens {

std::string player_name(const store::GameInfo& info, std::size_t index) {
  constexpr int name_columns = 12;
  if (info.second_name.empty() || info.name.empty()) return "PLAYER " + std::to_string(index + 1);
  return clipped(index == 0 ? info.name : info.second_name, name_columns);
}

std::string standing(const game::State& state) {
  const auto rank_for = info_of(state.setup.mode).rank_for;
  return std::to_string(state.score()) + " POINTS, " +
         (rank_for != nullptr ? "RANK: " + std::string{rank_for(state.score())}
                              : "LEVEL " + std::to_string(state.level));
}

render::Panel result_panel(render::Scene& scene, const store::Recording& recording) {
  using render::Colour;
  scene.tint(scene.geometry().height, scene.size().rows * scene.geometry().height, Colour::Dim);
  render::Panel panel{.headline = "GAME OVER", .title = "GAME OVER"};
  const game::Match& match = recording.match();
  const auto time_text = [](const game::State& state) {
    return "TIME " + clock_text(game::whole_seconds(state.tick));
  };
  if (match.setup().together) {
    panel.lines = {{standing(match.current()), Colour::White}, {time_text(match.current())}};
  }
  for (std::size_t index = 0; index < match.player_count(); ++index) {
    const auto [state, player, seat] = match.view(index);
    const std::string name = player_name(recording.info(), index);
    const std::string accuracy = std::format("ACCURACY {}%", player.marksmanship.percent());
    if (match.setup().together) {
      panel.lines.push_back({std::format("{} {}, {}", name, player.score, accuracy),
                             render::art::ship({}, seat).colour});
      continue;
    }
    if (match.player_count() > 1)
      panel.lines.push_back(
          {name + (player.score > match.view(1 - index).player.score ? " WINS" : ""),
           Colour::Cyan});
    panel.lines.push_back({standing(state), Colour::White});
    panel.lines.push_back({time_text(state) + ", " + accuracy});
  }
  return panel;
}

std::string share_line(const play::GameManager& games) {
  const std::optional<play::LastGame>& last = games.last_game();
  if (!last) return {};
  const auto& [info, points, level, ticks, marksmanship] = last->result;
  std::string line = "invaders " + std::string{name_of(info.setup.mode)};
  if (info.setup.together) line += " together";
  if (info.ranking == store::Ranking::Daily) line += " daily " + date_text(info.date);
  if (info.ranking == store::Ranking::None) line += " seed " + std::to_string(info.setup.seed);
  line +=
      std::format(": {} points, level {}, {}% accuracy, ", points, level, marksmanship.percent());
  if (!last->finished) return line + "unfinished";
  const std::optional<int> rank = games.snapshot().scores.rank_of(table_of(info), info.id, 1);
  return line + (rank ? "rank " + std::to_string(*rank) : "unranked");
}

} // namespace invaders::screens
