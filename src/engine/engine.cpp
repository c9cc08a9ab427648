#include "invaders/engine/engine.hpp"

namespace invaders::engine {
namespace {

using play::FrameNeed;
using screens::Request;

/// Keys that were typed during a silence of the link all arrive within this time after it.
constexpr std::chrono::milliseconds delayed_keys_time{100};

/// A game's first frames are the best measure of a link.
constexpr game::Ticks link_trial_time = 90;

} // namespace

Engine::Engine(options::Options options, std::uint64_t entropy, display::Device& device,
               const display::TerminalClaims& claims, sound::Channel& channel,
               live::Network& network, Instant now)
    : context{std::move(options), entropy, channel, network}, screens{context, now},
      display{device, claims, context.options.glyphs}, start_glyphs_{context.options.glyphs} {
  display.set_up(now);
}

void Engine::begin(std::optional<store::Replay> replay, Instant now) {
  context.replay = std::move(replay);
  screens.begin(now);
  update_display(now);
  screens.on_resize(display.size(), now);
}

/// In tmux, the terminal may change in mid-game.
void Engine::recall_glyphs() {
  const std::string& kind = display.facts().kind();
  if (kind == context.terminal_kind) return;
  options::Options& options = context.options;
  const std::string last = std::exchange(context.terminal_kind, kind);
  options.glyphs =
      options.glyphs_for(kind).value_or(options.glyphs_for(last) ? start_glyphs_ : options.glyphs);
}

bool Engine::is_at_break() {
  if (!screens.top().runs_game()) return true;
  const game::State& state = context.game().state();
  const bool new_level = std::exchange(level_, state.level) != state.level;
  return new_level || state.phase != game::Phase::Playing || state.tick < link_trial_time;
}

void Engine::update_display(Instant now) {
  recall_glyphs();
  display.set_needs(
      {screens.top().reporting(), context.options.glyphs, screens.top().runs_game(), is_at_break()},
      now);
  const display::TerminalFacts& facts = display.facts();
  const screens::Surroundings found{silence,
                                    facts.has_key_releases(),
                                    facts.is_multiplexed(),
                                    facts.may_garble_blocks(),
                                    display.style().look.glyphs,
                                    facts.finest_possible(),
                                    display.undecided_until().has_value()};
  context.games.multiplexed = found.multiplexed;
  if (std::exchange(context.surroundings, found) != found) screens.on_resize(display.size(), now);
}

void Engine::run(Instant now) {
  advance(now);
  update_display(now);
  if (!has_come(frame_at(now), now)) return;
  if (context.frame_need != FrameNeed::AnswersKey && display.link().wants_lone_probe(now))
    return display.send_lone_probe(now);
  display.present(screens.draw(display.style().look), now);
  last_frame_at_ = now;
}

void Engine::advance(Instant now) {
  if (stalls_.gives_up(now)) display.forget_answers(now);
  // The tick on which the answers return must not make up for the time held.
  if (stalls_.is_holding() && context.games.game && !context.games.is_shared())
    context.game().skip_to(now);
  if (stalls_.observe(display.silent_from(), now) && screens.top().runs_game()) {
    screens.pause(screens::PauseCause::SilentLink, now);
    if (!screens.top().runs_game() || context.games.stepped_away)
      display.present_whole(screens.draw(display.style().look), now);
  }
  context.games.link_is_silent = stalls_.is_holding();
  stalls_.is_holding() ? screens.exchange(now) : screens.advance(now);
}

Deadline Engine::frame_at(Instant now) const {
  const FrameNeed need = context.frame_need;
  if (need == FrameNeed::None && !display.is_behind()) return std::nullopt;
  const Deadline open = display.open_at(now, need == FrameNeed::AnswersKey);
  if (!open || need != FrameNeed::None) return open;
  return std::max(*open, last_frame_at_ + game::tick_duration);
}

Deadline Engine::wake_at(Instant now) const {
  return earliest({frame_at(now), display.input_deadline(), display.undecided_until(),
                   stalls_.wake_at(), drop_at(), context.games.exchange_at(),
                   stalls_.is_holding() ? std::nullopt : screens.wake_at()});
}

bool Engine::steers(const input::Event& event) const {
  const auto* key = std::get_if<input::Key>(&event);
  const std::optional<input::Action> action =
      key != nullptr ? context.options.bindings.action_of(*key) : std::nullopt;
  return action == input::Action::Left || action == input::Action::Right;
}

Request Engine::receive(std::string_view bytes, Instant now) {
  events_.clear();
  took_only_repeats_ = false;
  display.receive(bytes, now, events_);
  if (events_.empty()) return screens.settle_keys(now);
  if (stalls_.on_input(now) && screens.top().silences())
    context.guard.raise(now + delayed_keys_time);
  // Ticks that were due before these keys came are played without them.
  const Deadline due_at = screens.wake_at();
  const bool only_steers = context.games.is_being_played() && !context.games.is_shared() &&
                           !stalls_.is_holding() && events_.size() == 1 && steers(events_[0]) &&
                           now < due_at;
  if (!stalls_.is_holding() && !only_steers) screens.advance(now);
  for (const input::Event& event : events_) {
    const Request request = screens.on_event(event, now);
    if (request == Request::Redraw) redraw(now);
    if (request == Request::Quit || request == Request::Suspend) return request;
  }
  took_only_repeats_ = only_steers && context.frame_need == FrameNeed::None &&
                       !display.input_deadline() && screens.wake_at() == due_at;
  return Request::None;
}

void Engine::redraw(Instant now) {
  display.invalidate();
  screens.on_resize(display.size(), now);
}

Deadline Engine::drop_at() const {
  return context.options.kiosk ? std::optional{context.last_input_at + kiosk_idle_limit}
                               : std::nullopt;
}

} // namespace invaders::engine
