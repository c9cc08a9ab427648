#pragma once

#include "invaders/platform/storage/choices_file.hpp"
#include "invaders/platform/storage/saved_games.hpp"
#include "invaders/platform/storage/score_file.hpp"

#include <set>

namespace invaders::platform {

struct StoragePaths {
  std::optional<Path> data_folder;   ///< None with no HOME.
  std::optional<Path> player_folder; ///< None also for a kiosk's anonymous visitor.
  std::optional<ChoicesFile> choices;
  std::optional<Path> record_file;
};

/// Carries out storage requests. It may block, and never throws: a failure becomes a notice.
class Storage {
public:
  explicit Storage(StoragePaths places);

  std::vector<store::StorageReply> perform(const store::StorageRequest& request);

private:
  void perform(const store::request::Save& request);
  void perform(const store::request::Resume& request);
  void perform(const store::request::Remember& request);
  void perform(const store::request::Refresh& request);
  void enter_scores(const std::vector<store::Score>& scores, std::string_view replay);
  void tell(const std::string& text);

  template <class Work>
  bool save(std::string_view subject, Work work);
  template <class Work>
  void read(std::string_view subject, Work work);

  StoragePaths paths_;
  std::optional<ScoreFile> scores_;
  std::optional<SavedGames> saved_;
  std::vector<store::StorageReply> replies_;
  std::set<std::string> told_;
  bool told_cannot_save_ = false;
};

} // namespace invaders::platform
