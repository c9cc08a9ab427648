#include "invaders/platform/posix/signals.hpp"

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
std::atomic<int> ending_signal{0};
std::atomic<void (*)()> crash_cleanup{nullptr};

/// An overflowed stack leaves the handler no room of its own.
std::array<char, std::size_t{64} * 1024> crash_stack;

Signal::Meaning meaning_of(int number) {
  using enum Signal::Meaning;
  switch (number) {
  case SIGTSTP: return Suspend;
  case SIGCONT: return Continued;
  case SIGWINCH: return Resized;
  default: return End;
  }
}

void pass_to_loop(int number) {
  const int saved_errno = errno;
  if (meaning_of(number) == Signal::Meaning::End) ending_signal = number;
  const auto byte = static_cast<unsigned char>(number);
  [[maybe_unused]] const ssize_t written = write(signal_pipe, &byte, 1);
  errno = saved_errno;
}

void crash(int number) {
  crash_cleanup.load()();
  die_by(number);
}

} // namespace

Signals::Signals(void (*cleanup)()) {
  stop_blocking(pipe_.writer.number());
  signal_pipe = pipe_.writer.number();
  crash_cleanup = cleanup;
  stack_t stack{};
  stack.ss_sp = crash_stack.data();
  stack.ss_size = crash_stack.size();
  sigaltstack(&stack, nullptr);

  for (const int number : loop_signals)
    handle(number, pass_to_loop, SA_RESTART);
  for (const int number : crash_signals)
    handle(number, crash, SA_ONSTACK);
  // A read that a SIGSTOP has put off until the job is in the background must fail, not stop it.
  handle(SIGTTIN, SIG_IGN, 0);
  handle(SIGPIPE, SIG_IGN, 0);
  handle(SIGXFSZ, SIG_IGN, 0);
}

Signals::~Signals() {
  swap_handlers();
}

void Signals::swap_handlers() {
  for (Replaced& replaced : replaced_) {
    const struct sigaction next = replaced.action;
    sigaction(replaced.number, &next, &replaced.action);
  }
}

void Signals::handle(int number, void (*handler)(int), int flags) {
  struct sigaction action{};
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
  const int first = ending_signal != 0 ? ending_signal.load() : number;
  return Signal{meaning_of(first), first};
}

void Signals::suspend_job() {
  // A parent that hands the signal down ignored would never notice the stop.
  struct sigaction action{};
  sigaction(SIGTSTP, nullptr, &action);
  // With no shell to continue the job, the system discards SIGTSTP; SIGSTOP would hang it.
  if (action.sa_handler != SIG_IGN) kill(0, SIGTSTP);
}

void Signals::with_original_handlers(void (*work)()) {
  swap_handlers();
  if (ending_signal == 0) work();
  swap_handlers();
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

std::thread start_thread_without_signals(std::function<void()> work) {
  class BlockedSignals : NonMovable {
  public:
    BlockedSignals() {
      sigset_t blocked;
      sigfillset(&blocked);
      for (const int number : crash_signals)
        sigdelset(&blocked, number);
      pthread_sigmask(SIG_BLOCK, &blocked, &previous_);
    }
    ~BlockedSignals() { pthread_sigmask(SIG_SETMASK, &previous_, nullptr); }

  private:
    sigset_t previous_{};
  };
  const BlockedSignals inherited;
  return std::thread{std::move(work)};
}

} // namespace invaders::platform
