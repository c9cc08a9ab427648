#include "invaders/app/diagnosis.hpp"
#include "support/catch.hpp"

using namespace invaders;
using namespace invaders::app;

TEST_CASE("a diagnosis names the true cause of silence") {
  Diagnosis found;
  found.route = sound::Route::Forwarded;
  const auto [complaint, cure] = GENERATE(
      std::pair{"Unable to connect: Protocol error", "enable-shm=no"},
      std::pair{"Unable to connect: Connection refused", "ssh -R tunnel"},
      std::pair{"Unable to connect: Access denied", "cookie"}, std::pair{"", "libasound2-plugins"});
  found.sound_complaints = complaint;
  CHECK(report(found).contains(cure));
  found.sound_hangs = true;
  CHECK(report(found).contains("does not answer\n\nFor"));
  found.locked_jack_folder = "/dev/shm/jack_db-7";
  CHECK(report(found).contains("rm -r /dev/shm/jack_db-7"));
}

TEST_CASE("a diagnosis says what it found and what to change") {
  Diagnosis found;
  found.size = {70, 20};
  found.claims.name = "odd\x1b";
  const std::string text = report(found);
  for (const char* part :
       {"odd?", "70x20, too small", "80x23", "does not answer", "TRY THE KEYS", "SOUND OVER SSH"})
    CHECK(text.contains(part));
}

TEST_CASE(
    "OpenSSH's beat is told from a plain link, and from a terminal that answers once a frame") {
  using namespace std::chrono_literals;
  const auto every = [](Duration gap) {
    std::vector<Instant> arrivals;
    for (Instant time; time < Instant{360ms}; time += gap)
      arrivals.push_back(time);
    return app::comes_on_ssh_beat(arrivals);
  };
  CHECK((every(18ms) && every(22ms)));
  CHECK_FALSE((every(6ms) || every(16'667us) || every(33ms) || app::comes_on_ssh_beat({})));
  app::Diagnosis diagnosis;
  CHECK_FALSE(report(diagnosis).contains("ObscureKeystrokeTiming=no"));
  diagnosis.has_ssh_beat = true;
  CHECK(report(diagnosis).contains("ObscureKeystrokeTiming=no"));
}
