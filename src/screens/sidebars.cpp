#include "invaders/screens/sidebars.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/screens/help.hpp"
#include "invaders/screens/score_tables.hpp"

#include <format>

namespace invaders::screens {
namespace {

using render::Colour;
using render::Line;

constexpr std::size_t most_lines = 10;

std::string saved_game_line(const store::Header& saved) {
  return std::format("{}: {}, {} POINTS, LEVEL {}", saved.info.setup.together ? "PAIR" : "SAVED",
                     upper_case(name_of(saved.info.setup.mode)), saved.score, saved.level);
}

Line gauge(std::string label, int value, int per_notch) {
  return {repeated("■", value / per_notch), Colour::Green, std::move(label)};
}

} // namespace

render::Sidebar ship_sidebar(game::Mode mode, game::ShipKind ship) {
  const game::ShipSpec spec = ship_spec_of(game::Setup{.mode = mode, .ship = ship});
  const int guns = spec.gun_gap > 0 ? 2 : 1;
  return {{{std::string{trade_off(ship)}, Colour::White},
           gauge("Speed", spec.speed, game::units(0.5)),
           gauge("Fire rate", guns * 600 / spec.reload, 2),
           gauge("Shot speed", spec.shot_speed, game::units(1)),
           gauge("Width", spec.size.width, game::units(5))},
          ship};
}

render::Sidebar saved_game_sidebar(const store::ScoreBook& scores, const store::Header& saved) {
  std::vector<Line> lines = table_lines(scores, table_of(saved.info));
  lines.resize(std::max<std::size_t>(1, lines.size()));
  lines[0] = {saved_game_line(saved), Colour::Green};
  return {lines};
}

render::Sidebar no_room_sidebar(const store::Header& oldest) {
  return {.lines = {{"There is no room to save another game.", Colour::Orange},
                    {"A new one takes the place of this one:", Colour::Orange},
                    {saved_game_line(oldest), Colour::White},
                    {"Its score will count as it stands."}},
          .key_lines = 3};
}

render::Sidebar together_sidebar(const store::ScoreBook& scores, game::Mode mode) {
  std::vector<Line> lines{{"Two ships in one world, or watch a game.", Colour::White},
                          {"For all who log in to this machine."},
                          {""}};
  const store::Table pairs{.mode = mode, .together = true};
  for (const Line& line : table_lines(scores, pairs)) {
    if (lines.size() < most_lines) lines.push_back(line);
  }
  return {lines};
}

render::Sidebar daily_sidebar(const options::Options& options,
                              const store::StorageSnapshot& snapshot) {
  const store::Table table{options.mode, snapshot.today};
  const std::optional<store::Standing> own = snapshot.scores.standing_of(table, options.name);
  const std::string place = own ? std::format("Your rank: {}.", own->rank) : "No rank yet.";
  const std::string run =
      options.is_anonymous()
          ? ""
          : " Run: " + counted(snapshot.totals.run_of_days(snapshot.today), "day") + ".";
  const std::int64_t minutes = snapshot.until_tomorrow.count();
  std::vector<Line> lines{
      {title_of(table), Colour::Cyan},
      {place + run, Colour::Green},
      {std::format("Next game in {} h {} min.", minutes / 60, minutes % 60), Colour::White},
      {""}};
  const std::vector<Line> top = table_lines(snapshot.scores, table);
  if (top.empty()) lines.push_back({"The same game for everyone, all day."});
  for (std::size_t index = 1; index < top.size() && lines.size() < most_lines; ++index)
    lines.push_back(top[index]);
  return {.lines = lines, .key_lines = 3};
}

} // namespace invaders::screens
