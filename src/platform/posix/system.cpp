#include "invaders/platform/posix/system.hpp"

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <random>
#include <stdexcept>
#include <vector>

#include <fcntl.h>
#include <pwd.h>
#include <sys/select.h>
#include <unistd.h>

namespace invaders::platform {

Instant now() {
  return std::chrono::steady_clock::now();
}

std::chrono::minutes until_tomorrow() {
  const auto time = std::chrono::system_clock::now();
  return std::chrono::ceil<std::chrono::minutes>(std::chrono::floor<std::chrono::days>(time) +
                                                 std::chrono::days{1} - time);
}

std::chrono::sys_days today() {
  return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

std::uint64_t random_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{}(device);
}

std::string login_name() {
  const passwd* entry = getpwuid(geteuid());
  return entry != nullptr ? entry->pw_name : "";
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

VariableOverride::VariableOverride(const char* name, const std::string& value)
    : name_{name}, original_{environment(name)} {
  setenv(name, value.c_str(), 1);
}

VariableOverride::~VariableOverride() {
  if (original_.empty()) {
    unsetenv(name_);
  } else {
    setenv(name_, original_.c_str(), 1);
  }
}

std::string terminal_path(int descriptor) {
  std::array<char, 256> path{};
  return ttyname_r(descriptor, path.data(), path.size()) == 0 ? path.data() : "";
}

void reserve_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // The lowest free number is the stream's.
    if (fcntl(stream, F_GETFD) < 0)
      open("/dev/null", stream == STDOUT_FILENO ? O_RDONLY : O_WRONLY);
  }
}

void require_free_descriptors(int count) {
  std::vector<Descriptor> taken;
  while (std::ssize(taken) < count) {
    if (!taken.emplace_back(dup(STDERR_FILENO))) {
      throw std::runtime_error{"too few files may be open: raise ulimit -n by " +
                               std::to_string(count + 1 - std::ssize(taken))};
    }
  }
}

void use_utf8() {
#ifdef __APPLE__
  std::setlocale(LC_CTYPE, "UTF-8");
#else
  std::setlocale(LC_CTYPE, "C.UTF-8");
#endif
}

// pselect, because poll rounds to milliseconds and, on macOS, does not take terminals.
void wait_for(std::span<Watch> watches, Deadline deadline) {
  fd_set readable;
  fd_set writable;
  FD_ZERO(&readable);
  FD_ZERO(&writable);
  const auto set_of = [&](const Watch& watch) {
    return watch.until == Watch::Until::Readable ? &readable : &writable;
  };
  int highest = -1;
  for (const Watch& watch : watches) {
    if (watch.descriptor >= 0) FD_SET(watch.descriptor, set_of(watch));
    highest = std::max(highest, watch.descriptor);
  }
  timespec timeout{};
  if (deadline) {
    using namespace std::chrono_literals;
    const Instant start = now();
    const std::chrono::nanoseconds left = std::max(*deadline, start) - start;
    timeout.tv_sec = static_cast<std::time_t>(left / 1s);
    timeout.tv_nsec = static_cast<long>((left % 1s).count());
  }
  const int ready =
      pselect(highest + 1, &readable, &writable, nullptr, deadline ? &timeout : nullptr, nullptr);
  for (Watch& watch : watches)
    watch.ready = ready > 0 && watch.descriptor >= 0 && FD_ISSET(watch.descriptor, set_of(watch));
}

RedirectedStandardError::RedirectedStandardError()
    : RedirectedStandardError{Descriptor{open("/dev/null", O_WRONLY)}.number()} {}

RedirectedStandardError::RedirectedStandardError(int descriptor)
    : original_{fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)} {
  dup2(descriptor, STDERR_FILENO);
}

RedirectedStandardError::~RedirectedStandardError() {
  dup2(original_.number(), STDERR_FILENO);
}

} // namespace invaders::platform
