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
  CHECK(contains(report(found), cure));
  found.sound_hangs = true;
  CHECK(contains(report(found), "does not answer\n\nFor"));
  found.locked_jack_folder = "/dev/shm/jack_db-7";
  CHECK(contains(report(found), "rm -r /dev/shm/jack_db-7"));
}

TEST_CASE("a diagnosis says what it found and what to change") {
  Diagnosis found;
  found.size = {70, 20};
  found.claims.name = "odd\x1b";
  const std::string text = report(found);
  for (const char* part :
       {"odd?", "70x20, too small", "80x23", "does not answer", "TRY THE KEYS", "SOUND OVER SSH"})
    CHECK(contains(text, part));
}
