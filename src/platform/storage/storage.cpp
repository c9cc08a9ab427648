#include "invaders/platform/storage/storage.hpp"

#include "invaders/platform/posix/system.hpp"
#include "invaders/platform/storage/replay_file.hpp"

namespace invaders::platform {

using store::Stage;

namespace {

struct Failure {
  std::string text;
  bool of_disk = false;
};

template <class Work>
std::optional<Failure> attempt(const std::string& verb, std::string_view subject, Work work) {
  try {
    work();
    return std::nullopt;
  } catch (const std::system_error& error) {
    // The path is left out: it is long, and a kiosk's visitors must not see it.
    return Failure{
        "Cannot " + verb + " " + std::string{subject} + ": " + error.code().message() + ".", true};
  } catch (const std::runtime_error& error) {
    return Failure{"Left " + std::string{subject} + " alone: " + error.what() + "."};
  }
}

} // namespace

Storage::Storage(StoragePaths places) : paths_{std::move(places)} {
  if (paths_.data_folder) scores_.emplace(*paths_.data_folder);
  if (paths_.player_folder) saved_.emplace(*paths_.player_folder, random_seed());
}

void Storage::tell(const std::string& text) {
  if (told_.insert(text).second) replies_.emplace_back(store::reply::Notice{text});
}

template <class Work>
bool Storage::save(std::string_view subject, Work work) {
  const std::optional<Failure> failure = attempt("save", subject, [&] {
    if (subject != "the recording") make_private_folder(paths_.data_folder.value());
    work();
  });
  // A disk that fails once will fail for every file.
  if (failure && !(failure->of_disk && std::exchange(told_cannot_save_, true))) tell(failure->text);
  return !failure;
}

template <class Work>
void Storage::read(std::string_view subject, Work work) {
  if (const std::optional<Failure> failure = attempt("read", subject, work)) tell(failure->text);
}

std::vector<store::StorageReply> Storage::perform(const store::StorageRequest& request) {
  std::visit([this](const auto& each) { perform(each); }, request);
  return std::exchange(replies_, {});
}

void Storage::enter_scores(const std::vector<store::Score>& scores, std::string_view replay) {
  if (const std::optional<std::string> aside = scores_->enter(scores, replay, today())) {
    tell("The score file was damaged. The original is kept as " + *aside + ".");
  }
}

void Storage::perform(const store::request::Save& request) {
  const bool resumable = saved_ && request.by_player;
  bool held = false;
  if (resumable && save("the game", [&] { held = saved_->hold(request.game_id); }) && !held) {
    replies_.emplace_back(store::reply::Lost{request.game_id});
    return;
  }
  // A finished game too: if its score cannot be entered now, resuming it will try again.
  if (held) save("the game", [&] { saved_->write(request.replay); });
  if (paths_.record_file)
    save("the recording", [&] { record_to(*paths_.record_file, request.replay); });
  if (request.stage == Stage::Playing || !request.by_player) return;

  if (scores_) save("the game", [&] { scores_->keep_last_game(request.replay); });
  if (request.stage == Stage::Finished && scores_) {
    const bool entered = request.scores.empty() || save("the score file", [&] {
                           enter_scores(request.scores, request.replay);
                         });
    if (held && entered) save("the game", [&] { saved_->remove(); });
  }
  if (held) saved_->release();
}

void Storage::perform(const store::request::Resume& request) {
  bool found = false;
  const std::optional<Failure> failure = attempt("open", "the saved game", [&] {
    const std::optional<Path> file = saved_.value().take_over(request.game_id);
    if (!file) return;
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
    replies_.emplace_back(store::reply::Lost{request.game_id, failure->text});
  } else if (!found) {
    replies_.emplace_back(store::reply::Lost{request.game_id});
  }
}

void Storage::perform(const store::request::Remember& request) {
  if (paths_.choices) save("your choices", [&] { paths_.choices->remember(request.choice); });
}

void Storage::perform(const store::request::Refresh& /*request*/) {
  store::StorageSnapshot snapshot{.scores = {}, .saved_games = {}, .today = today()};
  if (!scores_) tell("Cannot save: HOME is not set. Use --data-dir.");
  store::ScoreReading reading;
  if (scores_) read("the score file", [&] { reading = scores_->read(); });
  if (reading.damaged) save("the score file", [&] { enter_scores({}, ""); });
  snapshot.scores = std::move(reading.book);
  std::vector<std::string> problems;
  if (saved_) read("the saved games", [&] { snapshot.saved_games = saved_->waiting(problems); });
  for (const std::string& problem : problems)
    tell(problem);
  replies_.emplace_back(std::move(snapshot));
}

} // namespace invaders::platform
