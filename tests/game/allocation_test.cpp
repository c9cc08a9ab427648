#include "invaders/bot/expert.hpp"
#include "invaders/game/match.hpp"
#include "invaders/sound/synthesizer.hpp"
#include "support/catch.hpp"

#include <cstdlib>
#include <new>

namespace {

thread_local long allocations = 0;

template <class Work>
long allocations_in(Work work) {
  const long before = allocations;
  work();
  return allocations - before;
}

} // namespace

// These stand in for the standard ones throughout the unit tests.
// NOLINTBEGIN(cppcoreguidelines-no-malloc)
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  ++allocations;
  return std::malloc(size + 1);
}

void* operator new(std::size_t size) {
  void* memory = operator new(size, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc{};
  return memory;
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
  std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc)

using namespace invaders;

TEST_CASE("neither a tick nor the callback's work allocates, in a whole game of any mode") {
  REQUIRE(allocations_in([] { operator delete(operator new(1)); }) == 1);
  game::Match match{{.mode = GENERATE(from_range(game::all_modes)), .seed = 1, .players = 2}};
  bot::Expert expert;
  sound::Channel channel;
  sound::Synthesizer synthesizer{channel, 8000};
  std::array<float, 64> buffer{};
  CHECK(allocations_in([&] {
          for (LoopLimit limit; limit(!match.is_over());) {
            for (const game::Event& event : match.step(expert.play(match.current())))
              channel.send(event, {});
            channel.set({100, match.current().ufo.has_value(),
                         static_cast<std::uint8_t>(sound::tension_of(match.current()))},
                        {});
            synthesizer.render(buffer);
          }
        }) == 0);
}
