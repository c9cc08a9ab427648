#include "bench/bench.hpp"

#include <unistd.h>

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace invaders::bench {
namespace {

void read_keys_and_draw(int frames_per_second, const std::function<void(int frame)>& draw) {
  termios settings{};
  tcgetattr(STDIN_FILENO, &settings);
  cfmakeraw(&settings);
  tcsetattr(STDIN_FILENO, TCSANOW, &settings);
  std::array<char, 64> keys{};
  int frame = 0;
  for (Instant next_frame = now();;) {
    platform::Watch input{STDIN_FILENO};
    platform::wait_for({&input, 1}, next_frame);
    if (input.ready && read(STDIN_FILENO, keys.data(), keys.size()) <= 0) return;
    if (now() < next_frame) continue;
    draw(frame++);
    next_frame += Duration{1s} / frames_per_second;
  }
}

} // namespace

void play_nothing(int frames_per_second) {
  const std::string text = "\rready" + std::string(60, ' ');
  read_keys_and_draw(frames_per_second, [&](int) {
    if (write(STDOUT_FILENO, text.data(), text.size()) < 0) std::_Exit(EXIT_FAILURE);
  });
}

void play_one_ship(int frames_per_second) {
  initscr();
  start_color();
  use_default_colors();
  init_pair(1, 51, -1);
  typeahead(-1);
  leaveok(stdscr, true);
  mvaddstr(0, 0, "ready");
  // No two rows are alike, or ncurses would move the shot by scrolling.
  for (int row = 1; row < 21; ++row)
    mvaddstr(row, row, ".");
  // As in the game: until it has been left and entered again, ncurses writes a frame in pieces.
  refresh();
  endwin();
  // The lean game has no colour.
  color_set(frames_per_second == 60 ? 1 : 0, nullptr);
  read_keys_and_draw(frames_per_second, [](int frame) {
    const int column = 20 + std::abs(frame / 2 % 40 - 20);
    mvaddwstr(21, column, L"   ▄   ");
    mvaddwstr(22, column, L" █████ ");
    mvaddwstr(20 - (frame + 19) % 20, 40, L" ");
    mvaddwstr(20 - frame % 20, 40, L"█");
    refresh();
  });
}

} // namespace invaders::bench
