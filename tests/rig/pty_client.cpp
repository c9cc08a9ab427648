#include "rig/pty_client.hpp"
#include "invaders/render/viewport.hpp"

#include <cstring>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace invaders::rig {

PtyClient::PtyClient(const ClientSpec& spec)
    : screen{spec.size, spec.traits}, down{spec.link}, up{{spec.link.round_trip}},
      master_{posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK)} {
  grantpt(master_.number());
  unlockpt(master_.number());
  std::array<char, 64> slave_path{};
  ptsname_r(master_.number(), slave_path.data(), slave_path.size());
  slave_ = platform::Descriptor{open(slave_path.data(), O_RDWR | O_NOCTTY)};
  if (!slave_) throw std::runtime_error{"cannot open a pty"};
  set_size(spec.size);
  tcgetattr(slave_.number(), &original_);

  Environment environment = spec.environment;
  environment.emplace("TERM", "xterm-256color");
  environment.emplace("HOME", home_.path());
  started_at = now();
  process.emplace(spec.command, environment, slave_.number());
}

void PtyClient::set_size(render::GridSize size) {
  const winsize window{static_cast<unsigned short>(size.rows),
                       static_cast<unsigned short>(size.columns), 0, 0};
  ioctl(master_.number(), TIOCSWINSZ, &window);
}

void PtyClient::resize(render::GridSize size) {
  screen.resize(size);
  const std::size_t before = transcript.size();
  set_size(size);
  // Until the program has cleared it, the screen holds scraps that could pass for anything.
  if (!until([&] { return transcript.find("\x1b[2J", before) != std::string::npos; }) ||
      !until([&] { return !screen.is_mid_update(); })) {
    throw std::runtime_error{"the screen was not drawn again after a resize"};
  }
}

void PtyClient::hang_up() {
  master_ = platform::Descriptor{};
  slave_ = platform::Descriptor{};
}

void PtyClient::type(std::string_view bytes) {
  up.put(bytes, now());
  pump(now());
}

void PtyClient::pump(Instant deadline) {
  unsent_ += up.take(now());
  if (!unsent_.empty()) {
    const ssize_t written = write(master_.number(), unsent_.data(), unsent_.size());
    unsent_.erase(0, static_cast<std::size_t>(std::max<ssize_t>(0, written)));
  }
  std::array watches{
      platform::Watch{master_.number()},
      platform::Watch{unsent_.empty() ? -1 : master_.number(), platform::Watch::Until::Writable}};
  platform::wait_for(watches, std::min({deadline, down.next_arrival(), up.next_arrival()}));

  std::array<char, 4096> bytes{};

  for (bool more = watches[0].ready; more;) {
    const ssize_t count = read(master_.number(), bytes.data(), bytes.size());
    const std::string_view piece{bytes.data(),
                                 static_cast<std::size_t>(std::max<ssize_t>(0, count))};
    transcript += piece;
    down.put(piece, now());
    more = piece.size() > bytes.size() / 2;
  }
  const std::string arrived = down.take(now());
  if (arrived.empty()) return;
  up.put(screen.show(arrived), now());
  // A frame that may come in pieces is a synchronized update. A probe alone draws nothing.
  if (!screen.is_mid_update() && arrived != "\x1b[5n") ++frames;
  on_screen_change();
}

void PtyClient::pass(Duration time) {
  for (const Instant deadline = now() + time; now() < deadline;)
    pump(deadline);
}

bool PtyClient::until(const std::function<bool()>& done, Duration limit) {
  for (const Instant deadline = now() + limit; !done(); pump(std::min(deadline, now() + 5ms))) {
    if (now() >= deadline) return false;
  }
  return true;
}

void PtyClient::await(std::string_view text, Duration limit) {
  if (until([&] { return shows(text); }, limit)) return;
  throw std::runtime_error{"no '" + std::string{text} + "' on the screen:\n" + screen.text()};
}

void PtyClient::start_game() {
  await("QUIT");
  type(" ");
  await("LIVES");
  // A frame may come in pieces, and the foot of the title goes last.
  until([this] {
    return ship_position() > 0 && !shows("let go") && !shows("Silent") && !shows("HOST") &&
           !shows("fire");
  });
}

void PtyClient::score_once() {
  start_game();

  if (!shows("AUTO")) type("f");
  if (!until([this] { return hud("SCORE") > 0; }))
    throw std::runtime_error{"nothing was shot:\n" + screen.text()};
}

void PtyClient::resume_game() {
  await("RESUME");
  type(" ");
  await("CONTINUE");
}

bool PtyClient::await_quiet(Duration time) {
  std::size_t seen = transcript.size();
  Instant since = now();
  return until([&] {
    if (std::exchange(seen, transcript.size()) != transcript.size() ||
        down.next_arrival() != Instant::max())
      since = now();
    return now() - since >= time;
  });
}

int PtyClient::await_status(Duration limit) {
  until([this] { return process->status().has_value(); }, limit);
  pump(now());
  return process->status().value_or(-1);
}

bool PtyClient::shows(std::string_view text) const {
  return screen.text().contains(text);
}

long PtyClient::hud(std::string_view label) const {
  const std::string top = screen.row(0);
  const std::size_t at = top.find(label);
  if (at == std::string::npos) throw std::runtime_error{"no " + std::string{label} + " in: " + top};
  return std::stol(top.substr(at + label.size()));
}

int PtyClient::ship_position() const {
  const int row = render::Viewport{screen.size(), render::Glyphs::Half}.cells().bottom() - 1;
  std::pair longest{0, 0};
  for (int column = 0, length = 0; column < screen.size().columns; ++column) {
    length = screen.cell({column, row}).glyph == U' ' ? 0 : length + 1;
    if (length >= 3) longest = std::max(longest, {length, 2 * column + 2 - length});
  }
  return longest.second;
}

std::string PtyClient::leftovers() {
  await_quiet(100ms);
  std::string words = screen.leftovers();
  termios settings{};
  tcgetattr(slave_.number(), &settings);
  if (std::tie(settings.c_iflag, settings.c_oflag, settings.c_cflag, settings.c_lflag) !=
          std::tie(original_.c_iflag, original_.c_oflag, original_.c_cflag, original_.c_lflag) ||
      std::memcmp(settings.c_cc, original_.c_cc, sizeof settings.c_cc) != 0) {
    words += "termios; ";
  }
  if ((fcntl(slave_.number(), F_GETFL) & O_NONBLOCK) != 0) words += "O_NONBLOCK; ";

  // Half a line is not readable until line editing is off.
  termios raw = settings;
  cfmakeraw(&raw);
  tcsetattr(slave_.number(), TCSANOW, &raw);
  int stray = 0;
  ioctl(slave_.number(), FIONREAD, &stray);
  tcsetattr(slave_.number(), TCSANOW, &settings);
  return stray > 0 ? words + std::to_string(stray) + " stray bytes; " : words;
}

} // namespace invaders::rig
