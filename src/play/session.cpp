#include "invaders/play/session.hpp"

#include <format>
#include <utility>

namespace invaders::play {
namespace {

using namespace std::chrono_literals;
using live::Follower;
using live::LiveError;
using live::Stage;

/// How often, and how long, to retry while a pair's game has no leader.
constexpr Duration retry_interval = 50ms;
constexpr Duration handover_timeout = 2s;

live::Role role_for(Entry entry) {
  if (entry == Entry::Listen) return live::Role::Listen;
  return entry == Entry::Watch ? live::Role::Watch : live::Role::Play;
}

} // namespace

Session::Session(live::Network& network, const store::GameInfo& info, Entry entry, std::string name,
                 std::unique_ptr<Source> keys)
    : network_{network}, socket_{to_hex(info.id)}, entry_{entry}, name_{std::move(name)},
      keys_{std::move(keys)}, is_shared_{entry != Entry::Lead || info.accounts},
      has_game_{entry < Entry::Join} {
  status_.stage = entry == Entry::Resume ? Stage::Paused : Stage::Held;
}

FrameNeed Session::exchange(Game& game, live::LocalPlayer local, Instant now) {
  if (!failure_.empty()) return FrameNeed::None;
  try {
    if (has_come(enter_at_, now)) enter(game.recording(), now);
    if (leader_) return lead(game, local, now);
    return follower_ ? follow(game, local, now) : FrameNeed::None;
  } catch (const LiveError& error) {
    if (is_shared_) failure_ = error.what();
    leader_.reset();
    follower_.reset();
    enter_at_.reset();
    return FrameNeed::Due;
  }
}

void Session::take_own_seat(const store::GameInfo& info) {
  if (!info.accounts) return;
  const auto owns = [&](game::Seat each) {
    return live::owns_seat(info, each, name_, network_.own_account());
  };
  if (!owns(seat)) keys_->seat = seat = game::partner_of(seat);
  if (!owns(seat)) throw LiveError{"That seat belongs to another account."};
}

void Session::enter(const store::Recording& recording, Instant now) {
  enter_at_.reset();
  const bool is_same_leader =
      std::exchange(leader_has_stopped_, false) && network_.id_of(socket_) == leader_socket_;
  if (entry_ < Entry::Join) {
    take_own_seat(recording.info());
    const bool takes_over = entry_ == Entry::Lead || is_same_leader;
    if (live::ListenerPointer listener =
            network_.listen(socket_, takes_over ? live::Claim::Always : live::Claim::IfFree)) {
      leader_.emplace(network_, std::move(listener), name_, seat, recording);
      if (status_.stage == Stage::Paused)
        leader_->grant(live::Wish::Pause, status_.is_pair ? status_.paused_by : seat, now);
      return;
    }
  } else if (is_same_leader) {
    throw LiveError{"That game does not answer."};
  }
  leader_socket_ = network_.id_of(socket_);
  if (live::ConnectionPointer connection = network_.connect(socket_)) {
    follower_.emplace(std::move(connection), recording.info().id,
                      live::Hello{role_for(entry_), name_}, now);
  } else if (entry_ < Entry::Join || now < give_up_at_) {
    enter_at_ = now + retry_interval;
  } else {
    throw LiveError{entry_ == Entry::Join && has_game_
                        ? "That game is no longer live. RESUME has it, unless it has ended."
                        : "That game is no longer being played."};
  }
}

FrameNeed Session::lead(Game& game, live::LocalPlayer local, Instant now) {
  const bool was_playing = status_.stage == Stage::Playing;
  const live::Leader::Outcome outcome = leader_->exchange(game.recording(), local, now);
  if (outcome == live::Leader::Outcome::SeatTaken)
    throw LiveError{std::string{sentence_for(live::Refusal::SeatTaken)}};
  if (outcome == live::Leader::Outcome::Replaced) {
    leader_.reset();
    entry_ = Entry::Join;
    enter_at_ = now;
    return FrameNeed::None;
  }
  FrameNeed need = FrameNeed::None;
  if (status_ != leader_->status()) {
    // A game for one shows only the count of its watchers.
    if (is_shared_ || status_.watchers != leader_->status().watchers) need = FrameNeed::Due;
    status_ = leader_->status();
  }
  if (!is_shared_) return need;
  if (!was_playing) game.skip_to(now);
  return status_.stage == Stage::Playing ? std::max(need, game.advance(now)) : need;
}

FrameNeed Session::follow(Game& game, live::LocalPlayer local, Instant now) {
  const Follower::Outcome outcome = follower_->exchange(now);
  FrameNeed need = FrameNeed::None;
  if (std::optional<store::Recording> so_far = follower_->take_game()) {
    game.jump_to(std::move(*so_far));
    seat = follower_->seat();
    if (keys_) keys_->seat = seat;
    has_game_ = true;
    need = FrameNeed::Due;
  }
  if (const auto& status = follower_->status(); status && *status != status_) {
    status_ = *status;
    need = FrameNeed::Due;
  }
  const bool has_ticks = follower_->ticks_waiting() > 0;
  need = std::max(need, game.advance(now));
  if (has_ticks) key_is_unshown_ = false;
  if (follower_->ticks_waiting() > 0) throw LiveError{"That game has sent ticks after its end."};
  if (keys_) send_keys(game.match(), local, has_ticks, now);
  if (outcome != Follower::Outcome::Follows && !game.is_over()) lose_leader(outcome, now);
  return need;
}

/// The keys give one command for each tick, and another as soon as one is pressed.
void Session::send_keys(const game::Match& match, live::LocalPlayer local, bool after_tick,
                        Instant now) {
  const bool urgent = local.is_present() && status_.stage == Stage::Playing && !key_is_unshown_ &&
                      keys_->is_urgent(match);
  command_.fire = false;
  if (urgent || after_tick) command_ = keys_->next(match, now).by_seat[0];
  key_is_unshown_ = key_is_unshown_ || urgent;
  follower_->send_keys({local.is_present() ? command_ : game::away_command, urgent,
                        local.allows_watchers, local.presence == live::Presence::Silent},
                       now);
}

void Session::lose_leader(Follower::Outcome outcome, Instant now) {
  const bool was_admitted = follower_->status().has_value();
  // A copy that may lack the last ticks must not lead: the saved game is newer.
  if (keys_ && was_admitted) entry_ = follower_->may_lack_ticks(now) ? Entry::Join : Entry::Meet;
  if (was_admitted) give_up_at_ = status_.is_pair ? now + handover_timeout : now;
  leader_has_stopped_ = outcome == Follower::Outcome::LeaderSilent;
  if (!was_admitted && !leader_has_stopped_ && entry_ >= Entry::Join && now >= give_up_at_)
    throw LiveError{"That game does not answer."};
  enter_at_ = was_admitted ? now : now + retry_interval;
  follower_.reset();
}

void Session::ask(live::Wish wish, Instant now) {
  if (leader_) leader_->grant(wish, seat, now);
  if (follower_ && keys_) follower_->ask(wish, now);
  status_.anticipate(wish, seat);
}

Deadline Session::wake_at(const Game& game) const {
  if (follower_) return game.is_over() ? std::nullopt : follower_->wake_at();
  if (!leader_) return enter_at_;
  const bool keeps_time = is_shared_ && status_.stage == Stage::Playing;
  return earliest({leader_->wake_at(), keeps_time ? game.wake_at() : std::nullopt});
}

game::Commands Session::next(const game::Match& match, Instant now) {
  if (follower_) return follower_->next_tick().commands;
  const game::Commands own = keys_->next(match, now);
  return is_shared_ ? leader_->close_tick(own.by_seat[0]) : own;
}

void Session::on_tick(game::Commands commands, const store::Recording& recording, Instant now) {
  if (leader_) leader_->send_tick(commands, recording, now);
  if (!follower_) return;
  if (follower_->next_tick().check != recording.check())
    throw LiveError{
        std::format("This copy of the game went out of step at tick {}, so you have left it.",
                    recording.match().tick())};
  follower_->drop_tick();
}

bool Session::is_urgent(const game::Match& match) const {
  if (follower_ || !keys_) return key_is_unshown_;
  return keys_->is_urgent(match) || (leader_ && leader_->partner_is_urgent());
}

bool Session::has_ended(const game::Match& /*match*/) const {
  return is_shared_ && status_.stage == Stage::Over && ticks_waiting().value_or(0) == 0;
}

std::optional<game::Ticks> Session::ticks_waiting() const {
  if (!is_shared_ || leader_) return std::nullopt;
  return follower_ ? follower_->ticks_waiting() : 0;
}

} // namespace invaders::play
