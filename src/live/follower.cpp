#include "invaders/live/follower.hpp"

#include "invaders/store/format.hpp"

namespace invaders::live {
namespace {

using namespace std::chrono_literals;

/// The leader may have a long game to send.
constexpr Duration first_answer_timeout = 3s;

/// This process may itself have been stopped, so it reads once more before it blames the leader.
constexpr Duration second_look_after = 100ms;

/// A follower this far behind is lagging. Any socket holds more ticks.
constexpr game::Ticks lagging_ticks = 120;

store::Recording played(const std::string& replay) {
  try {
    return verify(store::read_replay(replay));
  } catch (const store::NewerFormat&) {
    throw OtherVersion{};
  } catch (const store::FormatError& error) {
    throw LiveError{std::string{"That game cannot be followed: "} + error.what() + "."};
  }
}

} // namespace

Follower::Follower(ConnectionPointer leader, std::uint64_t game_id, Hello hello, Instant now)
    : leader_{std::move(leader)}, game_id_{game_id}, role_{hello.role},
      answer_due_at_{now + first_answer_timeout} {
  send(*leader_, Greeting{});
  send(*leader_, std::move(hello));
}

Follower::Outcome Follower::exchange(Instant now) {
  std::vector<Message> messages = take_messages(leader_->received, store::largest_replay_bytes);
  for (Message& message : messages)
    take(message);
  if (ticks_waiting() > lagging_ticks) lagging_until_ = now + 1s;
  if (!messages.empty() && status_) {
    answer_due_at_.reset();
    answer_is_overdue_ = false;
    if (status_->is_moving()) await_answer(now);
  }
  if (!ticks_.empty() || game_ || (status_ && status_->stage == Stage::Over))
    return Outcome::Follows;
  if (leader_->closed) return Outcome::LeaderGone;
  if (!has_come(answer_due_at_, now)) return Outcome::Follows;
  answer_due_at_ = now + second_look_after;
  return std::exchange(answer_is_overdue_, true) ? Outcome::LeaderSilent : Outcome::Follows;
}

void Follower::take(Message& message) {
  if (const auto* refusal = std::get_if<Refusal>(&message))
    throw LiveError{std::string{sentence_for(*refusal)}};
  bool in_order = std::exchange(greeted_, true) != std::holds_alternative<Greeting>(message);
  if (const auto* tick = std::get_if<Tick>(&message)) {
    in_order = has_game_;
    ticks_.push_back(*tick);
  } else if (auto* status = std::get_if<Status>(&message)) {
    in_order = has_game_;
    status_ = std::move(*status);
    // The leader may have taken this player for gone.
    ticks_since_keys_ = keys_interval;
  } else if (const auto* so_far = std::get_if<GameSoFar>(&message); so_far != nullptr && in_order) {
    const store::GameInfo& info = game_.emplace(played(so_far->replay)).info();
    in_order = has_game_ = info.id == game_id_ && (role_ != Role::Play || info.accounts);
    seat_ = role_ == Role::Play ? so_far->seat : 0;
    ticks_.clear();
  }
  if (!in_order) throw LiveError{"That game has sent something out of turn."};
}

void Follower::drop_tick() {
  ticks_.pop_front();
  ++ticks_since_keys_;
}

void Follower::await_answer(Instant now) {
  if (!answer_due_at_)
    answer_due_at_ = now + (role_ == Role::Play ? partner_timeout : watcher_timeout);
}

void Follower::send_keys(Keys keys, Instant now) {
  if (!status_ || status_->stage == Stage::Over) return;
  if (keys == sent_keys_ && !keys.command.fire && ticks_since_keys_ < keys_interval) return;
  if (keys.command.away != (!sent_keys_ || sent_keys_->command.away)) await_answer(now);
  send(*leader_, keys);
  sent_keys_ = keys;
  sent_keys_->urgent = false;
  ticks_since_keys_ = 0;
}

void Follower::ask(Wish wish, Instant now) {
  if (!status_ || status_->stage == Stage::Over) return;
  send(*leader_, wish);
  await_answer(now);
  status_->anticipate(wish, seat_);
}

Deadline Follower::wake_at() const {
  if (status_ && status_->stage == Stage::Over) return std::nullopt;
  return leader_->closed ? Instant{} : answer_due_at_;
}

} // namespace invaders::live
