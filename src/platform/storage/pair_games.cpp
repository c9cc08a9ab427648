#include "invaders/platform/storage/pair_games.hpp"

#include "invaders/platform/storage/replay_file.hpp"
#include "invaders/store/format.hpp"

#include <map>
#include <ranges>

namespace invaders::platform {
namespace {

/// A file that is missing or damaged has reached nothing.
bool has_reached(const Path& path, game::Ticks tick) {
  try {
    return read_header_of(path).ticks >= tick;
  } catch (const store::FormatError&) {
    return false;
  }
}

} // namespace

Path PairGames::path_of(std::uint64_t game_id) const {
  return folder_ / (to_hex(game_id) + ".replay");
}

std::vector<store::Header> PairGames::all(std::vector<std::string>& problems) const {
  std::multimap<std::filesystem::file_time_type, store::Header, std::greater<>> by_time;
  for (const Path& path : list_folder(folder_)) {
    if (path.extension() != ".replay") continue;
    std::vector<std::string> unread;
    try_saved_game("pairs/" + path.filename().string(), unread, [&] {
      store::Header header = read_header_of(path);
      if (!header.info.accounts || path != path_of(header.info.id))
        throw store::FormatError{"it is not the pair's game of that id"};
      by_time.emplace(modified_at(path), std::move(header));
    });
    // A game may end while the folder is being read.
    if (!unread.empty() && exists(symlink_status(path))) problems.push_back(unread.front());
  }
  return by_time | std::views::values | std::ranges::to<std::vector>();
}

std::vector<store::Header> PairGames::of(std::string_view name,
                                         std::vector<std::string>& problems) const {
  std::vector<store::Header> headers = all(problems);
  std::erase_if(headers, [name](const store::Header& header) {
    return header.info.name != name && header.info.second_name != name;
  });
  return headers;
}

void PairGames::write(const std::string& replay,
                      const SavedGames::BeforeEviction& before_eviction) const {
  Lines lines{replay};
  const store::Header header = store::read_header(lines);
  const FileLock lock = FileLock::of_folder(folder_);
  const Path path = path_of(header.info.id);
  if (has_reached(path, header.ticks)) return;
  std::vector<std::string> unread;
  if (const std::vector<store::Header> others =
          exists(path) ? std::vector<store::Header>{} : all(unread);
      others.size() >= most_games) {
    const Path oldest = path_of(others.back().info.id);
    before_eviction(read_file(oldest, store::largest_replay_bytes).value_or(""));
    std::filesystem::remove(oldest);
  }
  write_atomically(path, replay);
}

void PairGames::remove(std::uint64_t game_id) const {
  if (!exists(folder_)) return;
  const FileLock lock = FileLock::of_folder(folder_);
  std::filesystem::remove(path_of(game_id));
}

} // namespace invaders::platform
