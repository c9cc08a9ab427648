#pragma once

#include "invaders/platform/posix/descriptor.hpp"
#include "invaders/platform/posix/system.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace invaders::rig {

using namespace std::chrono_literals;
using platform::now;
using Words = std::vector<std::string>;

/// On top of PATH and the sanitizers' options; nothing else is inherited. "" leaves a name unset.
using Environment = std::map<std::string, std::string>;

/// The binary under test, from the variable INVADERS, followed by `arguments`.
Words game_command(const Words& arguments = {});

/// A private folder that is removed at the end.
class TemporaryFolder : NonMovable {
public:
  TemporaryFolder();
  ~TemporaryFolder();

  [[nodiscard]] std::string path(const std::string& name = "") const;

private:
  std::filesystem::path path_;
};

/// A private tmux with one window, which ends when its client does.
Words tmux_command(const TemporaryFolder& folder, const std::string& command);

std::string read_file(const std::string& path);
void write_file(const std::string& path, std::string_view text);

/// A child in a session of its own. It is killed at the end if it still runs.
class Process : NonMovable {
public:
  /// `terminal` becomes its standard streams and controlling terminal; with none it writes to
  /// `log`.
  Process(const Words& command, const Environment& environment, int terminal,
          const std::string& log = "/dev/null");
  ~Process();

  [[nodiscard]] pid_t id() const { return id_; }
  void signal(int number) const;

  /// As a shell gives it, once the child has ended: 128 + N after signal N.
  std::optional<int> status();

  [[nodiscard]] Duration processor_time() const;

  /// A figure from a file under /proc/PID, such as ("status", "VmRSS:").
  [[nodiscard]] long figure(const std::string& file, const std::string& label) const;

  /// How often any of its threads has gone to sleep.
  [[nodiscard]] long wake_ups() const;

private:
  pid_t id_;
  std::optional<int> status_;
};

struct Outcome {
  int status = 0;
  std::string output; ///< Both streams.
};

/// Runs a command with no terminal to its end.
Outcome run(const Words& command, const Environment& environment = {});

/// Asks `done` again and again until it says yes, and returns false if time runs out first.
template <class Condition>
bool eventually(Condition done, Duration limit = 15s) {
  for (const Instant deadline = now() + limit; !done(); platform::wait_for({}, now() + 1ms)) {
    if (now() > deadline) return false;
  }
  return true;
}

} // namespace invaders::rig
