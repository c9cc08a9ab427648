#include "bench/bench.hpp"

#include <unistd.h>

namespace invaders::bench {

void play_nothing(int frames_per_second) {
  termios raw{};
  tcgetattr(STDIN_FILENO, &raw);
  cfmakeraw(&raw);
  tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  const std::string frame = "\rnothing" + std::string(60, ' ');
  std::array<char, 64> keys{};
  for (Instant next_frame = now();;) {
    platform::Watch input{STDIN_FILENO};
    platform::wait_for({&input, 1}, next_frame);
    if (input.ready && read(STDIN_FILENO, keys.data(), keys.size()) <= 0) return;
    if (now() < next_frame) continue;
    if (write(STDOUT_FILENO, frame.data(), frame.size()) < 0) return;
    next_frame += Duration{1s} / frames_per_second;
  }
}

} // namespace invaders::bench
