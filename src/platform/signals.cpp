#include "invaders/platform/signals.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>

#include <unistd.h>

namespace invaders::platform {
namespace {

constexpr std::array loop_signals{SIGHUP,  SIGINT,    SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2,
                                  SIGXCPU, SIGVTALRM, SIGPROF, SIGTSTP, SIGCONT, SIGWINCH};
constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS};

std::atomic<int> signal_pipe{-1};
std::atomic<bool> continued{false};
std::atomic<void (*)()> crash_words{nullptr};

/// An overflowed stack leaves the handler no room of its own.
std::array<char, std::size_t{64} * 1024> crash_stack;

void pass_to_loop(int number) {
  const int saved_errno = errno;
  if (number == SIGCONT) continued = true;
  const auto byte = static_cast<unsigned char>(number);
  [[maybe_unused]] const ssize_t written = write(signal_pipe, &byte, 1);
  errno = saved_errno;
}

void crash(int number) {
  crash_words.load()();
  die_by(number);
}

} // namespace

Signals::Signals(void (*last_words)()) {
  stop_blocking(pipe_.writer.number());
  signal_pipe = pipe_.writer.number();
  crash_words = last_words;
  stack_t stack{};
  stack.ss_sp = crash_stack.data();
  stack.ss_size = crash_stack.size();
  sigaltstack(&stack, nullptr);

  for (const int number : loop_signals)
    handle(number, pass_to_loop, SA_RESTART);
  for (const int number : crash_signals)
    handle(number, crash, SA_ONSTACK);
  handle(SIGPIPE, SIG_IGN, 0);
  handle(SIGXFSZ, SIG_IGN, 0);
}

Signals::~Signals() {
  for (const Replaced& replaced : replaced_)
    sigaction(replaced.number, &replaced.action, nullptr);
}

void Signals::handle(int number, void (*handler)(int), int flags) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigemptyset(&action.sa_mask);
  Replaced& replaced = replaced_.emplace_back(Replaced{number, {}});
  sigaction(number, &action, &replaced.action);
}

std::optional<Signal>
Signals::next() { // NOLINT(readability-make-member-function-const): it consumes
  unsigned char number = 0;
  if (read(descriptor(), &number, 1) != 1) return std::nullopt;
  using enum Signal::Meaning;
  switch (number) {
  case SIGTSTP: return Signal{Suspend, number};
  case SIGCONT: return Signal{Continued, number};
  case SIGWINCH: return Signal{Resized, number};
  default: return Signal{End, number};
  }
}

bool Signals::suspend_job() const {
  // A parent that hands the signal down ignored would never notice the stop.
  if (std::ranges::find(replaced_, SIGTSTP, &Replaced::number)->action.sa_handler == SIG_IGN)
    return false;
  continued = false;
  struct sigaction stop {};
  struct sigaction previous {};
  stop.sa_handler = SIG_DFL;
  sigaction(SIGTSTP, &stop, &previous);
  // Not SIGSTOP: with no shell to continue the job, the system discards this one and play goes on.
  kill(0, SIGTSTP);
  sigaction(SIGTSTP, &previous, nullptr);
  return continued;
}

void die_by(int signal_number) {
  std::signal(signal_number, SIG_DFL);
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal_number);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  std::raise(signal_number);
  std::_Exit(EXIT_FAILURE);
}

std::thread start_deaf_thread(std::function<void()> work) {
  class Deafness : Pinned {
  public:
    Deafness() {
      sigset_t blocked;
      sigfillset(&blocked);
      for (const int number : crash_signals)
        sigdelset(&blocked, number);
      pthread_sigmask(SIG_BLOCK, &blocked, &previous_);
    }
    ~Deafness() { pthread_sigmask(SIG_SETMASK, &previous_, nullptr); }

  private:
    sigset_t previous_{};
  };
  const Deafness inherited;
  return std::thread{std::move(work)};
}

} // namespace invaders::platform
