#include "invaders/app/config.hpp"
#include "invaders/render/text.hpp"

#include <clocale>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace invaders;
  std::setlocale(LC_CTYPE, "C.UTF-8");
  try {
    app::Options options;
    app::apply_settings(store::read_settings({data, size}), options);
    if (options.bindings.action_of({U' '}) != input::Action::Fire ||
        options.task != app::Task::Play)
      std::abort();
  } catch (const std::runtime_error& error) {
    if (render::printable(error.what()) != error.what()) std::abort();
  }
  return 0;
}
