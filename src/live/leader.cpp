#include "invaders/live/leader.hpp"

#include "invaders/game/pair.hpp"

#include <utility>

namespace invaders::live {
namespace {

/// Lobbies need no finer picture of the scores.
constexpr std::chrono::seconds scores_interval{1};

/// A process that was stopped for this long may have been replaced meanwhile.
constexpr std::chrono::milliseconds socket_check_interval{500};

} // namespace

Leader::Leader(Network& network, ListenerPointer listener, const std::string& name, game::Seat seat,
               const store::Recording& recording)
    : network_{network}, listener_{std::move(listener)}, seat_{seat},
      sent_tick_{recording.match().tick()} {
  const store::GameInfo& info = recording.info();
  status_ = {.id = info.id,
             .mode = info.setup.mode,
             .stage = Stage::Held,
             .is_pair = info.accounts.has_value()};
  status_.members[0].name = status_.is_pair ? info.name : name;
  if (status_.is_pair) status_.members[1].name = info.second_name;
  for (const std::string& socket : network_.names()) {
    if (!socket.starts_with(lobby_prefix)) continue;
    try {
      if (ConnectionPointer lobby = network_.connect(socket)) audience_.greet(std::move(lobby));
    } catch (const LiveError&) {
      // A lobby that cannot be reached is skipped.
    }
  }
}

Leader::Outcome Leader::exchange(store::Recording& recording, LocalPlayer local, Instant now) {
  read_partner(recording, now);
  if (is_replaced(now)) return Outcome::Replaced;
  if (std::exchange(sent_tick_, recording.match().tick()) != recording.match().tick())
    audience_.start_again(recording);
  update_status(recording, local, now);
  if (listener_) {
    for (ConnectionPointer& connection : std::exchange(listener_->accepted, {}))
      audience_.greet(std::move(connection));
  }
  for (const Audience::Newcomer& newcomer : audience_.take_newcomers()) {
    if (!admit(newcomer, recording, now)) return Outcome::SeatTaken;
    update_status(recording, local, now);
  }
  send_status(now);
  if (status_.stage == Stage::Over) listener_.reset();
  return Outcome::Leads;
}

bool Leader::is_replaced(Instant now) {
  if (!status_.is_pair || !listener_ || now < socket_check_at_) return false;
  socket_check_at_ = now + socket_check_interval;
  return network_.id_of(to_hex(status_.id)) != listener_->id;
}

bool Leader::admit(const Audience::Newcomer& newcomer, store::Recording& recording, Instant now) {
  const auto& [connection, hello] = newcomer;
  const store::GameInfo& info = recording.info();
  if (hello.role != Role::Play) {
    const bool is_own =
        status_.members[seat_].name == hello.name && connection->account == network_.own_account();
    const bool is_player =
        hello.role == Role::Listen &&
        (is_own || owns_seat(info, game::partner_of(seat_), hello.name, connection->account));
    if (hello.role == Role::List || is_player || status_.allows_watchers) {
      audience_.admit(connection, hello.role, is_player, recording);
      send(*connection, status_);
    } else {
      send(*connection, Refusal::Private);
    }
    return true;
  }
  const auto answer = seat_for(info, status_, seat_, hello.name, connection->account);
  if (!answer) {
    send(*connection, answer.error());
    return true;
  }
  const game::Seat seat = *answer;
  if (info.second_name.empty()) {
    recording.seat_partner(status_.members[1].name = hello.name, connection->account);
    audience_.start_again(recording);
  }
  send(*connection, GameSoFar{seat, recording.text()});
  send(*connection, status_);
  if (seat == seat_) return false;
  if (partner_) send(*partner_, Refusal::SeatTaken);
  partner_ = connection;
  partner_allowed_bytes_ = connection->unsent.size() + Audience::most_unsent_bytes;
  partner_heard_at_ = now;
  keys_ = {game::away_command, false, keys_.allows_watchers};
  if (status_.stage == Stage::Waiting) starts_at_ = now + starting_time;
  return true;
}

void Leader::read_partner(const store::Recording& recording, Instant now) {
  if (!partner_) return;
  bool is_valid = !partner_->closed && partner_->unsent.size() <= partner_allowed_bytes_;
  try {
    for (const Message& message : take_messages(partner_->received)) {
      partner_heard_at_ = now;
      if (const auto* wish = std::get_if<Wish>(&message)) {
        grant(*wish, game::partner_of(seat_), now);
      } else if (const auto* keys = std::get_if<Keys>(&message)) {
        // The partner waits for an answer to this.
        if (keys->command.away != keys_.command.away) sent_status_.reset();
        fire_is_owed_ = fire_is_owed_ || keys->command.fire;
        const bool was_urgent = std::exchange(keys_, *keys).urgent;
        keys_.urgent = keys_.urgent || was_urgent;
      } else {
        is_valid = false;
      }
    }
  } catch (const LiveError&) {
    is_valid = false;
  }
  if (status_.stage != Stage::Playing || recording.is_over()) partner_heard_at_ = now;
  if (!is_valid || now - partner_heard_at_ > partner_timeout)
    keys_ = {game::away_command, false, keys_.allows_watchers};
  if (is_valid) return;
  partner_.reset();
  // The partner may have taken over.
  socket_check_at_ = now;
}

void Leader::grant(Wish wish, game::Seat asker, Instant now) {
  if (wish == Wish::End) ended_ = true;
  if (wish == Wish::Pause && !std::exchange(paused_, true)) status_.paused_by = asker;
  if (wish == Wish::Continue && std::exchange(paused_, false) && partner_)
    starts_at_ = now + starting_time;
  sent_status_.reset();
}

Stage Leader::stage_of(const store::Recording& recording, Instant now) const {
  const bool present = status_.members[seat_].presence == Presence::Present;
  if (ended_ || (status_.is_pair && recording.is_over())) return Stage::Over;
  if (!status_.is_pair) return present && !recording.is_over() ? Stage::Playing : Stage::Held;
  if (recording.match().tick() == 0 && !partner_) return Stage::Waiting;
  if (paused_) return Stage::Paused;
  if (now < starts_at_) return Stage::Starting;
  game::Commands commands{keys_.command, keys_.command};
  commands.by_seat[seat_].away = !present;
  return has_someone_to_play(recording.match().current(), commands) ? Stage::Playing : Stage::Held;
}

void Leader::update_status(const store::Recording& recording, LocalPlayer local, Instant now) {
  const game::Match& match = recording.match();
  status_.members[seat_].presence = local.presence;
  Presence partner = keys_.command.away ? Presence::Away : Presence::Present;
  if (keys_.command.away && keys_.link_is_silent) partner = Presence::Silent;
  status_.members[game::partner_of(seat_)].presence = partner_ ? partner : Presence::Gone;
  status_.allows_watchers = local.allows_watchers && keys_.allows_watchers;
  if (!status_.allows_watchers) audience_.dismiss_watchers();
  status_.watchers = audience_.watchers();
  status_.stage = stage_of(recording, now);
  if (now < scores_due_at_ && status_.stage == Stage::Playing) return;
  // On the same beat in every game, so that a lobby wakes once for them all.
  scores_due_at_ = std::chrono::floor<std::chrono::seconds>(now) + scores_interval;
  status_.level = match.leader().level;
  status_.members[0].score = status_.is_pair ? match.view(0).player.score : match.leader().score();
  if (status_.is_pair) status_.members[1].score = match.view(1).player.score;
}

void Leader::send_status(Instant now) {
  if (!partner_ && audience_.empty()) return sent_status_.reset();
  const bool changed = sent_status_ != status_;
  if (!changed && !has_come(wake_at(), now)) return;
  const std::string text = to_text(status_);
  if (partner_) partner_->unsent += text;
  changed ? audience_.send_to_all(text) : audience_.send_to_followers(text);
  sent_status_ = status_;
  sent_at_ = now;
}

game::Commands Leader::close_tick(game::Command own) {
  game::Command partner = keys_.command;
  partner.fire = std::exchange(fire_is_owed_, false) && !partner.away;
  keys_.urgent = false;
  if (status_.members[seat_].presence != Presence::Present) own = game::away_command;
  return seat_ == 0 ? game::Commands{own, partner} : game::Commands{partner, own};
}

void Leader::send_tick(game::Commands commands, const store::Recording& recording, Instant now) {
  if (std::exchange(sent_tick_, recording.match().tick()) + 1 != recording.match().tick())
    return audience_.start_again(recording);
  if (!has_followers()) return;
  const std::string text = to_text(Tick{commands, recording.check()});
  if (partner_) partner_->unsent += text;
  audience_.send_to_followers(text);
  sent_at_ = now;
}

Deadline Leader::wake_at() const {
  if (!status_.is_moving() || (status_.stage == Stage::Playing && !has_followers()))
    return std::nullopt;
  const Instant keepalive_at = sent_at_ + keepalive_interval;
  if (status_.stage == Stage::Playing) return keepalive_at;
  return has_followers() ? std::min(starts_at_, keepalive_at) : starts_at_;
}

} // namespace invaders::live
