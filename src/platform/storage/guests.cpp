#include "invaders/platform/storage/guests.hpp"

#include "invaders/game/random.hpp"
#include "invaders/platform/storage/saved_games.hpp"
#include "invaders/store/format.hpp"

#include <algorithm>
#include <tuple>

namespace invaders::platform {
namespace {

constexpr const char* key_file = "key";
constexpr const char* visit_file = "visit";
constexpr int fewest_syllables = 3;
constexpr int most_syllables = 7;

/// Guests who have never scored go first, and then those who have been away longest.
void make_room(const Path& data_folder) {
  std::vector<std::tuple<bool, std::filesystem::file_time_type, Path>> guests;
  for (const Path& folder : list_folder(folder_for_player(data_folder, "").parent_path())) {
    if (!exists(folder / key_file)) continue;
    const bool has_scored = std::ranges::any_of(list_folder(folder), [](const Path& path) {
      return path.filename() == "totals" || is_directory(path);
    });
    guests.emplace_back(has_scored, modified_at(folder), folder);
  }
  if (guests.size() >= most_guests) remove_all(std::get<Path>(*std::ranges::min_element(guests)));
}

} // namespace

std::string guest_name(const Path& data_folder, const std::string& key) {
  constexpr std::string_view consonants = "bdfghjlmnprstvwz";
  constexpr std::string_view vowels = "aeio";
  std::uint64_t bits = 0;
  for (const char byte : key)
    bits = game::scramble(bits + static_cast<unsigned char>(byte));
  make_private_folder(data_folder);
  const FileLock lock = FileLock::of_folder(data_folder);
  // A name that another key has is made longer.
  std::string name{store::guest_mark};
  std::optional<std::string> free_name;
  for (int syllable = 1; syllable <= most_syllables;
       ++syllable, bits /= consonants.size() * vowels.size()) {
    name.append({consonants[static_cast<std::size_t>(bits % consonants.size())],
                 vowels[static_cast<std::size_t>(bits / consonants.size() % vowels.size())]});
    if (syllable < fewest_syllables) continue;
    const Path folder = folder_for_player(data_folder, name);
    if (read_file(folder / key_file, key.size() + 1) == key + '\n') return name;
    if (!free_name && !exists(folder)) free_name = name;
  }
  if (!free_name) throw std::runtime_error{"no name is free for this key"};
  make_room(data_folder);
  const Path folder = folder_for_player(data_folder, *free_name);
  make_folder(folder);
  write_atomically(folder / key_file, key + '\n');
  return *free_name;
}

std::optional<std::filesystem::file_time_type> note_visit(const Path& player_folder) {
  const FileLock lock = FileLock::of_folder(player_folder);
  const Path path = player_folder / visit_file;
  const auto last = exists(path) ? std::optional{modified_at(path)} : std::nullopt;
  write_atomically(path, "");
  return last;
}

} // namespace invaders::platform
