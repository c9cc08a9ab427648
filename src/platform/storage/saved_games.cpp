#include "invaders/platform/storage/saved_games.hpp"

#include <algorithm>

namespace invaders::platform {
namespace {

constexpr const char* game_file = "game.replay";
constexpr const char* lock_file = "lock";
constexpr std::string_view folder_prefix = "saved-";

std::string prefix_for(std::uint64_t game_id) {
  return std::string{folder_prefix} + to_hex(game_id) + '-';
}

/// Throws a FormatError or a system_error.
store::Header header_in(const Path& folder) {
  const std::string head = read_file(folder / game_file, store::header_bytes).value_or("");
  Lines lines{head};
  store::Header header = store::read_header(lines);
  if (!folder.filename().string().starts_with(prefix_for(header.info.id)))
    throw store::FormatError{"its id is not its folder's"};
  return header;
}

bool is_usable(const Path& folder) {
  try {
    header_in(folder);
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

} // namespace

Path folder_for_player(const Path& data_folder, std::string_view name) {
  std::string safe;
  for (const char byte : store::clean_name(name)) {
    const bool plain =
        (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '_' || byte == '-';
    safe += plain ? std::string{byte} : '%' + to_hex(static_cast<unsigned char>(byte), 2);
  }
  return data_folder / "players" / (safe.empty() ? "%" : safe);
}

Path SavedGames::folder_of(std::uint64_t game_id) const {
  return player_folder_ / (prefix_for(game_id) + to_hex(window_));
}

FileLock SavedGames::lock_player() const {
  make_folder(player_folder_);
  return FileLock::wait_for(player_folder_ / lock_file);
}

// Only under the player's lock: trying a game's lock takes it for a moment.
std::vector<Path> SavedGames::idle_folders() const {
  std::vector<Path> folders = list_folder(player_folder_);
  std::erase_if(folders, [](const Path& folder) {
    return !folder.filename().string().starts_with(folder_prefix) || !is_directory(folder) ||
           !FileLock::try_for(folder / lock_file);
  });
  std::sort(folders.begin(), folders.end(), [](const Path& a, const Path& b) {
    return modified_at(a / game_file) > modified_at(b / game_file);
  });
  return folders;
}

std::vector<store::Header> SavedGames::waiting(std::vector<std::string>& problems) const {
  std::vector<store::Header> headers;
  if (list_folder(player_folder_).empty()) return headers;
  const FileLock lock = lock_player();
  for (const Path& folder : idle_folders()) {
    try {
      if (exists(folder / game_file)) headers.push_back(header_in(folder));
    } catch (const store::FormatError& error) {
      problems.push_back(std::string{"A saved game is left alone: "} + error.what());
    }
  }
  return headers;
}

std::optional<Path> SavedGames::take_over(std::uint64_t game_id) {
  release();
  const FileLock lock = lock_player();
  for (const Path& folder : idle_folders()) {
    if (!folder.filename().string().starts_with(prefix_for(game_id))) continue;
    rename(folder, folder_of(game_id));
    own_game_ = game_id;
    lock_ = FileLock::try_for(folder_of(game_id) / lock_file);
    return folder_of(game_id) / game_file;
  }
  return std::nullopt;
}

void SavedGames::make_room() const {
  std::size_t kept = 0;
  for (const Path& folder : idle_folders()) {
    // A folder with no game was killed before its first write. An unreadable one is left alone.
    if (!exists(folder / game_file) || (is_usable(folder) && ++kept >= store::most_saved_games))
      remove_all(folder);
  }
}

bool SavedGames::hold(std::uint64_t game_id) {
  if (lock_ && own_game_ == game_id) return true;
  release();
  const FileLock lock = lock_player();
  const Path folder = folder_of(game_id);
  if (own_game_ != game_id) {
    make_room();
    make_folder(folder);
    own_game_ = game_id;
  }
  if (exists(folder)) lock_ = FileLock::try_for(folder / lock_file);
  return lock_.has_value();
}

void SavedGames::write(std::string_view replay) const {
  write_atomically(folder_of(own_game_.value()) / game_file, replay);
}

void SavedGames::remove() {
  const FileLock lock = lock_player();
  remove_all(folder_of(own_game_.value()));
  release();
}

} // namespace invaders::platform
