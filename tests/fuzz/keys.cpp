#include "invaders/input/bindings.hpp"
#include "invaders/input/parser.hpp"

#include <clocale>
#include <cstdlib>
#include <tuple>

// Each read is a byte for its length, a byte for the time before it, and then its own bytes.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace invaders;
  std::setlocale(LC_CTYPE, "C.UTF-8");
  input::Parser parser;
  const input::Bindings bindings;
  std::vector<input::Event> events;
  Instant now;
  for (std::string_view rest{data, size}; rest.size() >= 2;) {
    now += std::chrono::milliseconds{5 * static_cast<unsigned char>(rest[1])};
    const std::string_view bytes = rest.substr(2, static_cast<unsigned char>(rest[0]));
    rest.remove_prefix(2 + bytes.size());
    parser.feed(bytes, now, events);
  }
  for (const input::Event& event : events) {
    if (const auto* key = std::get_if<input::Key>(&event)) std::ignore = bindings.action_of(*key);
  }
  // Whatever came before, Ctrl-C gets through in the end.
  parser.feed("", now + input::Parser::sequence_timeout, events);
  events.clear();
  parser.feed("\x03", now + input::Parser::sequence_timeout, events);
  if (events != std::vector<input::Event>{input::Key{3}}) std::abort();
  return 0;
}
