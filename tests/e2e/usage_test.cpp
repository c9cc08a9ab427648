#include "rig/pty_client.hpp"
#include "support/catch.hpp"

#include <regex>

using namespace invaders::rig;

namespace {

bool is_one_line_about(const std::string& output, const std::string& topic) {
  UNSCOPED_INFO(output);
  return std::ranges::count(output, '\n') == 1 && output.contains(topic) &&
         !output.contains("\x1b");
}

} // namespace

TEST_CASE("wrong usage gets one line and status 2") {
  const Words arguments =
      GENERATE(Words{"--bogus"}, Words{"--volume", "101"}, Words{"--mode", "x"});
  const Outcome outcome = run(game_command(arguments));
  CHECK(outcome.status == 2);
  CHECK(is_one_line_about(outcome.output, arguments[0]));
}

TEST_CASE("with no terminal on either stream there is one line and status 1") {
  const std::string redirection = GENERATE(" </dev/null", " >/dev/null");
  PtyClient client{{.command = {"sh", "-c", game_command()[0] + redirection}}};
  CHECK(client.await_status() == 1);
  CHECK(is_one_line_about(client.transcript, "terminal"));
}

TEST_CASE("a TERM that can show nothing gets one line and status 1") {
  PtyClient client{{.environment = {{"TERM", GENERATE("", "dumb", "vt52")}}}};
  CHECK(client.await_status() == 1);
  CHECK(is_one_line_about(client.transcript, "TERM"));
  CHECK(is_empty(client.leftovers()));
}

TEST_CASE("--simulate needs no terminal and repeats itself") {
  const Outcome outcome = run(game_command({"--simulate", "900", "--seed", "7"}));
  CHECK(outcome.status == 0);
  CHECK(std::regex_match(
      outcome.output,
      std::regex{"mode=classic seed=7 ticks=900 score=\\d+ level=1 hash=[0-9a-f]{16}\n"}));
  CHECK(run(game_command({"--simulate", "900", "--seed", "7"})).output == outcome.output);
}

TEST_CASE("--diagnose reports the terminal and the link") {
  const bool releases = GENERATE(false, true);
  PtyClient client{{.command = game_command({"--diagnose"}),
                    .size = {100, 30},
                    .environment = {{"SSH_TTY", "x"}},
                    .traits = {.key_releases = releases},
                    .link = {200ms}}};
  CHECK(client.await_status() == 0);
  for (const char* part : {"100x30", "256", "half blocks", "Round trip:    2", "SOUND OVER SSH"})
    client.await(part);
  CHECK(client.shows(releases ? "Key releases:  yes" : "TRY THE KEYS"));
  CHECK(is_empty(client.leftovers()));
}

TEST_CASE("a multiplexer that grants only part of the keyboard protocol is known for what it is") {
  PtyClient client{{.command = game_command({"--diagnose", "--sound=off"}),
                    .traits = {.key_releases = true, .keyboard_flags = 1}}};
  client.await("Key releases:  no");
  client.await("to the multiplexer only");
  CHECK(client.await_status() == 0);
  CHECK(is_empty(client.leftovers()));
}
