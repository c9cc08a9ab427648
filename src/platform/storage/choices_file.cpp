#include "invaders/platform/storage/choices_file.hpp"

namespace invaders::platform {
namespace {

void forget(std::vector<store::Setting>& choices, const store::Setting& setting) {
  // An option stands for each terminal's choice of it too.
  const std::string prefix = (setting.name == "ascii" ? "glyphs" : setting.name) + '@';
  std::erase_if(choices, [&](const store::Setting& choice) {
    return choice.name == setting.name || choice.name.starts_with(prefix);
  });
}

/// The config file's settings, read again in case of an edit. Start-up reports its faults.
std::vector<store::Setting> configured(const Path& config) {
  try {
    return store::read_settings(read_file(config, store::largest_settings_bytes).value_or(""));
  } catch (const std::runtime_error&) {
    return {};
  }
}

} // namespace

std::vector<store::Setting> ChoicesFile::read() const {
  std::vector<store::Setting> choices;
  try {
    choices = store::read_settings(read_file(path_, store::largest_settings_bytes).value_or(""));
  } catch (const store::NewerFormat&) {
    throw;
  } catch (const store::FormatError&) {
    return {};
  }
  if (modified_at(config_) > modified_at(path_)) {
    for (const store::Setting& setting : configured(config_))
      forget(choices, setting);
  }
  return choices;
}

void ChoicesFile::remember(const store::Setting& choice) const {
  const FileLock lock = FileLock::of_folder(path_.parent_path());
  std::vector<store::Setting> choices = read();
  forget(choices, choice);
  choices.push_back(choice);
  write_atomically(path_, to_text(choices));
}

} // namespace invaders::platform
