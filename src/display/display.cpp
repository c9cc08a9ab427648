#include "invaders/display/display.hpp"

#include "invaders/render/viewport.hpp"

#include <utility>

namespace invaders::display {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view probe_bytes = "\x1b[5n";
/// A frame shorter than this fits one packet and any pty's buffer, and so cannot tear.
constexpr std::size_t tearing_bytes = 1000;

/// How long to wait at the end for a terminal's last answer, beyond the time that it should take.
constexpr Duration restore_slack = 500ms;

/// A terminal that has not answered within this time is taken never to answer.
constexpr Duration first_answer_within = 2s;

/// The wait for a terminal's first answers: three round trips of a long link.
constexpr Duration decision_time = 700ms;

/// What glyphs finer than half blocks need to keep up with a busy game.
std::size_t bytes_per_second_for_mosaics(render::GridSize size) {
  return 10'000 + 4 * static_cast<std::size_t>(size.columns * size.rows);
}

} // namespace

void Display::set_up(Instant now) {
  if (set_up_at_ == Instant{}) undecided_until_ = now + decision_time;
  set_up_at_ = now;
  link_.forget();
  link_.send(0, now);
  send_modes(facts_.setup_bytes(choice_).append(probe_bytes), now);
  invalidate();
}

void Display::invalidate() {
  size_ = device_.size();
  drawn_style_.reset();
}

void Display::expect_answers() {
  // With no answer to a probe, it is not known whether the probes will be answered at all.
  ExpectedInput expected{.statuses = link_.answers() ? link_.answers_owed() : 0,
                         .attributes = facts_.answers_owed(),
                         .unknown = !link_.answers() || facts_.is_reporting(),
                         .timeout = restore_slack + 2 * link_.gauge().round_trip()};
  if (!has_answered_) {
    expected.timeout = first_answer_within;
    expected.not_after = set_up_at_ + first_answer_within;
  }
  device_.set_expected(expected);
}

void Display::receive(std::string_view bytes, Instant now, std::vector<input::Event>& events) {
  parser_.feed(bytes, now, events);
  for (const input::Event& event : events)
    on_event(event, now);
  expect_answers();
}

void Display::on_event(const input::Event& event, Instant now) {
  send_modes(facts_.learn(event), now);
  const auto* report = std::get_if<input::Report>(&event);
  if (report == nullptr) return link_.on_key(now);
  has_answered_ = true;
  if (report->kind == input::Report::Kind::Status && link_.on_answer(now)) send_lone_probe(now);
}

void Display::set_needs(const Needs& needs, Instant now) {
  // Glyphs that the terminal lacks may have thrown the picture out of line.
  if (std::exchange(choice_, needs.glyphs) != needs.glyphs && !undecided_until_)
    drawn_style_.reset();
  const bool answered = link_.is_paced() && facts_.answers_owed() == 0;
  if (answered || now >= undecided_until_) undecided_until_.reset();
  if (link_.is_paced()) {
    const std::size_t needed = bytes_per_second_for_mosaics(size_);
    if (needs.at_break) link_takes_mosaics_ = link_carries(needed, link_takes_mosaics_);
    link_takes_decoration_ = link_carries(needed / 3, link_takes_decoration_);
  }
  link_.set_watching(needs.running);
  send_modes(facts_.report(needs.reporting), now);
}

/// The margin keeps a link that is near the limit from changing the picture to and fro.
bool Display::link_carries(std::size_t bytes_per_second, bool did_before) const {
  return link_.gauge().time_alone_for(bytes_per_second) <= (did_before ? 1000ms : 800ms);
}

TerminalStyle Display::style() const {
  TerminalStyle style = facts_.style(choice_);
  style.look.decorated = link_takes_decoration_ && !undecided_until_;
  if (!choice_ && !link_takes_mosaics_ && is_playable(size_, render::Glyphs::Half))
    style.look.glyphs = std::min(style.look.glyphs, render::Glyphs::Half);
  return style;
}

void Display::send_modes(const std::string& bytes, Instant now) {
  if (bytes.empty()) return;
  device_.set_restore_bytes(facts_.restore_bytes());
  device_.send(bytes, now);
  expect_answers();
}

Deadline Display::open_at(Instant now, bool answers_key) const {
  return device_.blocked_since() ? std::nullopt : link_.open_at(now, answers_key);
}

void Display::present(const render::Scene& scene, Instant now) {
  draw(scene, scheduler_.is_starving() ? link_.large_budget(now) : link_.budget(now), now);
}

/// The screen is cleared only if what is on it may be garbled, so that the picture does not blink.
void Display::restyle() {
  const TerminalStyle next = style();
  const std::optional<TerminalStyle> last = std::exchange(drawn_style_, next);
  if (!last || last->separation != next.separation ||
      (next.look.glyphs == render::Glyphs::Ascii && last->look.glyphs != next.look.glyphs)) {
    device_.clear(size_, next, frame_);
    scheduler_.reset(size_);
  } else if (last->palette != next.palette) {
    device_.set_palette(next.palette);
    scheduler_.repaint_all();
  }
}

void Display::draw(const render::Scene& scene, std::size_t budget_bytes, Instant now) {
  frame_.clear();
  if (drawn_style_ != style()) restyle();
  const std::size_t clearing_bytes = frame_.size();
  canvas_.paint(scene);
  device_.draw(
      canvas_,
      scheduler_.catch_up(canvas_, budget_bytes - std::min(budget_bytes, clearing_bytes), now),
      frame_);
  scheduler_.calibrate(frame_.size() - clearing_bytes);
  if (frame_.empty()) return;
  if (frame_.size() >= tearing_bytes && facts_.is_modern()) {
    frame_.insert(0, begin_synchronized_update).append(end_synchronized_update);
  }
  send(frame_, now);
}

void Display::send(std::string& bytes, Instant now) {
  if (link_.send(bytes.size(), now)) bytes += probe_bytes;
  expect_answers();
  device_.send(bytes, now);
}

void Display::send_lone_probe(Instant now) {
  std::string nothing;
  send(nothing, now);
}

std::optional<Instant> Display::silent_from() const {
  const Deadline expected = link_.answer_expected_at();
  return expected ? expected : device_.blocked_since();
}

void Display::forget_answers(Instant now) {
  link_.forget();
  send_lone_probe(now);
}

} // namespace invaders::display
