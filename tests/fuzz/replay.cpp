#include "invaders/store/replay.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace invaders::store;
  try {
    Replay replay = read_replay({data, size});
    // Whatever could be saved of it is a sound replay.
    const std::string saved = play_back(replay).recording.text();
    if (!play_back(read_replay(saved)).fault.empty()) std::abort();

    // No fuzzer guesses the checks, so the commands are also played without them.
    Recording unchecked{replay.header.info};
    for (const invaders::game::Commands commands : replay.commands)
      unchecked.step(commands);
  } catch (const FormatError&) {
    return 0;
  }
  return 0;
}
