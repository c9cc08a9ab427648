#pragma once

#include "invaders/bot/expert.hpp"
#include "invaders/store/replay.hpp"

namespace invaders::test {

/// A game by a bot that never lapses, which in arcade goes on for as long as is wanted.
inline store::Recording perfect_game(const store::GameInfo& info, game::Ticks ticks) {
  store::Recording recording{info};
  bot::Expert expert{bot::Expert::Attention::Perfect};
  while (recording.match().tick() < ticks && !recording.is_over())
    recording.step(expert.play(recording.match().current()));
  return recording;
}

inline std::string replaced(std::string text, std::string_view old_part,
                            std::string_view new_part) {
  for (std::size_t at = 0; (at = text.find(old_part, at)) != std::string::npos;
       at += new_part.size())
    text.replace(at, old_part.size(), new_part);
  return text;
}

/// As a Windows editor might leave it.
inline std::string untidied(const std::string& text) {
  return "\xEF\xBB\xBF" + replaced(text, "\n", " \r\n\r\n");
}

} // namespace invaders::test
