#include "invaders/game/rules.hpp"
#include "invaders/sound/music.hpp"
#include "support/audio.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace invaders;
using sound::Music;
using test::Recording;

namespace {

constexpr int music_rate_hz = 22'050;

Recording listen(Music& music, int tension, int seconds, std::size_t variation = 0) {
  Recording tape{std::vector<float>(static_cast<std::size_t>(seconds * music_rate_hz)),
                 music_rate_hz};
  music.add_to(tape.samples, tension, variation);
  return tape;
}

/// When the tune's second note, a D, takes over from the opening G.
double second_note_at(int tension) {
  Music music{music_rate_hz};
  const Recording tape = listen(music, tension, 2);
  int hundredths = 0;
  while (hundredths < 150 && tape.strength(587.3, hundredths / 100.0, 0.04) < 0.02)
    ++hundredths;
  return hundredths / 100.0;
}

} // namespace

TEST_CASE("the music quickens with the tension") {
  CHECK(near(second_note_at(1), 0.85, 0.04));
  CHECK(near(second_note_at(100), 0.55, 0.04));
}

TEST_CASE("at its fullest the music stays under the effects, and it stops when told") {
  Music music{music_rate_hz};
  // A shot, the softest sound of play, peaks at 0.17.
  CHECK(near(listen(music, 100, 13, GENERATE(0U, 1U, 2U, 3U)).peak(), 0.12, 0.05));
  CHECK(listen(music, 0, 1).peak(0.1) == 0);
}

TEST_CASE("swarm and remix have music, whose tension rises as the aliens come down") {
  for (const game::Mode mode : game::all_modes) {
    game::State state = test::at_level({mode}, 1);
    const int at_first = sound::tension_of(state);
    state.formations[0].origin.y += game::units(520) - state.formations[0].bounds().bottom;
    const bool has_music = mode == game::Mode::Swarm || mode == game::Mode::Remix;
    CHECK((at_first > 0) == has_music);
    CHECK((sound::tension_of(state) > at_first + 25) == has_music);
  }
}

TEST_CASE("each world's music opens on its own note") {
  constexpr std::array openings_hz{392.0, 784.0, 1174.7, 196.0};
  for (std::size_t variation = 0; variation < openings_hz.size(); ++variation) {
    Music music{music_rate_hz};
    CHECK(listen(music, 1, 1, variation).strength(openings_hz[variation], 0.03, 0.15) > 0.015);
  }
}
