#include "rig/process.hpp"

#include <csignal>
#include <fstream>
#include <sstream>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace invaders::rig {
namespace {

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words)
    pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

Words settings_for(Environment environment) {
  for (const char* name : {"PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"})
    environment.emplace(name, platform::environment(name));
  Words settings;
  for (const auto& [name, value] : environment) {
    if (!value.empty()) settings.push_back(std::string{name}.append("=").append(value));
  }
  return settings;
}

long figure_in(const std::string& path, const std::string& label) {
  const std::string text = "\n" + read_file(path);
  const std::size_t at = text.find("\n" + label);
  if (at == std::string::npos) throw std::runtime_error{"no " + label + " in " + path};
  return std::stol(text.substr(at + 1 + label.size()));
}

} // namespace

Words game_command(const Words& arguments) {
  Words command{platform::environment("INVADERS")};
  command.append_range(arguments);
  return command;
}

TemporaryFolder::TemporaryFolder() {
  // Short, because a socket's path has at most 108 bytes.
  std::string name = "/tmp/invaders-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error{"cannot make " + name};
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::path(const std::string& name) const {
  return name.empty() ? path_ : path_ / name;
}

Words tmux_command(const TemporaryFolder& folder, const std::string& command) {
  return {"tmux", "-S",  folder.path("tmux"),  "-f", "/dev/null", "new", command,
          ";",    "set", "destroy-unattached", "on"};
}

std::string read_file(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream{path}.rdbuf();
  return text.str();
}

void write_file(const std::string& path, std::string_view text) {
  std::filesystem::create_directories(std::filesystem::path{path}.parent_path());
  std::ofstream{path} << text;
}

Process::Process(const Words& command, const Environment& environment, int terminal,
                 const std::string& log) {
  Words arguments = command;
  Words settings = settings_for(environment);
  const std::vector<char*> argument_pointers = pointers_to(arguments);
  const std::vector<char*> setting_pointers = pointers_to(settings);
  id_ = fork(); // NOLINT(cppcoreguidelines-prefer-member-initializer): all allocation comes first
  if (id_ < 0) throw std::runtime_error{"cannot fork"};
  if (id_ > 0) return;

  setsid();
  const rlimit no_core{};
  setrlimit(RLIMIT_CORE, &no_core);
  if (terminal >= 0) ioctl(terminal, TIOCSCTTY, 0);
  dup2(terminal >= 0 ? terminal : open("/dev/null", O_RDONLY), STDIN_FILENO);
  dup2(terminal >= 0 ? terminal : open(log.c_str(), O_WRONLY | O_CREAT, 0600), STDOUT_FILENO);
  dup2(STDOUT_FILENO, STDERR_FILENO);
  closefrom(STDERR_FILENO + 1);
  execvpe(argument_pointers[0], argument_pointers.data(), setting_pointers.data());
  _exit(127);
}

Process::~Process() {
  if (status()) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const {
  if (!status_) kill(id_, number);
}

std::optional<int> Process::status() {
  int raw = 0;
  if (!status_ && waitpid(id_, &raw, WNOHANG) == id_)
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
  return status_;
}

Duration Process::processor_time() const {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &time) != 0)
    throw std::runtime_error{"the process has ended"};
  return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

long Process::figure(const std::string& file, const std::string& label) const {
  return figure_in("/proc/" + std::to_string(id_) + "/" + file, label);
}

long Process::wake_ups() const {
  long total = 0;
  for (const auto& thread :
       std::filesystem::directory_iterator{"/proc/" + std::to_string(id_) + "/task"})
    total += figure_in(thread.path() / "status", "voluntary_ctxt_switches:");
  return total;
}

Outcome run(const Words& command, const Environment& environment) {
  const TemporaryFolder scratch;
  Process process{command, environment, -1, scratch.path("log")};
  eventually([&] { return process.status().has_value(); }, 120s);
  return {process.status().value_or(-1), read_file(scratch.path("log"))};
}

} // namespace invaders::rig
