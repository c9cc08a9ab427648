#include "invaders/screens/results.hpp"

#include "invaders/base/utf8.hpp"

namespace invaders::screens {

std::string player_name(const store::GameInfo& info, std::size_t index) {
  constexpr int name_columns = 12;
  if (info.second_name.empty() || info.name.empty()) return "PLAYER " + std::to_string(index + 1);
  return clipped(index == 0 ? info.name : info.second_name, name_columns);
}

std::string standing(const game::State& state) {
  const auto rank_for = info_of(state.setup.mode).rank_for;
  return std::to_string(state.score) + " POINTS, " +
         (rank_for != nullptr ? "RANK: " + std::string{rank_for(state.score)}
                              : "LEVEL " + std::to_string(state.level));
}

render::Panel result_panel(render::Scene& scene, const store::Recording& recording) {
  using render::Colour;
  scene.tint(scene.geometry().height, scene.size().rows * scene.geometry().height, Colour::Dim);
  render::Panel panel{.headline = "GAME OVER", .title = "GAME OVER"};
  const auto& players = recording.match().players();
  for (std::size_t index = 0; index < players.size(); ++index) {
    const game::State& state = players[index];
    if (players.size() > 1) {
      const bool wins = state.score > players[1 - index].score;
      panel.lines.push_back(
          {player_name(recording.info(), index) + (wins ? " WINS" : ""), Colour::Cyan});
    }
    panel.lines.push_back({standing(state), Colour::White});
    panel.lines.push_back({"TIME " + clock_text(game::whole_seconds(state.tick)) + ", ACCURACY " +
                           std::to_string(state.marksmanship.percent()) + "%"});
  }
  return panel;
}

std::string share_line(const play::GameManager& games) {
  const std::optional<play::LastGame>& last = games.last_game();
  if (!last) return {};
  const auto& [info, points, level, ticks, marksmanship] = last->result;
  std::string line = "invaders " + std::string{name_of(info.setup.mode)};
  if (info.ranking == store::Ranking::Daily) line += " daily " + date_text(info.date);
  if (info.ranking == store::Ranking::None) line += " seed " + std::to_string(info.setup.seed);
  line += ": " + std::to_string(points) + " points, level " + std::to_string(level) + ", " +
          std::to_string(marksmanship.percent()) + "% accuracy, ";
  if (!last->finished) return line + "unfinished";
  for (int rank = 1; const store::Score& score : games.snapshot().scores.top(table_of(info))) {
    if (score.game_id == info.id && score.player == 1) return line + "rank " + std::to_string(rank);
    ++rank;
  }
  return line + "unranked";
}

} // namespace invaders::screens
