#include "invaders/platform/terminal/terminal.hpp"

#include "invaders/platform/posix/descriptor.hpp"

#include <atomic>
#include <cerrno>
#include <stdexcept>
#include <system_error>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace invaders::platform {
namespace {

using namespace std::chrono_literals;

/// Larger than any screen, and small enough that a nonsense size cannot exhaust memory.
constexpr render::GridSize largest_grid{1000, 500};

constexpr Duration restore_write_timeout = 200ms;

/// All that `restore` needs, where a signal handler can reach it.
struct SavedState {
  std::atomic<bool> held = false;
  termios settings{};
  int input = -1;
  int output = -1;
  std::array<char, 512> restore_bytes{};
  std::size_t restore_length = 0;
  display::ExpectedInput expected;
};

SavedState saved;

bool would_block() {
  return errno == EAGAIN || errno == EINTR;
}

/// Returns false if the deadline comes first.
bool await(Watch watch, Instant deadline) {
  while (!watch.ready && now() < deadline)
    wait_for({&watch, 1}, deadline);
  return watch.ready;
}

bool write_all(std::string_view bytes, Instant deadline) {
  while (!bytes.empty()) {
    const ssize_t written = write(saved.output, bytes.data(), bytes.size());
    if (written > 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (!would_block() || !await({saved.output, Watch::Until::Writable}, deadline)) {
      return false;
    }
  }
  return true;
}

/// Reads up to the end of the expected answers. A byte at a time, so that what the user types next
/// is left for the shell.
void swallow_answers(display::ExpectedInput left, Instant deadline) {
  bool in_sequence = false;
  while ((left.statuses > 0 || left.attributes > 0) && await({saved.input}, deadline)) {
    char byte = 0;
    const ssize_t result = read(saved.input, &byte, 1);
    if (result < 0 && would_block()) continue;
    if (result <= 0) return;
    if (in_sequence && byte == 'n') --left.statuses;
    if (in_sequence && byte == 'c') --left.attributes;
    // The answer to CSI > c ends in 'c' too, and is not counted.
    in_sequence = byte == '\x1b' ||
                  (in_sequence && (byte == '[' || (byte >= '0' && byte <= '?' && byte != '>')));
  }
}

/// Opens a stream's terminal anew, because O_NONBLOCK on the stream itself would reach every job
/// that shares it. After `su` only /dev/tty may be allowed; with neither, the stream may block.
Descriptor reopen(int stream) {
  constexpr int flags = O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC;
  Descriptor own{open(terminal_path(stream).c_str(), flags)};
  if (!own && tcgetpgrp(stream) >= 0) own = Descriptor{open("/dev/tty", flags)};
  if (!own) own = Descriptor{fcntl(stream, F_DUPFD_CLOEXEC, 0)};
  if (!own) throw std::system_error{errno, std::generic_category(), "cannot open the terminal"};
  return own;
}

} // namespace

void Terminal::require() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    throw std::runtime_error{"standard input and output must be a terminal (over SSH, use ssh -t)"};
  }
}

Terminal::Terminal(FlowControl flow_control)
    : flow_control_{flow_control}, input_{reopen(STDIN_FILENO)}, output_{reopen(STDOUT_FILENO)} {
  saved.input = input_.number();
  saved.output = output_.number();
}

Terminal::~Terminal() {
  restore();
}

bool Terminal::is_in_foreground() {
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);
  return foreground <= 0 || foreground == getpgrp();
}

void Terminal::await_foreground() {
  // tcdrain changes nothing, but POSIX has it raise SIGTTOU in the background.
  if (!is_in_foreground()) tcdrain(STDIN_FILENO);
}

void Terminal::acquire() {
  if (!saved.held) {
    tcgetattr(STDIN_FILENO, &saved.settings);
    saved.held = true;
    unsent_.clear();
  }
  termios raw = saved.settings;
  cfmakeraw(&raw);
  // A serial line keeps its framing.
  raw.c_cflag = saved.settings.c_cflag;
  if (flow_control_ == FlowControl::AsFound) raw.c_iflag |= saved.settings.c_iflag & IXON;
  tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

void Terminal::restore() {
  if (!saved.held.exchange(false)) return;
  const std::string_view restore_bytes{saved.restore_bytes.data(), saved.restore_length};
  bool sent = write_all(restore_bytes, now() + restore_write_timeout);
  // After a SIGSTOP the shell has the terminal, and has put its own settings back.
  if (!is_in_foreground()) return;
  if (!sent) {
    // The terminal is not reading. Drop its queue, so that the restore bytes fit.
    tcflush(STDOUT_FILENO, TCOFLUSH);
    sent = write_all(restore_bytes, now() + restore_write_timeout);
  }
  display::ExpectedInput left = saved.expected;
  const Instant deadline = std::min(now() + left.timeout, left.not_after);
  if (sent && left.unknown && now() < deadline && write_all("\x1b[c", deadline)) ++left.attributes;
  if (sent) swallow_answers(left, deadline);
  tcsetattr(STDIN_FILENO, TCSANOW, &saved.settings);
}

void Terminal::set_restore_bytes(std::string_view bytes) {
  saved.restore_length = bytes.copy(saved.restore_bytes.data(), saved.restore_bytes.size());
}

void Terminal::set_expected(const display::ExpectedInput& expected) {
  saved.expected = expected;
}

void Terminal::send(std::string_view bytes, Instant now) {
  if (unsent_.empty()) last_progress_ = now;
  unsent_ += bytes;
  flush(now);
}

void Terminal::flush(Instant now) {
  if (unsent_.empty() || !saved.held) return;
  const ssize_t written = write(output_.number(), unsent_.data(), unsent_.size());
  if (written > 0) {
    unsent_.erase(0, static_cast<std::size_t>(written));
    last_progress_ = now;
  } else if (!would_block()) {
    unsent_.clear(); // A hang-up, which `receive` reports.
  }
}

std::optional<Instant> Terminal::blocked_since() const {
  return unsent_.empty() ? std::nullopt : std::optional{last_progress_};
}

std::optional<std::string_view> Terminal::receive() {
  const ssize_t count = read(input_.number(), received_.data(), received_.size());
  if (count > 0) return std::string_view{received_.data(), static_cast<std::size_t>(count)};
  if (count < 0 && (would_block() || !is_in_foreground())) return std::string_view{};
  return std::nullopt;
}

render::GridSize Terminal::size() {
  winsize window{};
  // A serial line has no size of its own.
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0 || window.ws_row == 0) {
    return {80, 24};
  }
  return {std::min<int>(window.ws_col, largest_grid.columns),
          std::min<int>(window.ws_row, largest_grid.rows)};
}

Watch Terminal::output_watch() const {
  return {unsent_.empty() ? -1 : output_.number(), Watch::Until::Writable};
}

} // namespace invaders::platform
