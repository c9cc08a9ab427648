#include "bench/bench.hpp"

#include <algorithm>
#include <iostream>
#include <print>

int main(int argc, char** argv) {
  using namespace invaders::bench;
  const std::vector<std::pair<std::string, void (*)()>> parts{
      {"start", start_and_end}, {"simulation", simulation}, {"difficulty", difficulty},
      {"campaign", campaign},   {"pairs", pairs},           {"steering", steering},
      {"audio", audio},         {"listen", listening},      {"together", together},
      {"peer", peer},           {"glyphs", glyphs},         {"sizes", sizes},
      {"links", links},         {"ssh", ssh_links},         {"replays", replays},
      {"hosting", hosting},     {"worlds", worlds},         {"club", club}};
  const Words wanted{argv + 1, argv + argc};
  try {
    invaders::platform::use_utf8();
    if (wanted.size() == 2 && wanted[0].starts_with("--play-")) {
      (wanted[0] == "--play-nothing" ? play_nothing : play_one_ship)(std::stoi(wanted[1]));
      return 0;
    }
    for (const std::string& name : wanted) {
      if (std::ranges::none_of(parts, [&](const auto& part) { return part.first == name; })) {
        throw std::runtime_error{"no part named " + name};
      }
    }
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    for (const auto& [name, measure] : parts) {
      if (!wanted.empty() && !std::ranges::contains(wanted, name)) continue;
      std::println("\n## {}", name);
      measure();
    }
  } catch (const std::exception& error) {
    std::cerr << "bench: " << error.what() << '\n';
    return 1;
  }
}
