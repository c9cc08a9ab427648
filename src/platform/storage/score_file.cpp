#include "invaders/platform/storage/score_file.hpp"

#include <set>

namespace invaders::platform {

store::ScoreReading ScoreFile::read() const {
  const std::optional<std::string> text = read_file(path(), store::largest_scores_bytes);
  if (!text) return {};
  if (!last_read_ || last_read_->first != *text)
    last_read_.emplace(*text, store::read_scores(*text));
  return last_read_->second;
}

Path ScoreFile::replay_path(std::uint64_t game_id) const {
  return folder_ / "replays" / (to_hex(game_id) + ".replay");
}

std::string ScoreFile::replace_damaged(std::string_view text) const {
  Path aside;
  for (int number = 1; aside.empty() || exists(aside); ++number)
    aside = path() += ".damaged-" + std::to_string(number);
  try {
    // The file is copied, not moved, so that there is no moment without a score file.
    copy_file(path(), aside);
    write_atomically(path(), text);
  } catch (const std::system_error&) {
    // The original is still in place, and each new try would leave another copy.
    remove(aside);
    throw;
  }
  return aside.filename();
}

std::optional<std::string> ScoreFile::enter(const std::vector<store::Score>& scores,
                                            std::string_view replay, Date today) const {
  const FileLock lock = FileLock::of_folder(folder_);
  const store::ScoreReading before = read();
  store::ScoreBook book = before.book;
  for (const store::Score& score : scores)
    book.enter(score);
  book.drop_old_days(today);
  if (book == before.book && !before.damaged) return std::nullopt;

  if (!scores.empty() && book.mentions(scores[0].game_id)) {
    make_folder(replay_path(0).parent_path());
    write_atomically(replay_path(scores[0].game_id), replay);
  }
  std::optional<std::string> aside;
  if (before.damaged) {
    aside = replace_damaged(to_text(book));
  } else {
    write_atomically(path(), to_text(book));
  }
  std::set<std::uint64_t> dropped;
  for (const store::Score& old : before.book.all())
    dropped.insert(old.game_id);
  for (const store::Score& kept : book.all())
    dropped.erase(kept.game_id);
  for (const std::uint64_t game_id : dropped)
    remove(replay_path(game_id));
  return aside;
}

std::vector<store::Score> ScoreFile::remove_game(std::uint64_t game_id) const {
  const FileLock lock = FileLock::of_folder(folder_);
  store::ScoreReading reading = read();
  if (reading.damaged) throw store::FormatError{"it is damaged; start a game once, which mends it"};
  std::vector<store::Score> removed = reading.book.all();
  std::erase_if(removed, [game_id](const store::Score& score) { return score.game_id != game_id; });
  if (removed.empty()) return removed;
  reading.book.remove(game_id);
  write_atomically(path(), to_text(reading.book));
  remove(replay_path(game_id));
  return removed;
}

void ScoreFile::keep_last_game(std::string_view replay) const {
  const FileLock lock = FileLock::of_folder(folder_);
  write_atomically(folder_ / "last.replay", replay);
}

} // namespace invaders::platform
