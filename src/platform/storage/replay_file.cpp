#include "invaders/platform/storage/replay_file.hpp"

namespace invaders::platform {

std::pair<store::Replay, store::Recording> load_replay(const Path& path) {
  try {
    const std::optional<std::string> text = read_file(path, store::largest_replay_bytes);
    if (!text) throw store::FormatError{"no such file"};
    store::Replay replay = store::read_replay(*text);
    store::Recording recording = verify(replay);
    return {std::move(replay), std::move(recording)};
  } catch (const store::FormatError& error) {
    throw std::runtime_error{path.string() + ": " + error.what()};
  }
}

store::Header read_header_of(const Path& path) {
  const std::string head = read_file(path, store::header_bytes).value_or("");
  Lines lines{head};
  return store::read_header(lines);
}

void require_recordable(const Path& path) {
  const auto refusal = [&](const std::string& cause) {
    return std::runtime_error{"will not record to " + path.string() + ": " + cause};
  };
  if (path.has_parent_path() && !is_directory(path.parent_path()))
    throw refusal("its folder does not exist");
  if (!exists(path)) return;
  if (!is_regular_file(path)) throw refusal("it is not a replay");
  const std::string head = read_file(path, store::header_bytes).value_or("");
  try {
    if (!head.empty() && !store::replay_format.is_signature(Lines{head}.next().value_or("")))
      throw refusal("it is not a replay");
  } catch (const store::NewerFormat& error) {
    throw refusal(error.what());
  }
}

void record_to(const Path& path, std::string_view replay) {
  require_recordable(path);
  write_atomically(path, replay, Access::AsUmask);
}

} // namespace invaders::platform
