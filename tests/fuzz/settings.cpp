#include "invaders/base/utf8.hpp"
#include "invaders/options/arguments.hpp"

#include <clocale>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace invaders;
  std::setlocale(LC_CTYPE, "C.UTF-8");
  try {
    options::Options options;
    options::apply_settings(store::read_settings({data, size}), options);
    if (options.bindings.action_of({U' '}) != input::Action::Fire ||
        options.task != options::Task::Play)
      std::abort();
  } catch (const std::runtime_error& error) {
    if (printable(error.what()) != error.what()) std::abort();
  }
  return 0;
}
