#include "invaders/store/news.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/game/mode_info.hpp"

#include <format>

namespace invaders::store {

News news_for(const ScoreBook& book, std::string_view name,
              const std::function<bool(const Score&)>& is_new) {
  News news;
  for (const Table& table : book.tables()) {
    if (table.day || table.together) continue;
    const std::optional<Standing> own = book.standing_of(table, name);
    for (const Score* score : book.ranked(table)) {
      if (score->name == name || !is_new(*score)) continue;
      ++news.new_bests;
      if (own && score->points > own->best.points)
        news.defeats.push_back({*score, own->best.points});
    }
  }
  return news;
}

std::string greeting(std::string_view name, const News& news) {
  constexpr int name_columns = 15;
  const std::string own = clipped(name, name_columns);
  if (news.is_first_visit) return "Welcome, " + own + ". That is your name in the tables.";
  if (news.defeats.empty())
    return "Welcome back, " + own + ". " +
           (news.new_bests == 0 ? "No new bests" : counted(news.new_bests, "new best")) +
           " since your last visit.";
  const auto& [winner, own_points] = news.defeats.front();
  const auto others = std::ssize(news.defeats) - 1;
  return std::format("{} beat you in {}, {} to {}{}.", clipped(winner.name, name_columns),
                     upper_case(name_of(winner.table.mode)), winner.points, own_points,
                     others > 0 ? std::format(", and {} more passed you", others) : "");
}

} // namespace invaders::store
