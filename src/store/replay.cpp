#include "invaders/store/replay.hpp"

#include <cstdlib>
#include <format>

namespace invaders::store {
namespace {

using game::Ticks;

/// One character is one command, held for 1 to 15 ticks. ASCII has room for only 4 ticks away.
constexpr int longest_run = 15;
constexpr char first_code = '!';
constexpr char first_away_code = first_code + away_number * longest_run;
constexpr char last_code = '~';

constexpr Ticks ticks_per_line = game::ticks_per_second;
constexpr int check_digits = 4;

/// Adds one seat's commands from tick `start` on. Returns the tick after them, or nothing if they
/// are unreadable.
std::optional<std::size_t> read_runs(std::string_view runs, game::Seat seat, std::size_t start,
                                     Replay& replay) {
  const char last = replay.header.info.setup.together ? last_code : first_away_code - 1;
  std::size_t tick = start;
  for (const char code : runs) {
    if (code < first_code || code > last) return std::nullopt;
    const auto [number, extra_ticks] = std::div(code - first_code, longest_run);
    const std::size_t end = tick + static_cast<std::size_t>(extra_ticks) + 1;
    if (end > static_cast<std::size_t>(replay.header.ticks)) return std::nullopt;
    replay.commands.resize(std::max(end, replay.commands.size()));
    for (; tick < end; ++tick)
      replay.commands[tick].by_seat[seat] = command_of(number);
  }
  return runs.empty() ? std::nullopt : std::optional{tick};
}

/// Returns false if the line is unreadable, and then adds nothing.
bool read_line(std::string_view line, Replay& replay) {
  const std::string_view check = take_word(line);
  const std::optional<std::uint64_t> value = from_hex(check);
  const std::size_t start = replay.commands.size();
  const std::optional<std::size_t> end = read_runs(take_word(line), 0, start, replay);
  const bool whole =
      replay.header.info.setup.together ? read_runs(line, 1, start, replay) == end : line.empty();
  if (!value || check.size() != check_digits || !end || !whole) {
    replay.commands.resize(start);
    return false;
  }
  replay.checks.push_back({static_cast<Ticks>(*end), static_cast<std::uint16_t>(*value)});
  return true;
}

void extend_runs(std::string& runs, int number) {
  const int code = first_code + number * longest_run;
  if (!runs.empty() && runs.back() >= code &&
      runs.back() < std::min<int>(code + longest_run - 1, last_code)) {
    ++runs.back();
  } else {
    runs += static_cast<char>(code);
  }
}

} // namespace

int number_of(game::Command command) {
  return command.away ? away_number : 2 * (sign(command.steer) + 1) + (command.fire ? 1 : 0);
}

game::Command command_of(int number) {
  if (number == away_number) return game::away_command;
  return {static_cast<game::Direction>(number / 2 - 1), number % 2 == 1};
}

game::Events Recording::step(game::Commands commands) {
  if (is_over()) return {};
  for (game::Seat seat = 0; seat < match_.current().players.size(); ++seat) {
    game::Command& command = commands.by_seat[seat];
    command.away = command.away && info_.setup.together;
    const int number = number_of(command);
    extend_runs(runs_[seat], number);
    commands_hash_ = game::scramble(commands_hash_ + static_cast<std::uint64_t>(number) + 1);
  }
  const game::Events events = match_.step(commands);
  if (match_.tick() % ticks_per_line == 0) {
    lines_ += open_line();
    for (std::string& runs : runs_)
      runs.clear();
  }
  return events;
}

Header Recording::header() const {
  Header header{info_, match_.tick(), match_.leader().score(), match_.leader().level,
                match_.hash()};
  header.info.setup = match_.setup();
  return header;
}

std::uint16_t Recording::check() const {
  return static_cast<std::uint16_t>(match_.hash() ^ commands_hash_);
}

std::string Recording::open_line() const {
  if (runs_[0].empty()) return "";
  return to_hex(check(), check_digits) + ' ' + runs_[0] + (runs_[1].empty() ? "" : ' ' + runs_[1]) +
         '\n';
}

std::string Recording::text() const {
  return to_text(header()) + lines_ + open_line();
}

Replay read_replay(std::string_view text) {
  if (text.size() > largest_replay_bytes) throw FormatError{"it is larger than the limit of 8 MiB"};
  Lines lines{text};
  Replay replay{read_header(lines), {}, {}};
  for (auto line = lines.next(); line && !replay.unreadable_rest; line = lines.next())
    replay.unreadable_rest = !read_line(*line, replay);
  return replay;
}

void play_to(Recording& recording, const Replay& replay, Ticks tick) {
  while (recording.match().tick() < tick && !recording.is_over())
    recording.step(replay.commands[static_cast<std::size_t>(recording.match().tick())]);
}

Playback play_back(const Replay& replay) {
  const Header& header = replay.header;
  Playback playback{Recording{header.info}, ""};
  Recording& recording = playback.recording;
  Ticks valid_until = 0;
  for (const Replay::Check& check : replay.checks) {
    play_to(recording, replay, check.tick);
    if (recording.match().tick() != check.tick || recording.check() != check.value) {
      playback.fault = std::format("damaged or out of step between tick {} and tick {}",
                                   valid_until, check.tick);
      recording = Recording{header.info};
      play_to(recording, replay, valid_until);
      return playback;
    }
    valid_until = check.tick;
  }
  const Header reached = recording.header();
  const std::string at_tick = " at tick " + std::to_string(valid_until);
  if (replay.unreadable_rest) {
    playback.fault = "damaged" + at_tick;
  } else if (reached.ticks < header.ticks) {
    playback.fault = std::format("cut off{} of {}", at_tick, header.ticks);
  } else if (reached.hash != header.hash || reached.score != header.score ||
             reached.level != header.level) {
    playback.fault = "the header's score, level or hash is not the game's" + at_tick;
  }
  return playback;
}

Recording verify(const Replay& replay) {
  Playback playback = play_back(replay);
  if (!playback.fault.empty()) throw FormatError{playback.fault};
  return std::move(playback.recording);
}

} // namespace invaders::store
