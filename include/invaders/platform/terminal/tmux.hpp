#pragma once

#include "invaders/display/terminal_facts.hpp"
#include "invaders/platform/posix/system.hpp"

#include <sys/types.h>

namespace invaders::platform {

/// Asks the tmux that the game runs in, if there is one, and never waits for its answer.
class Tmux : NonMovable {
public:
  /// The constructor waits briefly for a first answer.
  Tmux();
  ~Tmux();

  /// Asks again, unless it has just done so. Nothing tells a program that a client has attached.
  void ask_if_due(Instant now);

  [[nodiscard]] Watch watch() const { return {answer_pipe_.number()}; }
  void read();

  /// Nothing outside tmux, or until a client is attached.
  [[nodiscard]] const std::optional<display::TmuxClients>& clients() const { return clients_; }

private:
  std::string pane_;
  pid_t child_ = 0;
  Descriptor answer_pipe_;
  std::string answer_;
  bool is_first_answer_ = true;
  Instant next_question_at_;
  std::optional<display::TmuxClients> clients_;
};

} // namespace invaders::platform
