#pragma once

#include "invaders/base/non_movable.hpp"
#include "invaders/platform/posix/descriptor.hpp"

#include <csignal>
#include <cstdint>
#include <functional>
#include <optional>
#include <thread>
#include <vector>

namespace invaders::platform {

struct Signal {
  enum class Meaning : std::uint8_t { End, Suspend, Continued, Resized };

  Meaning meaning = Meaning::End;
  int number = 0;
};

/// Turns signals into something that the loop can wait for. Make it before starting ncurses, which
/// installs its own handlers wherever it finds none.
class Signals : NonMovable {
public:
  /// `cleanup` runs in the handler of a crash, so it must be async-signal-safe.
  explicit Signals(void (*cleanup)());
  ~Signals();

  /// Readable while a signal waits.
  [[nodiscard]] int descriptor() const { return pipe_.reader.number(); }

  /// The next pending signal. One that ends the game comes before all others.
  std::optional<Signal> next();

  /// Stops the whole job, as Ctrl-Z does in a shell, unless there is no shell to continue it.
  static void suspend_job();

  /// Runs `work` with every signal handled as the parent left it. So `kill` ends a job that is
  /// stopped in `work`, without the job needing the terminal first.
  void with_original_handlers(void (*work)());

private:
  struct Replaced {
    int number;
    struct sigaction action; ///< The one that is not in force.
  };

  void handle(int number, void (*handler)(int), int flags);

  void swap_handlers();

  Pipe pipe_;
  std::vector<Replaced> replaced_;
};

/// Ends the process by the signal, so that the parent learns the true cause.
[[noreturn]] void die_by(int signal_number);

/// Starts a thread that, like those it starts, takes no signal but its own crash.
std::thread start_thread_without_signals(std::function<void()> work);

} // namespace invaders::platform
