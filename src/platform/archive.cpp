#include "invaders/platform/archive.hpp"

#include "invaders/platform/replay_file.hpp"
#include "invaders/platform/system.hpp"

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
    // The cause without the path, which is long and, in a kiosk, nobody's business.
    return Failure{
        "Cannot " + verb + " " + std::string{subject} + ": " + error.code().message() + ".", true};
  } catch (const std::runtime_error& error) {
    return Failure{"Left " + std::string{subject} + " alone: " + error.what() + "."};
  }
}

} // namespace

Archive::Archive(Places places) : places_{std::move(places)} {
  if (places_.data_folder) scores_.emplace(*places_.data_folder);
  if (places_.player_folder) saved_.emplace(*places_.player_folder, random_seed());
}

void Archive::tell(const std::string& text) {
  if (told_.insert(text).second) news_.emplace_back(store::news::Notice{text});
}

/// Returns whether the work was done.
template <class Work>
bool Archive::save(std::string_view subject, Work work) {
  const std::optional<Failure> failure = attempt("save", subject, [&] {
    if (subject != "the recording") make_private_folder(places_.data_folder.value());
    work();
  });
  // A disk that fails once will fail for every file.
  if (failure && !(failure->of_disk && std::exchange(told_cannot_save_, true))) tell(failure->text);
  return !failure;
}

template <class Work>
void Archive::read(std::string_view subject, Work work) {
  if (const std::optional<Failure> failure = attempt("read", subject, work)) tell(failure->text);
}

std::vector<store::News> Archive::perform(const store::Chore& chore) {
  std::visit([this](const auto& each) { perform(each); }, chore);
  return std::exchange(news_, {});
}

void Archive::enter_scores(const std::vector<store::Score>& scores, std::string_view replay) {
  if (const std::optional<std::string> aside = scores_->enter(scores, replay, today())) {
    tell("The score file was damaged. The original is kept as " + *aside + ".");
  }
}

void Archive::perform(const store::chore::Keep& chore) {
  const bool resumable = saved_ && chore.by_player;
  bool held = false;
  if (resumable && save("the game", [&] { held = saved_->hold(chore.game_id); }) && !held) {
    news_.emplace_back(store::news::Lost{chore.game_id});
    return;
  }
  // A finished game too: if its score cannot be entered now, resuming it will try again.
  if (held) save("the game", [&] { saved_->write(chore.replay); });
  if (places_.record_file)
    save("the recording", [&] { record_to(*places_.record_file, chore.replay); });
  if (chore.stage == Stage::Playing || !chore.by_player) return;

  if (scores_) save("the game", [&] { scores_->keep_last_game(chore.replay); });
  if (chore.stage == Stage::Finished && scores_) {
    const bool entered = chore.scores.empty() ||
                         save("the score file", [&] { enter_scores(chore.scores, chore.replay); });
    if (held && entered) save("the game", [&] { saved_->remove(); });
  }
  if (held) saved_->release();
}

void Archive::perform(const store::chore::TakeUp& chore) {
  bool found = false;
  const std::optional<Failure> failure = attempt("open", "the saved game", [&] {
    const std::optional<Path> file = saved_.value().take_over(chore.game_id);
    if (!file) return;
    const std::string text = read_file(*file, store::largest_replay_bytes).value_or("");
    store::Playback playback = play_back(store::read_replay(text));
    if (!playback.fault.empty()) {
      write_atomically(
          *places_.player_folder / ("damaged-" + store::to_hex(chore.game_id) + ".replay"), text);
    }
    news_.emplace_back(std::move(playback.recording));
    if (!playback.fault.empty()) tell("The saved game was " + playback.fault + ".");
    found = true;
  });
  if (saved_) saved_->release();
  if (failure) {
    news_.emplace_back(store::news::Lost{chore.game_id, failure->text});
  } else if (!found) {
    news_.emplace_back(store::news::Lost{chore.game_id});
  }
}

void Archive::perform(const store::chore::Remember& chore) {
  if (places_.choices) save("your choices", [&] { places_.choices->remember(chore.choice); });
}

void Archive::perform(const store::chore::Look& /*chore*/) {
  store::Shelf shelf{.scores = {}, .saved_games = {}, .today = today()};
  if (!scores_) tell("Cannot save: HOME is not set. Use --data-dir.");
  store::ScoreReading reading;
  if (scores_) read("the score file", [&] { reading = scores_->read(); });
  if (reading.damaged) save("the score file", [&] { enter_scores({}, ""); });
  shelf.scores = std::move(reading.book);
  std::vector<std::string> problems;
  if (saved_) read("the saved games", [&] { shelf.saved_games = saved_->waiting(problems); });
  for (const std::string& problem : problems)
    tell(problem);
  news_.emplace_back(std::move(shelf));
}

} // namespace invaders::platform
