#include "invaders/play/game_manager.hpp"

namespace invaders::play {

using store::Stage;

store::GameInfo GameManager::describe(const options::Options& options, bool by_player) {
  store::GameInfo info{options.setup(random_.next(), snapshot_.today), random_.next(),
                       by_player ? options.name : "bot", snapshot_.today};
  if (by_player && options.players == 2) info.second_name = options.second_name;
  if (by_player && !options.seed)
    info.ranking = options.daily ? store::Ranking::Daily : store::Ranking::AllTime;
  return info;
}

store::GameInfo GameManager::describe_new_game(bool by_player) {
  return describe(options_, by_player);
}

store::GameInfo GameManager::describe_daily_game() {
  options::Options daily = options_;
  daily.daily = true;
  daily.seed.reset();
  return describe(daily, true);
}

store::GameInfo GameManager::describe_next_game() {
  const store::GameInfo& last = game.value().recording().info();
  options::Options same = options_;
  same.mode = last.setup.mode;
  same.ship = last.setup.ship;
  same.players = last.setup.players;
  same.daily = last.ranking == store::Ranking::Daily;
  same.seed = last.ranking == store::Ranking::None ? std::optional{last.setup.seed} : std::nullopt;
  return describe(same, true);
}

bool GameManager::is_as_chosen(const store::GameInfo& info) const {
  // A fresh seed may be any.
  const game::Setup chosen = options_.setup(info.setup.seed, snapshot_.today);
  const bool has_own_ship = rules_of(chosen).own_ship != nullptr;
  return info.setup.mode == chosen.mode && info.setup.seed == chosen.seed &&
         info.setup.players == chosen.players && (has_own_ship || info.setup.ship == chosen.ship);
}

void GameManager::open(store::Recording recording, std::unique_ptr<Source> source, Saving saving) {
  close();
  game.emplace(std::move(recording), std::move(source), options_.frames_per_second);
  saving_ = saving == Saving::RecordFile && options_.record_file.empty() ? Saving::None : saving;
  running_ = finished_ = false;
  absence_ = {};
}

void GameManager::set_running(bool running, Instant now) {
  if (!game) return;
  game->skip_to(now);
  undo_unsteered_play();
  on_input(now);
  if (std::exchange(running_, running) != running) save(running ? Stage::Playing : Stage::Paused);
}

void GameManager::undo_unsteered_play() {
  if (absent_at()) game.value().go_back_to(std::exchange(absence_, {}).steered_until());
}

FrameNeed GameManager::advance(Instant now) {
  const FrameNeed need = game.value().advance(now);
  if (multiplexed && saving_ == Saving::All) absence_.observe(game->match(), now);
  const bool due = game->match().tick() - saved_at_tick_ >= save_interval;
  if (due && !game->is_over() && !absent_at() && !options_.is_anonymous()) save(Stage::Playing);
  return need;
}

void GameManager::finish() {
  if (options_.is_anonymous()) game.value().rename(visitor_name.empty() ? "ANON" : visitor_name);
  save(Stage::Finished);
  finished_ = true;
}

void GameManager::close() {
  undo_unsteered_play();
  // Nobody could come back for an anonymous visitor's game, so its score counts as it stands.
  if (game && (options_.is_anonymous() || game->is_over())) finish();
  if (game) save(Stage::Paused);
  game.reset();
}

Record GameManager::record_set_by(const store::Recording& recording) const {
  const store::GameInfo& info = recording.info();
  if (info.ranking == store::Ranking::None) return Record::None;
  if (recording.match().leader().score() > snapshot_.scores.best(table_of(info)))
    return Record::Table;
  const auto own =
      snapshot_.totals.modes.find({info.setup.mode, std::nullopt, info.setup.revision});
  const bool beats_own =
      own != snapshot_.totals.modes.end() && result_of(recording).points > own->second.best;
  return beats_own && !options_.is_anonymous() ? Record::Own : Record::None;
}

void GameManager::save(Stage stage) {
  if (saving_ == Saving::None || finished_) return;
  const store::Recording& recording = game.value().recording();
  store::request::Save save{recording.info().id, recording.text(), stage, saving_ == Saving::All};
  save.has_points = recording.match().leader().score() > 0;
  if (save.by_player && save.has_points)
    last_game_ = {result_of(recording), stage == Stage::Finished};
  if (stage == Stage::Finished) save.scores = scores_of(recording);
  if (stage == Stage::Finished && save.by_player && save.has_points) {
    last_game_.value().record = record_set_by(recording);
    snapshot_.totals.add(save.result.emplace(result_of(recording)));
  }
  for (const store::Score& score : save.scores) {
    own_scores_.enter(score);
    snapshot_.scores.enter(score);
  }
  saved_at_tick_ = recording.match().tick();
  request(std::move(save));
}

bool GameManager::needs_name() const {
  if (!options_.is_anonymous()) return false;
  store::ScoreBook book = snapshot_.scores;
  for (const store::Score& score : scores_of(game.value().recording()))
    book.enter(score);
  return book.mentions(game->recording().info().id);
}

void GameManager::resume(const store::Header& saved) {
  resuming_ = true;
  request(store::request::Resume{saved.info.id, saved.hash});
}

GameManager::Outcome GameManager::on_reply(store::StorageReply reply) {
  if (auto* snapshot = std::get_if<store::StorageSnapshot>(&reply)) {
    snapshot_ = std::move(*snapshot);
    for (const store::Score& score : own_scores_.all())
      snapshot_.scores.enter(score);
  } else if (auto* recording = std::get_if<store::Recording>(&reply)) {
    resuming_ = false;
    resumed_ = std::move(*recording);
  } else if (auto* replay = std::get_if<store::Replay>(&reply)) {
    loaded_ = std::move(*replay);
  } else if (const auto* lost = std::get_if<store::reply::Lost>(&reply)) {
    const bool is_current = game && game->recording().info().id == lost->game_id;
    if (!std::exchange(resuming_, false) && !is_current) return {};
    game.reset();
    absence_ = {};
    return {lost->cause, true};
  } else if (auto* unsaved = std::get_if<store::reply::Unsaved>(&reply)) {
    unsaved_ = std::move(unsaved->cause);
    own_scores_ = {};
  } else {
    return {std::get<store::reply::Notice>(reply).text};
  }
  return {};
}

} // namespace invaders::play
