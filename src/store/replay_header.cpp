#include "invaders/store/replay.hpp"

#include "invaders/game/rules.hpp"

#include <format>
#include <limits>
#include <utility>

namespace invaders::store {
namespace {

constexpr std::array all_rankings{Ranking::None, Ranking::AllTime, Ranking::Daily};

template <class Integer>
constexpr Integer most = std::numeric_limits<Integer>::max();

/// The value of the next line, which must be that field.
template <class Parser>
auto field(Lines& lines, std::string_view name, Parser parse) {
  std::string_view line = lines.next().value_or("");
  const bool present = same_word(take_word(line), name);
  const auto value = parse(line);
  if (!present || !value) {
    throw FormatError{std::format("line {}: the header's '{}' is {}", lines.number(), name,
                                  present ? "out of range or damaged" : "missing")};
  }
  return *value;
}

template <class Integer>
Integer number_field(Lines& lines, std::string_view name, Integer least,
                     Integer highest = most<Integer>) {
  return field(lines, name, [=](std::string_view text) { return to_number(text, least, highest); });
}

template <class Values>
auto named_field(Lines& lines, std::string_view name, const Values& values) {
  return field(lines, name, [&](std::string_view text) { return to_named(text, values); });
}

bool comes_next(Lines lines, std::string_view name) {
  std::string_view line = lines.next().value_or("");
  return same_word(take_word(line), name);
}

/// "keyboard", or the account of each seat.
std::optional<GameInfo> with_pair(GameInfo info, std::string_view text) {
  info.setup.together = true;
  if (info.setup.players != 2 || !rules_of(info.setup).pair) return std::nullopt;
  if (same_word(text, "keyboard")) return info;
  const auto first = to_number(take_word(text), Account{0}, most<Account>);
  const auto second = to_number(text, Account{0}, most<Account>);
  if (!first || !second) return std::nullopt;
  info.accounts = {*first, *second};
  return info;
}

std::optional<std::string> to_name(std::string_view text) {
  return clean_name(text);
}

} // namespace

std::string_view name_of(Ranking ranking) {
  constexpr std::array<std::string_view, all_rankings.size()> names{"none", "all-time", "daily"};
  return names[std::to_underlying(ranking)];
}

Header read_header(Lines& lines) {
  if (!replay_format.is_signature(lines.next().value_or("")))
    throw FormatError{"it is not a replay"};
  Header header;
  GameInfo& info = header.info;
  info.setup.revision = number_field(lines, "rules", 1);
  info.setup.mode = named_field(lines, "mode", game::all_modes);
  if (info.setup.revision > latest_revision(info.setup.mode)) throw NewerFormat{};
  info.setup.ship = named_field(lines, "ship", game::all_ships);
  info.setup.players = number_field(lines, "players", 1, 2);
  if (comes_next(lines, "together"))
    info = field(lines, "together", [&](std::string_view text) { return with_pair(info, text); });
  info.setup.seed = number_field(lines, "seed", std::uint64_t{0});
  info.id = field(lines, "id", from_hex);
  info.name = field(lines, "name", to_name);
  if (comes_next(lines, "name2")) info.second_name = field(lines, "name2", to_name);
  info.date = field(lines, "date", to_date);
  info.ranking = named_field(lines, "table", all_rankings);
  const std::int64_t ticks = number_field(lines, "ticks", std::int64_t{0});
  if (const game::Ticks limit = longest_game_of(info.setup); ticks > limit)
    throw FormatError{std::format("it is longer than the limit of {} hours",
                                  game::whole_seconds(limit) / std::chrono::hours{1})};
  header.ticks = static_cast<game::Ticks>(ticks);
  header.score = number_field(lines, "score", std::int64_t{0});
  header.level = number_field(lines, "level", 1);
  header.hash = field(lines, "hash", from_hex);
  return header;
}

std::string to_text(const Header& header) {
  std::string text = replay_format.signature();
  const auto add = [&](std::string_view name, std::string_view value) {
    text.append(name).append(" ").append(value) += '\n';
  };
  const GameInfo& info = header.info;
  add("rules", std::to_string(info.setup.revision));
  add("mode", name_of(info.setup.mode));
  add("ship", name_of(info.setup.ship));
  add("players", std::to_string(info.setup.players));
  if (const auto& accounts = info.accounts; info.setup.together)
    add("together", accounts ? std::format("{} {}", (*accounts)[0], (*accounts)[1]) : "keyboard");
  add("seed", std::to_string(info.setup.seed));
  add("id", to_hex(info.id));
  add("name", clean_name(info.name));
  if (!info.second_name.empty()) add("name2", clean_name(info.second_name));
  add("date", date_text(info.date));
  add("table", name_of(info.ranking));
  add("ticks", std::to_string(header.ticks));
  add("score", std::to_string(header.score));
  add("level", std::to_string(header.level));
  add("hash", to_hex(header.hash));
  return text + '\n';
}

} // namespace invaders::store
