#include "invaders/app/diagnose.hpp"
#include "invaders/app/loop.hpp"
#include "invaders/app/simulate.hpp"
#include "invaders/platform/signals.hpp"
#include "invaders/platform/speaker.hpp"
#include "invaders/platform/system.hpp"

#include <cstdio>
#include <cstdlib>
#include <vector>

namespace invaders::app {
namespace {

constexpr int usage_status = 2;

void print(const std::string& text) {
  if (std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0) {
    throw std::system_error{errno, std::generic_category(), "standard output"};
  }
}

void perform(const Options& options) {
  switch (options.task) {
  case Task::Help: return print(help_text());
  case Task::Version: return print("invaders " + std::string{version} + '\n');
  case Task::Diagnose: return print(report(diagnose(options)));
  case Task::Simulate:
    return print(summary(simulate(options.setup(platform::random_seed()), options.simulate_ticks)) +
                 '\n');
  case Task::Play:
  case Task::Demo:
    if (const std::optional<int> signal = play_on_terminal(options)) platform::die_by(*signal);
  }
}

int run(std::span<const std::string_view> arguments) {
  try {
    platform::use_utf8();
    perform(parse_arguments(arguments));
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "invaders: %s\n", error.what());
    return dynamic_cast<const UsageError*>(&error) != nullptr ? usage_status : EXIT_FAILURE;
  }
}

} // namespace
} // namespace invaders::app

int main(int argc, char** argv) {
  const int status =
      invaders::app::run(std::vector<std::string_view>{argv + std::min(argc, 1), argv + argc});
  if (invaders::platform::Speaker::worker_left_behind()) std::_Exit(status);
  return status;
}
