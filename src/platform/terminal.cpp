#include "invaders/platform/terminal.hpp"

#include "invaders/platform/descriptor.hpp"

#include <atomic>
#include <cerrno>
#include <stdexcept>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace invaders::platform {
namespace {

using namespace std::chrono_literals;

/// Larger than any screen, and small enough that a nonsense size cannot exhaust memory.
constexpr render::GridSize largest_grid{1000, 500};

constexpr Duration farewell_write_limit = 200ms;

/// All that `give_back` needs, where a signal handler can reach it.
struct Borrowed {
  std::atomic<bool> held = false;
  termios settings{};
  int input_flags = 0;
  int output_flags = 0;
  std::array<char, 512> farewell{};
  std::size_t farewell_bytes = 0;
  Duration patience{};
  int answers_owed = 0;
};

Borrowed borrowed;

bool would_block() {
  return errno == EAGAIN || errno == EINTR;
}

/// Returns false once the deadline has passed.
bool await(Watch watch, Instant deadline) {
  wait_for({&watch, 1}, deadline);
  return now() < deadline;
}

bool write_all(std::string_view bytes, Instant deadline) {
  while (!bytes.empty()) {
    const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (written > 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (!would_block() || !await({STDOUT_FILENO, Watch::Until::Writable}, deadline)) {
      return false;
    }
  }
  return true;
}

/// Reads up to the end of `count` answers of the form CSI ? digits c. A byte at a time, so that
/// what the user types next is left for the shell.
void swallow_through_answers(int count, Instant deadline) {
  constexpr std::string_view opening = "\x1b[?";
  std::size_t matched = 0;
  while (count > 0 && await(Terminal::input_watch(), deadline)) {
    char byte = 0;
    const ssize_t result = read(STDIN_FILENO, &byte, 1);
    if (result < 0 && would_block()) continue;
    if (result <= 0) return;
    if (matched == opening.size()) {
      if ((byte >= '0' && byte <= '9') || byte == ';') continue;
      if (byte == 'c') --count;
      matched = 0;
    }
    if (byte != opening[matched]) matched = 0;
    if (byte == opening[matched]) ++matched;
  }
  if (count > 0) tcflush(STDIN_FILENO, TCIFLUSH);
}

} // namespace

void Terminal::require() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    throw std::runtime_error{"standard input and output must be a terminal (over SSH, use ssh -t)"};
  }
}

Terminal::Terminal(FlowControl flow_control) : flow_control_{flow_control} {
  take_over();
}

Terminal::~Terminal() {
  give_back();
}

void Terminal::take_over() {
  // In the background this stops the job until it has the terminal, and the settings are its own.
  tcdrain(STDIN_FILENO);
  if (!borrowed.held) {
    tcgetattr(STDIN_FILENO, &borrowed.settings);
    borrowed.input_flags = fcntl(STDIN_FILENO, F_GETFL);
    borrowed.output_flags = fcntl(STDOUT_FILENO, F_GETFL);
    borrowed.held = true;
    unsent_.clear();
  }
  termios raw = borrowed.settings;
  cfmakeraw(&raw);
  // A serial line keeps its framing.
  raw.c_cflag = borrowed.settings.c_cflag;
  if (flow_control_ == FlowControl::AsFound) raw.c_iflag |= borrowed.settings.c_iflag & IXON;
  tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  stop_blocking(STDIN_FILENO);
  stop_blocking(STDOUT_FILENO);
}

void Terminal::give_back() {
  if (!borrowed.held.exchange(false)) return;
  const std::string_view farewell{borrowed.farewell.data(), borrowed.farewell_bytes};
  bool sent = write_all(farewell, now() + farewell_write_limit);
  if (!sent) {
    // The terminal is not reading. Make room, so that it is put right whenever it does.
    tcflush(STDOUT_FILENO, TCOFLUSH);
    sent = write_all(farewell, now() + farewell_write_limit);
  }
  // Key releases and answers are still on their way, and would land in the shell. The answer to
  // one last question comes after them all.
  const Instant deadline = now() + borrowed.patience;
  const bool asked = sent && borrowed.patience > 0ms && write_all("\x1b[c", deadline);
  swallow_through_answers(borrowed.answers_owed + 1, asked ? deadline : Instant{});

  fcntl(STDOUT_FILENO, F_SETFL, borrowed.output_flags);
  fcntl(STDIN_FILENO, F_SETFL, borrowed.input_flags);
  tcsetattr(STDIN_FILENO, TCSANOW, &borrowed.settings);
}

void Terminal::set_farewell(std::string_view bytes) {
  borrowed.farewell_bytes = bytes.copy(borrowed.farewell.data(), borrowed.farewell.size());
}

void Terminal::set_patience(Duration patience, int answers_owed) {
  borrowed.patience = patience;
  borrowed.answers_owed = answers_owed;
}

void Terminal::send(std::string_view bytes, Instant now) {
  if (unsent_.empty()) last_progress_ = now;
  unsent_ += bytes;
  flush(now);
}

void Terminal::flush(Instant now) {
  if (unsent_.empty() || !borrowed.held) return;
  const ssize_t written = write(STDOUT_FILENO, unsent_.data(), unsent_.size());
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
  const ssize_t count = read(STDIN_FILENO, received_.data(), received_.size());
  if (count > 0) return std::string_view{received_.data(), static_cast<std::size_t>(count)};
  if (count < 0 && would_block()) return std::string_view{};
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

Watch Terminal::input_watch() {
  return {STDIN_FILENO};
}

Watch Terminal::output_watch() const {
  return {unsent_.empty() ? -1 : STDOUT_FILENO, Watch::Until::Writable};
}

} // namespace invaders::platform
