#include "invaders/platform/terminal/tmux.hpp"

#include "invaders/base/text.hpp"

#include <array>
#include <csignal>
#include <vector>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ; // NOLINT(readability-redundant-declaration): only glibc declares it

namespace invaders::platform {
namespace {

using namespace std::chrono_literals;

constexpr Duration first_answer_timeout = 200ms;
constexpr Duration question_interval = 3s;

/// Runs a program with no shell, and returns its id, or 0 if it cannot be run.
pid_t spawn(std::vector<std::string> words, const Descriptor& output) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words)
    arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_adddup2(&actions, output.number(), stream);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error == 0 ? child : 0;
}

} // namespace

Tmux::Tmux() : pane_{environment("TMUX").empty() ? "" : environment("TMUX_PANE")} {
  ask_if_due(now());
  for (const Instant deadline = now() + first_answer_timeout; answer_pipe_ && now() < deadline;) {
    Watch answer = watch();
    wait_for({&answer, 1}, deadline);
    read();
  }
}

Tmux::~Tmux() {
  if (child_ != 0 && kill(child_, SIGKILL) == 0) waitpid(child_, nullptr, 0);
}

void Tmux::ask_if_due(Instant now) {
  if (pane_.empty() || answer_pipe_ || now < next_question_at_) return;
  next_question_at_ = now + question_interval;
  Pipe pipe;
  // At each attach, tmux copies SSH_CONNECTION from the client into the session's environment.
  child_ = spawn({"tmux", "display-message", "-p", "-t", pane_, "#{pane_tty}", ";", "list-clients",
                  "-t", pane_, "-F",
                  "#{client_utf8} #{?SSH_CONNECTION,1,0} #{client_termtype} #{client_termname}"},
                 pipe.writer);
  if (child_ == 0) return pane_.clear();
  answer_pipe_ = std::move(pipe.reader);
  answer_.clear();
}

void Tmux::read() {
  std::array<char, 512> bytes{};
  const ssize_t count = ::read(answer_pipe_.number(), bytes.data(), bytes.size());
  if (count > 0) answer_.append(bytes.data(), static_cast<std::size_t>(count));
  if (count != 0) return;
  answer_pipe_ = Descriptor{};
  waitpid(std::exchange(child_, 0), nullptr, 0);

  // A terminal that was started from inside tmux inherits its variables.
  Lines lines{answer_};
  if (lines.next() != terminal_path(STDOUT_FILENO)) return pane_.clear();
  std::optional<display::TmuxClients> found;
  while (std::optional<std::string_view> line = lines.next()) {
    if (!found) found.emplace();
    if (take_word(*line) != "1") found->take_utf8 = false;
    found->over_ssh = take_word(*line) == "1";
    found->name = *line;
    if (line->starts_with("XTerm")) found->include_xterm = true;
  }
  if (found) clients_ = found;
  // A client that has just attached may not have named its terminal yet.
  if (std::exchange(is_first_answer_, false)) next_question_at_ = now() + first_answer_timeout;
}

} // namespace invaders::platform
