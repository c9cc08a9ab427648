
#include "invaders/play/session.hpp"
#include "support/fake_network.hpp"

#include <cstdlib>

namespace {

using namespace invaders;
using namespace std::chrono_literals;

const store::GameInfo info{
    .setup = {.players = 2, .together = true}, .id = 1, .name = "ada", .accounts = {{1000, 0}}};

/// Gives a session the input from its other end, a few bytes in each tick. `start` takes it past
/// the handshake, which no fuzzer would guess.
void feed(play::Entry entry, const std::string& start, std::string_view input) {
  const auto folder = std::make_shared<test::FakeFolder>();
  test::FakeNetwork network{folder};
  const live::ListenerPointer listener =
      entry == play::Entry::Lead ? nullptr : network.listen(to_hex(info.id), live::Claim::Always);
  auto source = std::make_unique<play::Session>(network, info, entry, "ada", play::bot_source());
  play::Session& session = *source;
  play::Game game{store::Recording{info}, std::move(source), game::ticks_per_second};
  Instant now{1h};
  session.exchange(game, {}, now);
  const live::ConnectionPointer other_end =
      listener ? listener->accepted.at(0) : network.connect(to_hex(info.id));
  other_end->unsent = start;
  do {
    folder->deliver();
    session.exchange(game, {}, now += 100ms);
    other_end->unsent = input.substr(0, 23);
    input.remove_prefix(other_end->unsent.size());
  } while (!other_end->unsent.empty());
  // Nothing that a follower sends can cost a leader its game.
  if (entry == play::Entry::Lead && !session.leads()) std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view input{data, size};
  const std::string greeting = to_text(live::Greeting{});
  feed(play::Entry::Lead, "", input);
  feed(play::Entry::Lead, greeting + to_text(live::Hello{live::Role::Play, "bo"}), input);
  feed(play::Entry::Join, greeting, input);
  feed(play::Entry::Join, greeting + to_text(live::GameSoFar{0, store::Recording{info}.text()}),
       input);
  try {
    std::string bytes{input};
    for (const live::Message& message : live::take_messages(bytes, size)) {
      std::string again = to_text(message);
      if (live::take_messages(again, size).size() != 1) std::abort();
    }
  } catch (const live::LiveError&) {
    return 0;
  }
  return 0;
}
