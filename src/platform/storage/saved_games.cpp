#include "invaders/platform/storage/saved_games.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/platform/posix/system.hpp"
#include "invaders/platform/storage/replay_file.hpp"

#include <algorithm>

namespace invaders::platform {
namespace {

constexpr const char* game_file = "game.replay";
constexpr std::string_view folder_prefix = "saved-";

std::string prefix_for(std::uint64_t game_id) {
  return std::string{folder_prefix} + to_hex(game_id) + '-';
}

/// Throws a FormatError or a system_error.
store::Header header_in(const Path& folder) {
  store::Header header = read_header_of(folder / game_file);
  if (!folder.filename().string().starts_with(prefix_for(header.info.id)))
    throw store::FormatError{"its id is not its folder's"};
  return header;
}

} // namespace

void try_saved_game(const std::string& name, std::vector<std::string>& problems,
                    const std::function<void()>& read) {
  try {
    read();
  } catch (const store::FormatError& error) {
    problems.push_back("Left " + printable(name) + " alone: " + error.what() + ".");
  } catch (const std::system_error& error) {
    problems.push_back("Cannot read " + printable(name) + ": " + error.code().message() + ".");
  }
}

Path folder_for_player(const Path& data_folder, std::string_view name) {
  std::string safe;
  for (const char byte : store::clean_name(name)) {
    const bool plain =
        (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '_' || byte == '-';
    safe += plain ? std::string{byte} : '%' + to_hex(static_cast<unsigned char>(byte), 2);
  }
  return data_folder / "players" / (safe.empty() ? "%" : safe);
}

Path SavedGames::new_folder_for(std::uint64_t game_id) const {
  return player_folder_ / (prefix_for(game_id) + to_hex(random_seed()));
}

// Call it under the player's lock: trying a game's lock takes it for a moment.
SavedGames::Listing SavedGames::list() const {
  std::vector<Path> folders = list_folder(player_folder_);
  std::ranges::sort(folders, [](const Path& a, const Path& b) {
    return modified_at(a / game_file) > modified_at(b / game_file);
  });
  Listing listing;
  for (const Path& folder : folders) {
    const std::string name = folder.filename();
    try_saved_game(name.substr(0, prefix_for(0).size() - 1), listing.problems, [&] {
      if (!name.starts_with(folder_prefix) || !is_directory(folder) ||
          !FileLock::try_folder(folder))
        return;
      if (exists(folder / game_file)) {
        listing.headers.push_back(header_in(folder));
        listing.folders.push_back(folder);
      } else {
        listing.empty_folders.push_back(folder);
      }
    });
  }
  return listing;
}

std::vector<store::Header> SavedGames::waiting(std::vector<std::string>& problems) const {
  if (list_folder(player_folder_).empty()) return {};
  const FileLock lock = FileLock::of_folder(player_folder_);
  Listing listing = list();
  std::ranges::move(listing.problems, std::back_inserter(problems));
  return std::move(listing.headers);
}

bool SavedGames::lock_game(std::uint64_t game_id, const Path& folder) {
  std::optional<FileLock> lock = FileLock::try_folder(folder);
  if (!lock) return false;
  const std::int64_t generation = lock->generation();
  own_.erase(game_id);
  own_.emplace(game_id, Own{folder, std::move(*lock), generation});
  held_ = game_id;
  return true;
}

std::optional<Path> SavedGames::take_over(const store::request::Resume& wanted) {
  release();
  const FileLock lock = FileLock::of_folder(player_folder_);
  const Listing listing = list();
  // The game may have been played on since it was offered, so the hash need not match.
  std::optional<Path> found;
  for (std::size_t index = 0; index < listing.headers.size(); ++index) {
    const store::Header& header = listing.headers[index];
    if (header.info.id == wanted.game_id && (!found || header.hash == wanted.hash))
      found = listing.folders[index];
  }
  if (!found) return std::nullopt;
  const Path folder = new_folder_for(wanted.game_id);
  rename(*found, folder);
  FileLock::of_folder(folder).next_generation();
  lock_game(wanted.game_id, folder);
  return folder / game_file;
}

void SavedGames::make_room(const BeforeEviction& before_eviction) const {
  const FileLock lock = FileLock::of_folder(player_folder_);
  Listing listing = list();
  for (const Path& folder : listing.empty_folders)
    remove_all(folder);
  while (listing.headers.size() >= store::most_saved_games) {
    const std::size_t index = store::first_to_go(listing.headers);
    before_eviction(
        read_file(listing.folders[index] / game_file, store::largest_replay_bytes).value_or(""));
    remove_all(listing.folders[index]);
    listing = list();
  }
}

bool SavedGames::hold(std::uint64_t game_id) {
  const auto own = own_.find(game_id);
  if (held_ == game_id && exists(own->second.folder)) return true;
  release();
  const FileLock lock = FileLock::of_folder(player_folder_);
  if (own != own_.end() && own->second.lock.generation() > own->second.generation) return false;
  const Path folder = own == own_.end() ? new_folder_for(game_id) : own->second.folder;
  std::erase_if(own_, [](const auto& entry) { return !exists(entry.second.folder); });
  make_folder(folder);
  return lock_game(game_id, folder);
}

void SavedGames::write(std::string_view replay) const {
  write_atomically(own_.at(held_.value()).folder / game_file, replay);
}

void SavedGames::release() {
  if (held_) own_.at(*held_).lock.release();
  held_.reset();
}

void SavedGames::remove() {
  const FileLock lock = FileLock::of_folder(player_folder_);
  remove_all(own_.at(held_.value()).folder);
  own_.erase(held_.value());
  held_.reset();
}

} // namespace invaders::platform
