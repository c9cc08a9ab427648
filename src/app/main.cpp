#include "invaders/app/diagnosis.hpp"
#include "invaders/app/listen.hpp"
#include "invaders/app/loop.hpp"
#include "invaders/app/startup.hpp"
#include "invaders/base/utf8.hpp"
#include "invaders/options/arguments.hpp"
#include "invaders/platform/audio/speaker.hpp"
#include "invaders/platform/posix/signals.hpp"
#include "invaders/platform/posix/system.hpp"
#include "invaders/platform/sockets/socket_network.hpp"
#include "invaders/platform/storage/replay_file.hpp"
#include "invaders/play/simulate.hpp"
#include "invaders/screens/score_tables.hpp"

#include <cstdio>
#include <cstdlib>
#include <format>
#include <vector>

namespace invaders::app {
namespace {

using options::Task;

constexpr int usage_status = 2;

void print(const std::string& text) {
  if (std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0) {
    throw std::system_error{errno, std::generic_category(), "standard output"};
  }
}

/// std::println would throw when the terminal has gone.
void complain(std::string_view text) {
  if (!text.empty()) std::fputs(("invaders: " + printable(text) + '\n').c_str(), stderr);
}

void run_simulation(const Startup& startup) {
  const Date today = platform::today();
  const store::GameInfo info{startup.options.setup(platform::random_seed(), today), 0, "bot",
                             today};
  const store::Recording recording = play::simulate(info, startup.options.simulate_ticks);
  if (startup.paths.record_file) platform::record_to(*startup.paths.record_file, recording.text());
  print(play::summary(recording) + '\n');
}

platform::ScoreFile score_file(const Startup& startup) {
  if (!startup.paths.data_folder)
    throw std::runtime_error{"no scores, because HOME is not set; use --data-dir"};
  return platform::ScoreFile{*startup.paths.data_folder};
}

std::runtime_error unknown_id(const std::string& id) {
  return std::runtime_error{"no game has the id " + id + " (see invaders --scores)"};
}

void remove_score(const Startup& startup) {
  const platform::ScoreFile file = score_file(startup);
  try {
    const std::vector<store::Score> removed = file.remove_game(startup.options.replay_id().value());
    if (removed.empty()) throw unknown_id(startup.options.replay_file);
    for (const store::Score& score : removed)
      print(std::format("Removed {} points by {} from {}.\n", score.points, printable(score.name),
                        screens::title_of(score.table)));
  } catch (const store::FormatError& error) {
    throw std::runtime_error{file.path().string() + ": " + error.what()};
  }
}

void print_scores(const Startup& startup) {
  const platform::ScoreFile file = score_file(startup);
  // A kiosk's visitors must not see its paths.
  const std::string name = startup.options.kiosk ? "the score file" : file.path().string();
  try {
    store::ScoreReading reading = file.read();
    reading.book.listing = startup.options.listing();
    if (reading.damaged) complain(name + " is damaged; this is what could be read");
    print(screens::print_tables(reading.book, platform::today(), startup.options.daily,
                                startup.options.name));
  } catch (const store::NewerFormat& error) {
    throw std::runtime_error{name + ": " + error.what()};
  }
}

/// A file of that name comes first.
platform::Path replay_path(const Startup& startup) {
  const std::string& given = startup.options.replay_file;
  const std::optional<std::uint64_t> id = startup.options.replay_id();
  if (!id || !startup.paths.data_folder || exists(platform::Path{given})) return given;
  const platform::ScoreFile scores{*startup.paths.data_folder};
  if (exists(scores.replay_path(*id))) return scores.replay_path(*id);
  if (!scores.read().book.mentions(*id)) throw unknown_id(given);
  throw std::runtime_error{"the replay of game " + given + " has gone"};
}

void play_game(const Startup& startup) {
  std::optional<store::Replay> replay;
  if (startup.options.task == Task::Replay)
    replay = platform::load_replay(replay_path(startup)).first;
  const Ending ending = play_on_terminal(startup, std::move(replay));
  for (Lines lines{ending.messages}; const auto line = lines.next();) {
    if (*line != ending.unsaved) complain(*line);
  }
  if (!ending.result.empty()) print(ending.result + '\n');
  if (ending.signal) {
    complain(ending.unsaved);
    platform::die_by(*ending.signal);
  }
  if (!ending.unsaved.empty()) throw std::runtime_error{ending.unsaved};
}

void perform(const Startup& startup) {
  const options::Options& options = startup.options;
  const bool plays = is_on_screen(options.task);
  if (!plays) complain(startup.notice);
  if (startup.paths.record_file && (plays || options.task == Task::Simulate))
    platform::require_recordable(*startup.paths.record_file);
  switch (options.task) {
  case Task::Help: return print(options::help_text());
  case Task::Version: return print(std::format("invaders {}\n", options::version));
  case Task::Diagnose: return print(report(diagnose(options)));
  case Task::Simulate: return run_simulation(startup);
  case Task::Verify:
    return print(play::summary(platform::load_replay(replay_path(startup)).second) + '\n');
  case Task::Scores: return print_scores(startup);
  case Task::RemoveScore: return remove_score(startup);
  case Task::Listen:
    if (const std::optional<int> signal = listen(startup, complain)) platform::die_by(*signal);
    return;
  case Task::Together:
  case Task::Join:
  case Task::Watch:
    platform::SocketNetwork{startup.paths.data_folder}.require_usable();
    return play_game(startup);
  case Task::Play:
  case Task::Demo:
  case Task::Replay: return play_game(startup);
  }
}

int run(std::span<const std::string_view> arguments) {
  try {
    platform::reserve_standard_streams();
    platform::use_utf8();
    perform(gather_settings(arguments));
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    complain(error.what());
    return dynamic_cast<const options::UsageError*>(&error) != nullptr ? usage_status
                                                                       : EXIT_FAILURE;
  }
}

} // namespace
} // namespace invaders::app

int main(int argc, char** argv) {
  const int status =
      invaders::app::run(std::vector<std::string_view>{argv + std::min(argc, 1), argv + argc});
  if (invaders::platform::Speaker::worker_left_behind()) std::_Exit(status);
  return status;
}
