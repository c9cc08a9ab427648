#include "invaders/play/listener.hpp"

#include <utility>

namespace invaders::play {
namespace {

using namespace std::chrono_literals;

constexpr Duration search_interval = 2s;

/// About this much is sent before a game notices that its link is silent, and arrives late.
constexpr Duration sent_into_silence = 400ms;

} // namespace

Listener::Listener(live::Network& network, const options::Options& options, std::uint64_t entropy,
                   Instant now)
    : network_{network}, options_{options}, directory_{network, options.name, entropy, now},
      had_game_at_{now} {}

/// A game that stands still gives way to one that moves.
void Listener::choose_game(Instant now) {
  if (has_come(retry_at_, now)) retry_at_.reset();
  if (game_ && (session_->status().is_moving() || !session_->has_game())) return;
  const std::string& wanted = options_.wanted_game;
  for (const live::Status* other : directory_.games(wanted.empty() ? options_.name : wanted)) {
    if (wanted.empty() && !options_.name.empty() && !other->has_member(options_.name)) continue;
    if (retry_at_ && other->id == failed_id_) continue;
    if (game_ && (!other->is_moving() || other->id == game_->info().id)) continue;
    const store::GameInfo info{.setup = {}, .id = other->id};
    auto session = std::make_unique<Session>(network_, info, Entry::Listen, options_.name, nullptr);
    session_ = session.get();
    game_.emplace(store::Recording{info}, std::move(session), game::ticks_per_second).speaker =
        &channel_;
    if (other->is_moving()) return;
  }
}

void Listener::follow_game(Instant now) {
  had_game_at_ = now;
  session_->exchange(*game_, {}, now);
  // Over the same link, the sound has stalled too.
  for (const live::Member& member : session_->status().members) {
    if (member.name == options_.name && member.presence == live::Presence::Silent)
      link_is_silent_ = true;
  }
  if (!session_->failure().empty() && !session_->has_game() && failed_id_ != game_->info().id)
    complaint_ = session_->failure();
  if (session_->failure().empty() && !game_->is_over()) return;
  failed_id_ = game_->info().id;
  retry_at_ = now + (session_->has_game() && !game_->is_over() ? Duration{} : search_interval);
  game_.reset();
}

std::string Listener::exchange(Instant now, std::size_t unread_bytes) {
  directory_.exchange(now);
  choose_game(now);
  const bool was_silent = std::exchange(link_is_silent_, false);
  if (game_) follow_game(now);
  if (was_silent || link_is_silent_) stream_.withhold_until(now + sent_into_silence);
  sound::Ambience ambience = game_ && session_->status().stage == live::Stage::Playing
                                 ? game_->ambience()
                                 : sound::Ambience{};
  if (!options_.music) ambience.tension = 0;
  ambience.volume_percent = static_cast<std::uint8_t>(options_.volume_percent);
  channel_.set(ambience, now);
  return stream_.take(now, unread_bytes);
}

Deadline Listener::wake_at() const {
  return earliest({stream_.wake_at(), retry_at_, game_ ? session_->wake_at(*game_) : std::nullopt});
}

} // namespace invaders::play
