#include "invaders/sound/route.hpp"
#include "invaders/sound/synthesizer.hpp"
#include "support/audio.hpp"
#include "support/catch.hpp"

#include <set>
#include <thread>

using namespace invaders;
using namespace invaders::sound;
using namespace std::chrono_literals;
using game::EventKind;
using test::Recording;

namespace {

struct Studio {
  explicit Studio(int rate_hz = 44'100) : synthesizer{channel, rate_hz} {
    tape.rate_hz = rate_hz;
    channel.set({.volume_percent = 100}, {});
    record(0.05).samples.clear();
  }

  Recording& record(double seconds) {
    std::array<float, 147> buffer{};
    for (const double end = tape.length() + seconds; tape.length() < end;) {
      synthesizer.render(buffer);
      tape.samples.append_range(buffer);
    }
    return tape;
  }

  Channel channel;
  Synthesizer synthesizer;
  Recording tape;
};

Recording sound_of(EventKind kind, double seconds, int value = 0) {
  Studio studio;
  studio.channel.send({.kind = kind, .value = value}, {});
  return studio.record(seconds);
}

} // namespace

TEST_CASE("the shot is a square wave that falls from 880 to 440 Hz in 0.1 s") {
  Studio studio{GENERATE(22'050, 48'000)};
  studio.channel.send({EventKind::ShotFired}, {});
  const Recording& shot = studio.record(0.2);
  for (const double time : {0.008, 0.05, 0.092})
    CHECK(near(shot.pitch(time - 0.008, 0.016, 300, 1200), 880 * std::exp2(-time / 0.1), 15));
  const double fundamental = shot.strength(622, 0.045, 0.01);
  CHECK(near(shot.strength(3 * 622, 0.045, 0.01) / fundamental, 1.0 / 3, 0.07));
  CHECK(shot.strength(2 * 622, 0.045, 0.01) / fundamental < 0.03);
}

TEST_CASE("the march has four descending bass notes") {
  double previous_hz = 120;
  for (int note = 0; note < 4; ++note) {
    const double hz = sound_of(EventKind::MarchBeat, 0.12, note).pitch(0, 0.12, 50, 200);
    CHECK(hz < previous_hz * 0.95);
    previous_hz = hz;
  }
}

TEST_CASE("the wail and the blips fall, and the fanfare rises") {
  const Recording wail = sound_of(EventKind::ShipHit, 1);
  CHECK(wail.pitch(0.2, 0.05, 60, 900) > 3 * wail.pitch(0.8, 0.05, 60, 900));
  const Recording blips = sound_of(EventKind::UfoKilled, 0.6);
  CHECK(blips.onsets(0.004).size() == 7);
  CHECK(blips.pitch(0, 0.04, 400, 2000) > 2 * blips.pitch(0.38, 0.04, 400, 2000));
  const Recording fanfare = sound_of(EventKind::LevelCleared, 1.1);
  CHECK(fanfare.pitch(0.95, 0.05, 300, 1500) > 2 * fanfare.pitch(0.17, 0.05, 300, 1500));
}

TEST_CASE("every sound rises from silence and dies away to it") {
  for (auto kind = EventKind{}; kind <= EventKind::GameOver;
       kind = static_cast<EventKind>(static_cast<int>(kind) + 1)) {
    if (kind == EventKind::BunkerHit) continue;
    const Recording sound = sound_of(kind, 3);
    const auto is_sound = [](float sample) { return sample != 0; };
    CHECK(near(sound.peak(), 0.4, 0.3));
    CHECK(std::fabs(*std::ranges::find_if(sound.samples, is_sound)) < 0.01F);
    CHECK(std::fabs(std::ranges::find_last_if(sound.samples, is_sound).front()) < 0.001F);
  }
}

TEST_CASE("the UFO warbles for as long as it flies, and neither it nor muting clicks") {
  Studio studio;
  studio.channel.set({.volume_percent = 100, .ufo = true}, {});
  const Recording& tape = studio.record(3);
  CHECK(tape.pitch(2.03, 0.02, 600, 1500) > 1.3 * tape.pitch(2.105, 0.02, 600, 1500));
  const bool mute = GENERATE(false, true);
  studio.channel.set(mute ? Ambience{.ufo = true} : Ambience{.volume_percent = 100}, {});
  CHECK(studio.record(0.3).peak(3.1) == 0);
  CHECK(tape.strength(6000, 2.995, 0.01) < 1e-4);
}

TEST_CASE("square and saw waves are band-limited") {
  Oscillator square;
  Oscillator saw;
  Recording squares;
  Recording saws;
  for (int index = 0; index < 8192; ++index) {
    squares.samples.push_back(square.next<Wave::Square>(1900.0F / 44'100));
    saws.samples.push_back(saw.next<Wave::Saw>(1900.0F / 44'100));
  }
  // The 23rd overtone would fold back to 400 Hz at 1/23 of the fundamental.
  CHECK(squares.strength(400, 0, 1) < squares.strength(1900, 0, 1) / 1000);
  CHECK(saws.strength(400, 0, 1) < saws.strength(1900, 0, 1) / 1000);
}

TEST_CASE("no pile of sounds clips") {
  Studio studio;
  for (int count = 0; count < 200; ++count)
    studio.channel.send({count % 2 == 0 ? EventKind::ShipHit : EventKind::AlienKilled}, {});
  CHECK(near(studio.record(0.3).peak(), 0.9, 0.09));
}

TEST_CASE("half the volume is a quarter of the amplitude") {
  Studio studio;
  studio.channel.set({.volume_percent = 50}, {});
  studio.record(0.05);
  studio.channel.send({EventKind::MarchBeat}, {});
  CHECK(near(studio.record(0.1).peak() / sound_of(EventKind::MarchBeat, 0.1).peak(), 0.25, 0.01));
}

TEST_CASE("sounds that a stalled device missed are not played late") {
  Studio studio;
  studio.channel.send({EventKind::ShipHit}, {});
  studio.channel.set({.volume_percent = 100}, Instant{1s});
  CHECK(studio.record(0.1).peak() == 0);
}

TEST_CASE("the ring hands everything to another thread in order, and drops when full") {
  Ring<int, 256> ring;
  constexpr int count = 20'000;
  std::thread producer{[&] {
    for (int next = 0; next < count;) {
      if (ring.push(next))
        ++next;
      else
        std::this_thread::yield();
    }
  }};
  int in_order = 0;
  for (int expected = 0; expected < count;) {
    if (const auto item = ring.pop())
      in_order += *item == expected++ ? 1 : 0;
    else
      std::this_thread::yield();
  }
  producer.join();
  CHECK(in_order == count);
  for (int item = 0; item < 256; ++item)
    ring.push(item);
  CHECK_FALSE(ring.push(-1));
  CHECK(ring.pop() == 0);
}

TEST_CASE("a remote player never hears the server's speakers unless they ask") {
  CHECK(choose_route(Setting::Auto, false, "") == Route::Default);
  CHECK_FALSE(choose_route(Setting::Auto, true, ""));
  CHECK_FALSE(choose_route(Setting::Auto, true, "unix:/run/user/1000/pulse/native"));
  CHECK(choose_route(Setting::Auto, true, "tcp:127.0.0.1:24713") == Route::Forwarded);
  CHECK(choose_route(Setting::On, true, "") == Route::Default);
  CHECK_FALSE(choose_route(Setting::Off, false, ""));
}

TEST_CASE("each power-up has a sound of its own") {
  std::set<double> pitches;
  for (int boost = 0; boost < 3; ++boost)
    pitches.insert(std::round(
        std::log2(sound_of(EventKind::PowerUpCaught, 0.3, boost).pitch(0.2, 0.05, 100, 2000)) * 3));
  CHECK(pitches.size() == 3);
}
