#include "invaders/live/messages.hpp"

#include "invaders/store/format.hpp"

#include <limits>

namespace invaders::live {
namespace {

constexpr store::Format protocol{"live", 1};

/// Twice the longest line that is ever sent.
constexpr std::size_t longest_line_bytes = 512;

[[noreturn]] void refuse() {
  throw LiveError{"That game has sent something unreadable."};
}

/// Takes a number from 0 to `most` off a line.
template <class Value>
Value take(std::string_view& line, Value most = std::numeric_limits<Value>::max()) {
  const auto number = to_number(take_word(line), std::int64_t{0}, static_cast<std::int64_t>(most));
  if (!number) refuse();
  return static_cast<Value>(*number);
}

game::Command take_command(std::string_view& line) {
  return store::command_of(take(line, store::away_number));
}

std::string line_for(const Hello& hello) {
  return "hello" + numbers_text(hello.role) + ' ' + store::clean_name(hello.name);
}
std::string line_for(Keys keys) {
  return "keys" + numbers_text(store::number_of(keys.command), keys.urgent, keys.allows_watchers,
                               keys.link_is_silent);
}
std::string line_for(Wish wish) {
  return "wish" + numbers_text(wish);
}
std::string line_for(Refusal refusal) {
  return "no" + numbers_text(refusal);
}

std::string line_for(Tick tick) {
  const auto [first, second] = tick.commands.by_seat;
  return "t" + numbers_text(store::number_of(first), store::number_of(second), tick.check);
}

std::string line_for(const Status& status) {
  const auto& [first, second] = status.members;
  return "status " + to_hex(status.id) +
         numbers_text(status.mode, status.stage, status.level, status.watchers,
                      status.allows_watchers, status.is_pair, status.paused_by, first.presence,
                      first.score, second.presence, second.score) +
         " :" + store::clean_name(first.name) + '\t' + store::clean_name(second.name);
}

Status read_status(std::string_view line) {
  const std::optional<std::uint64_t> id = from_hex(take_word(line));
  Status status{id.value_or(0),          take(line, game::all_modes.back()),
                take(line, Stage::Over), take<int>(line),
                take<int>(line),         take<bool>(line),
                take<bool>(line),        take(line, game::seat_count - 1)};
  for (Member& member : status.members)
    member = {{}, take(line, Presence::Present), take<std::int64_t>(line)};
  if (!id || !line.starts_with(':')) refuse();
  const std::size_t tab = std::min(line.find('\t'), line.size());
  status.members[0].name = store::clean_name(line.substr(1, tab - 1));
  status.members[1].name = store::clean_name(line.substr(tab));
  return status;
}

Message read_line(std::string_view kind, std::string_view line) {
  if (kind == "t") return Tick{{take_command(line), take_command(line)}, take<std::uint16_t>(line)};
  if (kind == "keys")
    return Keys{take_command(line), take<bool>(line), take<bool>(line), take<bool>(line)};
  if (kind == "status") return read_status(line);
  if (kind == "wish") return take(line, Wish::End);
  if (kind == "no") return take(line, Refusal::SeatTaken);
  if (kind == "hello") return Hello{take(line, Role::Play), store::clean_name(line)};
  if (kind != "invaders" || take_word(line) != protocol.kind) refuse();
  if (take<int>(line) != protocol.version) throw OtherVersion{};
  return Greeting{};
}

} // namespace

std::string to_text(const Message& message) {
  return std::visit(
      []<class Kind>(const Kind& each) {
        if constexpr (std::is_same_v<Kind, Greeting>) {
          return protocol.signature();
        } else if constexpr (std::is_same_v<Kind, GameSoFar>) {
          return "game" + numbers_text(each.seat, each.replay.size()) + '\n' + each.replay;
        } else {
          return line_for(each) + '\n';
        }
      },
      message);
}

std::vector<Message> take_messages(std::string& bytes, std::size_t most_replay_bytes) {
  std::vector<Message> messages;
  std::string_view rest = bytes;
  while (!rest.empty()) {
    const std::size_t end = rest.substr(0, longest_line_bytes).find('\n');
    if (end == std::string_view::npos && rest.size() >= longest_line_bytes) refuse();
    if (end == std::string_view::npos) break;
    std::string_view line = rest.substr(0, end);
    std::size_t taken = end + 1;
    if (const std::string_view kind = take_word(line); kind == "game") {
      const game::Seat seat = take(line, game::seat_count - 1);
      const std::size_t length = take(line, most_replay_bytes);
      if (rest.size() < taken + length) break;
      messages.emplace_back(GameSoFar{seat, std::string{rest.substr(taken, length)}});
      taken += length;
    } else {
      messages.push_back(read_line(kind, line));
    }
    rest.remove_prefix(taken);
  }
  bytes.erase(0, bytes.size() - rest.size());
  return messages;
}

std::string_view sentence_for(Refusal refusal) {
  constexpr std::array<std::string_view, 5> sentences{
      "That game is full.", "That game takes no watchers.",
      "That game has as many watchers as it can take.",
      "You are playing that game in another window.",
      "That game has been taken up in another window."};
  return sentences[static_cast<std::size_t>(refusal)];
}

} // namespace invaders::live
