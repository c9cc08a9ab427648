#include "invaders/play/game_manager.hpp"

#include "invaders/store/format.hpp"

namespace invaders::play {

GameManager::GameManager(const options::Options& options, std::uint64_t entropy,
                         live::Network& network)
    : options_{options}, random_{entropy}, network_{network},
      visitor_alias_{store::guest_mark + to_hex(game::scramble(entropy) >> 40U, 6)} {
  snapshot_.scores.listing = options.listing();
}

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

store::GameInfo GameManager::describe_pair_game(game::Mode mode, bool from_two_terminals) {
  options::Options pair = options_;
  pair.mode = mode;
  pair.ship = game::ShipKind::Fighter;
  pair.players = 2;
  pair.daily = false;
  store::GameInfo info = describe(pair, true);
  info.setup.together = true;
  if (!from_two_terminals) return info;
  info.name = live_name();
  info.second_name.clear();
  info.accounts = {network_.own_account(), 0};
  return info;
}

store::GameInfo GameManager::describe_next_game() {
  const store::GameInfo& last = game.value().info();
  if (last.setup.together) {
    // Both of a pair come to the same id, and so to the same socket.
    store::GameInfo next = describe_pair_game(last.setup.mode, false);
    if (!last.accounts) return next;
    next.id = game::scramble(last.id + 1);
    std::tie(next.name, next.second_name, next.accounts) =
        std::tie(last.name, last.second_name, last.accounts);
    return next;
  }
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
         info.setup.players == chosen.players && !info.setup.together &&
         (has_own_ship || info.setup.ship == chosen.ship);
}

void GameManager::open(store::Recording recording, std::unique_ptr<Source> source, Saving saving) {
  close();
  game.emplace(std::move(recording), std::move(source), options_.frames_per_second);
  saving_ = saving == Saving::RecordFile && options_.record_file.empty() ? Saving::None : saving;
  running_ = finished_ = stepped_away = false;
  saved_at_tick_ = 0;
  absence_ = {};
}

void GameManager::open_live(store::Recording recording, Entry entry, std::unique_ptr<Source> keys) {
  const Saving saving = keys ? Saving::All : Saving::RecordFile;
  auto session =
      std::make_unique<Session>(network_, recording.info(), entry, live_name(), std::move(keys));
  Session* const opened = session.get();
  open(std::move(recording), std::move(session), saving);
  session_ = opened;
}

FrameNeed GameManager::exchange(Instant now) {
  if (session_ == nullptr) return FrameNeed::None;
  live::Presence presence =
      running_ && !stepped_away ? live::Presence::Present : live::Presence::Away;
  if (link_is_silent) presence = live::Presence::Silent;
  const live::Stage stage = session_->status().stage;
  const FrameNeed need = session_->exchange(*game, {presence, options_.allows_watchers}, now);
  if (!session_->is_shared() || !session_->leads() || game->is_over() || options_.is_anonymous())
    return need;
  // A pair's game is saved from its first tick, so that either player can come back to it.
  const bool is_unsaved = game->match().tick() != saved_at_tick_;
  if (is_unsaved &&
      (saved_at_tick_ == 0 || stage != live::Stage::Playing || session_->status().stage != stage))
    save(store::Stage::Playing);
  save_when_due();
  return need;
}

void GameManager::set_running(bool running, Instant now) {
  if (!game) return;
  if (is_shared()) {
    running_ = running;
    return;
  }
  game->skip_to(now);
  undo_unsteered_play();
  on_input(now);
  if (std::exchange(running_, running) != running)
    save(running ? store::Stage::Playing : store::Stage::Paused);
}

void GameManager::undo_unsteered_play() {
  if (absent_at()) game.value().go_back_to(std::exchange(absence_, {}).steered_until());
}

FrameNeed GameManager::advance(Instant now) {
  if (is_shared()) return FrameNeed::None;
  const FrameNeed need = game.value().advance(now);
  if (multiplexed && saving_ == Saving::All) absence_.observe(game->match(), now);
  save_when_due();
  return need;
}

void GameManager::save_when_due() {
  const bool due = game->match().tick() - saved_at_tick_ >= save_interval;
  if (due && !game->is_over() && !absent_at() && !options_.is_anonymous())
    save(store::Stage::Playing);
}

void GameManager::finish() {
  if (options_.is_anonymous() && !is_shared())
    game.value().recording().rename(visitor_name.empty() ? "ANON"
                                                         : store::guest_mark + visitor_name);
  save(store::Stage::Finished);
  finished_ = true;
  if (session_ != nullptr && !is_shared()) session_->ask(live::Wish::End, {});
}

void GameManager::close() {
  undo_unsteered_play();
  if (!game) return;
  const bool has_partner =
      is_shared() &&
      (!session_->leads() ||
       session_->status().members[game::partner_of(game->seat())].presence != live::Presence::Gone);
  if (is_shared() && (!session_->has_game() || !session_->failure().empty()))
    saving_ = Saving::None;
  // Nobody could come back for an anonymous visitor's game, so its score counts as it stands.
  if (game->is_over() || (options_.is_anonymous() && !has_partner)) finish();
  if (!has_partner || !options_.is_anonymous())
    save(has_partner ? store::Stage::Playing : store::Stage::Paused);
  drop_game();
}

void GameManager::drop_game() {
  session_ = nullptr;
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
  return beats_own && !info.setup.together && !options_.is_anonymous() ? Record::Own : Record::None;
}

void GameManager::save(store::Stage stage) {
  if (saving_ == Saving::None || finished_) return;
  const store::Recording& recording = game.value().recording();
  store::request::Save save{recording.info().id, recording.text(), stage, saving_ == Saving::All};
  save.is_pairs = save.by_player && recording.info().accounts.has_value();
  if (save.is_pairs && recording.match().tick() == 0) return;
  const store::Result result = result_of(recording, game->seat());
  save.has_points = recording.match().leader().score() > 0;
  if (save.by_player && save.has_points) last_game_ = {result, stage == store::Stage::Finished};
  if (stage == store::Stage::Finished) save.scores = scores_of(recording);
  if (stage == store::Stage::Finished && save.by_player && save.has_points) {
    last_game_.value().record = record_set_by(recording);
    snapshot_.totals.add(save.result.emplace(result));
  }
  for (const store::Score& score : save.scores) {
    own_scores_.enter(score);
    snapshot_.scores.enter(score);
  }
  saved_at_tick_ = recording.match().tick();
  request(std::move(save));
}

bool GameManager::needs_name() const {
  return options_.is_anonymous() && !is_shared() && !scores_of(game.value().recording()).empty();
}

void GameManager::resume(const store::Header& saved) {
  resuming_ = true;
  request(store::request::Resume{saved.info.id, saved.hash, saved.info.accounts.has_value()});
}

GameManager::Outcome GameManager::on_reply(store::StorageReply reply) {
  if (auto* snapshot = std::get_if<store::StorageSnapshot>(&reply)) {
    snapshot_ = std::move(*snapshot);
    snapshot_.scores.listing = options_.listing();
    for (const store::Score& score : own_scores_.all())
      snapshot_.scores.enter(score);
  } else if (auto* recording = std::get_if<store::Recording>(&reply)) {
    resuming_ = false;
    resumed_ = std::move(*recording);
  } else if (auto* replay = std::get_if<store::Replay>(&reply)) {
    loaded_ = std::move(*replay);
  } else if (const auto* lost = std::get_if<store::reply::Lost>(&reply)) {
    const bool is_current = game && game->info().id == lost->game_id;
    if (!std::exchange(resuming_, false) && !is_current) return {};
    drop_game();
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
