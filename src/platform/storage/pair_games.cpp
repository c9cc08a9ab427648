#include "invaders/platform/storage/pair_games.hpp"

#include "invaders/store/format.hpp"

#include <map>

namespace invaders::platform {
namespace {

/// None for a file that is missing, damaged or newer, which is left alone.
std::optional<store::Header> header_at(const Path& path) {
  try {
    const std::string head = read_file(path, store::header_bytes).value_or("");
    Lines lines{head};
    return store::read_header(lines);
  } catch (const store::FormatError&) {
    return std::nullopt;
  }
}

} // namespace

Path PairGames::path_of(std::uint64_t game_id) const {
  return folder_ / (to_hex(game_id) + ".replay");
}

std::vector<store::Header> PairGames::all() const {
  std::multimap<std::filesystem::file_time_type, store::Header, std::greater<>> by_time;
  for (const Path& path : list_folder(folder_)) {
    const std::optional<store::Header> header =
        path.extension() == ".replay" ? header_at(path) : std::nullopt;
    if (header && header->info.accounts && path == path_of(header->info.id))
      by_time.emplace(modified_at(path), *header);
  }
  std::vector<store::Header> headers;
  headers.reserve(by_time.size());
  for (auto& [time, header] : by_time)
    headers.push_back(std::move(header));
  return headers;
}

std::vector<store::Header> PairGames::of(std::string_view name) const {
  std::vector<store::Header> headers = all();
  std::erase_if(headers, [name](const store::Header& header) {
    return header.info.name != name && header.info.second_name != name;
  });
  return headers;
}

void PairGames::write(const std::string& replay,
                      const SavedGames::BeforeEviction& before_eviction) const {
  Lines lines{replay};
  const store::Header header = store::read_header(lines);
  make_folder(folder_);
  const FileLock lock = FileLock::wait_for(folder_ / "lock");
  const std::optional<store::Header> earlier = header_at(path_of(header.info.id));
  if (earlier && earlier->ticks >= header.ticks) return;
  if (const std::vector<store::Header> others = earlier ? std::vector<store::Header>{} : all();
      others.size() >= most_games) {
    const Path oldest = path_of(others.back().info.id);
    before_eviction(read_file(oldest, store::largest_replay_bytes).value_or(""));
    std::filesystem::remove(oldest);
  }
  write_atomically(path_of(header.info.id), replay);
}

void PairGames::remove(std::uint64_t game_id) const {
  if (!exists(folder_)) return;
  const FileLock lock = FileLock::wait_for(folder_ / "lock");
  std::filesystem::remove(path_of(game_id));
}

} // namespace invaders::platform
