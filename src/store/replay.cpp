#include "invaders/store/replay.hpp"

#include <cstdlib>

namespace invaders::store {
namespace {

using game::Ticks;

/// One character is one of six commands, held for 1 to 15 ticks.
constexpr int longest_run = 15;
constexpr char first_code = '!';
constexpr char last_code = first_code + 6 * longest_run - 1;

constexpr Ticks ticks_per_line = game::ticks_per_second;
constexpr int check_digits = 4;

int number_of(game::Command command) {
  return 2 * (sign(command.steer) + 1) + (command.fire ? 1 : 0);
}

game::Command command_of(int number) {
  return {static_cast<game::Direction>(number / 2 - 1), number % 2 == 1};
}

/// Returns false if the line is unreadable, and then adds nothing.
bool read_line(std::string_view line, Replay& replay) {
  const std::string_view check = take_word(line);
  const std::optional<std::uint64_t> value = from_hex(check);
  auto ticks = static_cast<Ticks>(replay.commands.size());
  for (const char code : line) {
    if (code < first_code || code > last_code) return false;
    ticks += (code - first_code) % longest_run + 1;
  }
  if (!value || check.size() != check_digits || line.empty() || ticks > replay.header.ticks)
    return false;

  for (const char code : line) {
    const auto [number, extra_ticks] = std::div(code - first_code, longest_run);
    replay.commands.insert(replay.commands.end(), static_cast<std::size_t>(extra_ticks) + 1,
                           command_of(number));
  }
  replay.checks.push_back({ticks, static_cast<std::uint16_t>(*value)});
  return true;
}

} // namespace

game::Events Recording::step(game::Command command) {
  if (is_over()) return {};
  const int number = number_of(command);
  const auto code = static_cast<char>(first_code + number * longest_run);
  if (!runs_.empty() && runs_.back() >= code && runs_.back() < code + longest_run - 1) {
    ++runs_.back();
  } else {
    runs_ += code;
  }
  commands_hash_ = game::scramble(commands_hash_ + static_cast<std::uint64_t>(number) + 1);
  const game::Events events = match_.step(command);
  if (match_.tick() % ticks_per_line == 0) {
    lines_ += open_line();
    runs_.clear();
  }
  return events;
}

Header Recording::header() const {
  Header header{info_, match_.tick(), match_.leader().score, match_.leader().level, match_.hash()};
  header.info.setup = match_.setup();
  return header;
}

std::uint16_t Recording::check() const {
  return static_cast<std::uint16_t>(match_.hash() ^ commands_hash_);
}

std::string Recording::open_line() const {
  return runs_.empty() ? "" : to_hex(check(), check_digits) + ' ' + runs_ + '\n';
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
  Ticks sound_until = 0;
  for (const Replay::Check& check : replay.checks) {
    play_to(recording, replay, check.tick);
    if (recording.match().tick() != check.tick || recording.check() != check.value) {
      playback.fault = "damaged or out of step between tick " + std::to_string(sound_until) +
                       " and tick " + std::to_string(check.tick);
      recording = Recording{header.info};
      play_to(recording, replay, sound_until);
      return playback;
    }
    sound_until = check.tick;
  }
  const Header reached = recording.header();
  const std::string at_tick = " at tick " + std::to_string(sound_until);
  if (replay.unreadable_rest) {
    playback.fault = "damaged" + at_tick;
  } else if (reached.ticks < header.ticks) {
    playback.fault = "cut off" + at_tick + " of " + std::to_string(header.ticks);
  } else if (reached.hash != header.hash || reached.score != header.score ||
             reached.level != header.level) {
    playback.fault = "the header's score, level or hash is not the game's" + at_tick;
  }
  return playback;
}

} // namespace invaders::store
