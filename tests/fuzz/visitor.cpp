#include "invaders/options/visitor_command.hpp"

#include <clocale>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace invaders::options;
  std::setlocale(LC_CTYPE, "C.UTF-8");
  Options options;
  try {
    apply_visitor_command({data, size}, options);
  } catch (const UsageError& error) {
    if (std::string_view{error.what()}.contains('\x1b')) std::abort();
  }
  // No command names a file, a folder or a player.
  if (!(options.name + options.data_folder + options.record_file + options.replay_file +
        options.guest_key)
           .empty())
    std::abort();
  return 0;
}
