#pragma once

#include "invaders/platform/choices_file.hpp"
#include "invaders/platform/saved_games.hpp"
#include "invaders/platform/score_file.hpp"

#include <set>

namespace invaders::platform {

/// Where one run of the game keeps things.
struct Places {
  std::optional<Path> data_folder;   ///< None with no HOME.
  std::optional<Path> player_folder; ///< None also for a kiosk's anonymous visitor.
  std::optional<ChoicesFile> choices;
  std::optional<Path> record_file;
};

/// Does chores on the files. It may block, and never throws: a failure becomes a notice, once.
class Archive {
public:
  explicit Archive(Places places);

  std::vector<store::News> perform(const store::Chore& chore);

private:
  void perform(const store::chore::Keep& chore);
  void perform(const store::chore::TakeUp& chore);
  void perform(const store::chore::Remember& chore);
  void perform(const store::chore::Look& chore);
  void enter_scores(const std::vector<store::Score>& scores, std::string_view replay);
  void tell(const std::string& text);

  template <class Work>
  bool save(std::string_view subject, Work work);
  template <class Work>
  void read(std::string_view subject, Work work);

  Places places_;
  std::optional<ScoreFile> scores_;
  std::optional<SavedGames> saved_;
  std::vector<store::News> news_;
  std::set<std::string> told_;
  bool told_cannot_save_ = false;
};

} // namespace invaders::platform
