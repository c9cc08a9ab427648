#include "invaders/platform/storage/storage.hpp"

#include "invaders/base/utf8.hpp"
#include "invaders/platform/posix/system.hpp"
#include "invaders/platform/storage/guests.hpp"
#include "invaders/platform/storage/replay_file.hpp"

#include <format>

namespace invaders::platform {

using store::Stage;

namespace {

constexpr const char* no_home = "Cannot save: HOME is not set. Use --data-dir.";

/// A whole path is too long for a notice, and a kiosk's visitors must not see it.
std::string short_name(const Path& path, const std::optional<Path>& data_folder) {
  constexpr std::size_t longest = 24;
  const std::string inside = data_folder ? path.lexically_relative(*data_folder).string() : "";
  const bool usable = !inside.empty() && !inside.starts_with('.') && inside.size() <= longest;
  return printable(usable ? inside : path.filename().string());
}

} // namespace

Storage::Storage(StoragePaths places) : paths_{std::move(places)} {
  if (paths_.data_folder) scores_.emplace(*paths_.data_folder);
  if (paths_.data_folder) pairs_.emplace(*paths_.data_folder);
  if (paths_.player_folder) saved_.emplace(*paths_.player_folder);
  if (paths_.player_folder) totals_.emplace(*paths_.player_folder);
}

void Storage::notify(const std::optional<std::string>& text) {
  if (text) replies_.emplace_back(store::reply::Notice{*text});
}

void Storage::tell(const std::optional<std::string>& text) {
  if (text && told_.insert(*text).second) notify(text);
}

template <class Work>
std::optional<std::string> Storage::attempt(std::string_view verb, std::string_view subject,
                                            Work work) const {
  const auto cannot = [&](const Path& path, const std::system_error& error) {
    return std::format("Cannot {} {} ({}): {}.", verb, subject,
                       short_name(path, paths_.data_folder), error.code().message());
  };
  try {
    work();
    return std::nullopt;
  } catch (const FileError& error) {
    return cannot(error.path, error);
  } catch (const std::filesystem::filesystem_error& error) {
    return cannot(error.path1(), error);
  } catch (const std::runtime_error& error) {
    return "Left " + std::string{subject} + " alone: " + error.what() + ".";
  }
}

template <class Work>
std::optional<std::string> Storage::save(std::string_view subject, Work work) const {
  if (!paths_.data_folder) return no_home;
  return attempt("save", subject, [&] {
    make_private_folder(*paths_.data_folder);
    work();
  });
}

std::vector<store::StorageReply> Storage::perform(const store::StorageRequest& request) {
  std::visit([this](const auto& each) { perform(each); }, request);
  return std::exchange(replies_, {});
}

void Storage::enter_scores(const std::vector<store::Score>& scores, std::string_view replay) {
  if (const std::optional<std::string> aside = scores_->enter(scores, replay, today()))
    tell("The score file was damaged. The original is kept as " + *aside + ".");
}

void Storage::add_to_totals(const store::Result& result) {
  if (totals_ && result.points > 0) tell(save("your totals", [&] { totals_->add(result); }));
}

store::Recording Storage::enter_as_it_stands(const std::string& replay) {
  store::Recording game = play_back(store::read_replay(replay)).recording;
  enter_scores(scores_of(game), replay);
  return game;
}

store::Result Storage::evict(const std::string& replay) {
  const store::Recording game = enter_as_it_stands(replay);
  const std::int64_t points = game.match().leader().score();
  if (points > 0)
    notify(std::format("To make room, the oldest saved game has ended at {} points.", points));
  return result_of(game);
}

void Storage::make_room() {
  std::vector<store::Result> ended;
  const auto work = [&] {
    saved_->make_room([&](const std::string& replay) { ended.push_back(evict(replay)); });
  };
  tell(save("the oldest game's score", work));
  // The totals are added afterwards, because they take the same lock.
  for (const store::Result& result : ended)
    add_to_totals(result);
}

std::optional<std::string> Storage::finish_game(const store::request::Save& request, bool held) {
  std::optional<std::string> failure;
  if (!request.scores.empty())
    failure = save("the score file", [&] { enter_scores(request.scores, request.replay); });
  if (request.result && !failure) add_to_totals(*request.result);
  return held && !failure ? save("the game", [&] { saved_->remove(); }) : failure;
}

std::optional<std::string> Storage::store_pairs_game(const store::request::Save& request) {
  const auto write = [&] {
    pairs_->write(request.replay, [&](const std::string& replay) { enter_as_it_stands(replay); });
  };
  const auto remove = [&] { pairs_->remove(request.game_id); };
  if (request.stage == Stage::Playing || (request.stage == Stage::Paused && request.has_points))
    return save("the game", write);
  if (request.stage == Stage::Finished) {
    tell(save("the last game", [&] { scores_->keep_last_game(request.replay); }));
    if (std::optional<std::string> failure = finish_game(request, false)) return failure;
  }
  return save("the game", remove);
}

/// Returns the earlier failure, if there is one, or else its own.
std::optional<std::string> Storage::record(const store::request::Save& request,
                                           std::optional<std::string> failure) {
  if (!paths_.record_file) return failure;
  const auto unrecorded =
      attempt("save", "the recording", [&] { record_to(*paths_.record_file, request.replay); });
  return failure ? failure : unrecorded;
}

std::optional<std::string> Storage::store_game(const store::request::Save& request) {
  if (request.is_pairs) return record(request, store_pairs_game(request));
  const bool is_new = !saved_ || !saved_->owns(request.game_id);
  const bool resumable =
      request.by_player && (request.has_points || !is_new) && (saved_ || !scores_);
  bool held = false;
  std::optional<std::string> failure;
  // A finished game too: if its score cannot be entered now, resuming it will try again.
  if (resumable) {
    failure = save("the game", [&] {
      held = saved_->hold(request.game_id);
      if (held) saved_->write(request.replay);
    });
    if (!held && !failure) {
      replies_.emplace_back(store::reply::Lost{request.game_id});
      return std::nullopt;
    }
  }
  if (held && is_new && !failure && request.stage != Stage::Finished) make_room();
  if (request.by_player && request.stage != Stage::Playing) {
    const auto problem = save("the last game", [&] { scores_->keep_last_game(request.replay); });
    if (!failure) tell(problem);
  }
  if (request.by_player && request.stage == Stage::Finished) failure = finish_game(request, held);
  if (held && request.stage != Stage::Playing) saved_->release();
  return record(request, failure);
}

void Storage::report_unsaved() {
  const std::string cause = failed_.empty() ? "" : failed_.begin()->second.cause;
  if (std::exchange(reported_cause_, cause) != cause)
    replies_.emplace_back(store::reply::Unsaved{cause});
}

void Storage::perform(const store::request::Save& request) {
  const bool failed_before = failed_.erase(request.game_id) > 0;
  if (const std::optional<std::string> failure = store_game(request)) {
    failed_.emplace(request.game_id, FailedSave{request, *failure});
    // The saves every few seconds would otherwise keep a notice over the game for good.
    if (!failed_before || request.stage != Stage::Playing) notify(failure);
    // The failure is reported again, which takes the unsaved score out of the table on the screen.
    reported_cause_.clear();
  }
  report_unsaved();
}

void Storage::perform(const store::request::Resume& request) {
  bool found = false;
  const std::optional<std::string> failure = attempt("open", "the saved game", [&] {
    const std::optional<Path> file = request.is_pairs ? pairs_.value().path_of(request.game_id)
                                                      : saved_.value().take_over(request);
    if (!file || !exists(*file)) return;
    const std::string text = read_file(*file, store::largest_replay_bytes).value_or("");
    store::Playback playback = play_back(store::read_replay(text));
    if (!playback.fault.empty()) {
      write_atomically(*paths_.player_folder / ("damaged-" + to_hex(request.game_id) + ".replay"),
                       text);
    }
    replies_.emplace_back(std::move(playback.recording));
    if (!playback.fault.empty()) tell("The saved game was " + playback.fault + ".");
    found = true;
  });
  if (saved_) saved_->release();
  if (failure) {
    replies_.emplace_back(store::reply::Lost{request.game_id, *failure});
  } else if (!found && request.is_pairs) {
    replies_.emplace_back(store::reply::Lost{request.game_id, "That game has ended."});
  } else if (!found) {
    replies_.emplace_back(store::reply::Lost{request.game_id});
  }
}

void Storage::perform(const store::request::Load& request) {
  notify(attempt("open", "the replay", [&] {
    const std::optional<std::string> text =
        scores_ ? read_file(scores_->replay_path(request.game_id), store::largest_replay_bytes)
                : std::nullopt;
    if (!text) return notify("That game's replay has gone.");
    store::Replay replay = store::read_replay(*text);
    verify(replay);
    replies_.emplace_back(std::move(replay));
  }));
}

void Storage::perform(const store::request::Remember& request) {
  if (paths_.choices) tell(save("your choices", [&] { paths_.choices->remember(request.choice); }));
}

void Storage::gather_news(store::ScoreBook book, const std::string& name) {
  news_.emplace();
  const auto last_visit = note_visit(*paths_.player_folder);
  book.listing = store::Listing::BestOfEachName;
  // A replay is written when its score is entered.
  const auto is_new = [&](const store::Score& score) {
    return modified_at(scores_->replay_path(score.game_id)) > last_visit;
  };
  news_ = last_visit ? news_for(book, name, is_new) : store::News{.is_first_visit = true};
}

void Storage::perform(const store::request::Refresh& request) {
  for (auto& [game_id, failed] : std::exchange(failed_, {})) {
    if (std::optional<std::string> failure = store_game(failed.request))
      failed_.emplace(game_id, FailedSave{std::move(failed.request), std::move(*failure)});
  }
  report_unsaved();

  store::StorageSnapshot snapshot{
      .scores = {}, .saved_games = {}, .today = today(), .until_tomorrow = until_tomorrow()};
  if (!scores_) tell(no_home);
  store::ScoreReading reading;
  if (scores_) tell(attempt("read", "the score file", [&] { reading = scores_->read(); }));
  if (reading.damaged) tell(save("the score file", [&] { enter_scores({}, ""); }));
  if (paths_.is_club && paths_.player_folder && !news_)
    tell(save("your visit", [&] { gather_news(reading.book, request.name); }));
  snapshot.news = news_;
  snapshot.scores = std::move(reading.book);
  store::TotalsReading totals;
  if (totals_) tell(attempt("read", "your totals", [&] { totals = totals_->read(); }));
  if (totals.damaged) tell("Your totals were damaged. Scores and saved games are whole.");
  snapshot.totals = std::move(totals.totals);
  std::vector<std::string> problems;
  if (saved_)
    tell(attempt("read", "the saved games",
                 [&] { snapshot.saved_games = saved_->waiting(problems); }));
  if (saved_)
    tell(attempt("read", "the saved games", [&] {
      const std::vector<store::Header> shared = pairs_->of(request.name, problems);
      snapshot.saved_games.insert_range(snapshot.saved_games.begin(), shared);
    }));
  for (const std::string& problem : problems)
    tell(problem);
  replies_.emplace_back(std::move(snapshot));
}

} // namespace invaders::platform
