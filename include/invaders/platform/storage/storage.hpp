#pragma once

#include "invaders/platform/storage/choices_file.hpp"
#include "invaders/platform/storage/pair_games.hpp"
#include "invaders/platform/storage/saved_games.hpp"
#include "invaders/platform/storage/score_file.hpp"
#include "invaders/platform/storage/totals_file.hpp"

#include <set>

namespace invaders::platform {

struct StoragePaths {
  std::optional<Path> data_folder;   ///< None with no HOME.
  std::optional<Path> player_folder; ///< None also for a kiosk's anonymous visitor.
  std::optional<ChoicesFile> choices;
  std::optional<Path> record_file;
  bool is_club = false;
};

/// Carries out storage requests. It may block, and never throws: a failure becomes a notice.
class Storage {
public:
  explicit Storage(StoragePaths places);

  std::vector<store::StorageReply> perform(const store::StorageRequest& request);

private:
  void perform(const store::request::Save& request);
  void perform(const store::request::Resume& request);
  void perform(const store::request::Load& request);
  void perform(const store::request::Remember& request);
  void perform(const store::request::Refresh& request);
  /// Returns why the game or its score is not on the disk, or nothing.
  std::optional<std::string> store_game(const store::request::Save& request);
  std::optional<std::string> finish_game(const store::request::Save& request, bool held);
  std::optional<std::string> store_pairs_game(const store::request::Save& request);
  std::optional<std::string> record(const store::request::Save& request,
                                    std::optional<std::string> failure);
  void gather_news(store::ScoreBook book, const std::string& name);
  void make_room();
  store::Recording enter_as_it_stands(const std::string& replay);
  store::Result evict(const std::string& replay);
  void enter_scores(const std::vector<store::Score>& scores, std::string_view replay);
  void add_to_totals(const store::Result& result);
  void report_unsaved();

  /// `notify` passes a sentence, if there is one, to the player. `tell` does so once in a run.
  void notify(const std::optional<std::string>& text);
  void tell(const std::optional<std::string>& text);

  /// Returns what went wrong, as a sentence, or nothing.
  template <class Work>
  std::optional<std::string> attempt(std::string_view verb, std::string_view subject,
                                     Work work) const;
  template <class Work>
  std::optional<std::string> save(std::string_view subject, Work work) const;

  struct FailedSave {
    store::request::Save request;
    std::string cause;
  };

  StoragePaths paths_;
  std::optional<ScoreFile> scores_;
  std::optional<SavedGames> saved_;
  std::optional<PairGames> pairs_;
  std::optional<TotalsFile> totals_;
  std::optional<store::News> news_; ///< Gathered once in a run.
  std::vector<store::StorageReply> replies_;
  std::set<std::string> told_;
  std::map<std::uint64_t, FailedSave> failed_; ///< By game, to be tried again.
  std::string reported_cause_;
};

} // namespace invaders::platform
