#include "invaders/app/console.hpp"

namespace invaders::app {
namespace {

using namespace std::chrono_literals;
using platform::Terminal;

constexpr std::string_view probe = "\x1b[5n";
constexpr std::string_view begin_synchronized_update = "\x1b[?2026h";
constexpr std::string_view end_synchronized_update = "\x1b[?2026l";

/// A frame shorter than this fits one packet and any pty's buffer, and so cannot tear.
constexpr std::size_t tearing_bytes = 1000;

/// How long to wait at the end for a terminal's last answer, beyond the time that it should take.
constexpr Duration farewell_slack = 500ms;

/// A terminal that has said nothing by now never will.
constexpr Duration first_answer_within = 2s;

/// Enough for the terminal, the files, and the sound libraries, which abort when they run out.
constexpr int descriptors_needed = 32;

} // namespace

void prepare_for_terminal() {
  require_terminal();
  platform::require_free_descriptors(descriptors_needed);
  Terminal::await_foreground();
}

std::string require_terminal() {
  Terminal::require();
  std::string name = platform::environment("TERM");
  if (name.empty() || name == "dumb") {
    throw std::runtime_error{std::string{name.empty() ? "TERM is not set" : "TERM is 'dumb'"} +
                             ": set it to your terminal's type, such as " +
                             platform::Description::common_terminal};
  }
  return name;
}

Console::Console(const Options& options)
    : description_{platform::Description::choose(require_terminal(),
                                                 options.colour == ColourWish::Always)},
      curses_{description_}, facts_{{platform::environment("TERM"), description_.promised_colours,
                                     description_.colours,
                                     !platform::environment("NO_COLOR").empty()},
                                    options.colour},
      terminal_{facts_.needs_flow_control() ? Terminal::FlowControl::AsFound
                                            : Terminal::FlowControl::Off},
      wants_ascii_{options.ascii} {
  facts_.set_tmux_clients(tmux_.clients());
  enter(platform::now());
}

void Console::read_tmux() {
  tmux_.read();
  facts_.set_tmux_clients(tmux_.clients());
}

bool Console::is_multiplexed() const {
  const std::string name = platform::environment("TERM");
  // zellij leaves TERM as it was. No terminal grants part of the keyboard protocol, as it does.
  const bool grants_part = facts_.keyboard_flags() && !facts_.has_key_releases();
  return name.starts_with("tmux") || name.starts_with("screen") || tmux_.clients() ||
         !platform::environment("ZELLIJ").empty() || grants_part;
}

bool Console::is_over_ssh() const {
  if (tmux_.clients()) return tmux_.clients()->over_ssh;
  return !(platform::environment("SSH_CONNECTION") + platform::environment("SSH_CLIENT") +
           platform::environment("SSH_TTY"))
              .empty();
}

void Console::leave() {
  Terminal::give_back();
  entered_ = false;
}

std::string Console::farewell() const {
  return facts_.farewell() + description_.farewell;
}

void Console::enter(Instant now) {
  terminal_.take_over();
  frame_ = entered_ ? farewell() : "";
  frame_ += description_.greeting + facts_.greeting(wants_ascii_);
  entered_ = true;
  entered_at_ = now;
  Terminal::set_farewell(farewell());
  link_.forget();
  link_.send(0, now);
  terminal_.send(frame_.append(probe), now);
  expect_answers();
  start_afresh();
}

void Console::start_afresh() {
  size_ = Terminal::size();
  drawn_style_.reset();
}

void Console::expect_answers() {
  // With no answer to a probe, it is not known whether the probes will be answered at all.
  Terminal::Expected expected{.statuses = link_.answers() ? link_.answers_owed() : 0,
                              .attributes = facts_.answers_owed(),
                              .unknown = !link_.answers() || facts_.is_reporting(),
                              .timeout = farewell_slack + 2 * link_.gauge().round_trip()};
  if (!has_answered_) {
    expected.timeout = first_answer_within;
    expected.not_after = entered_at_ + first_answer_within;
  }
  Terminal::set_expected(expected);
}

bool Console::receive(bool readable, Instant now, std::vector<input::Event>& events) {
  const std::optional<std::string_view> bytes = readable ? terminal_.receive() : "";
  if (!bytes) return false;
  parser_.feed(*bytes, now, events);
  for (const input::Event& event : events)
    on_event(event, now);
  expect_answers();
  return true;
}

void Console::on_event(const input::Event& event, Instant now) {
  send_modes(facts_.learn(event), now);
  const auto* report = std::get_if<input::Report>(&event);
  if (report == nullptr) return link_.on_key(now);
  has_answered_ = true;
  if (report->kind == input::Report::Kind::Status && link_.on_answer(now)) send_lone_probe(now);
}

void Console::set_needs(Reporting reporting, bool running, bool wants_ascii, Instant now) {
  wants_ascii_ = wants_ascii;
  link_.set_watching(running);
  send_modes(facts_.report(reporting), now);
}

void Console::send_modes(const std::string& bytes, Instant now) {
  if (bytes.empty()) return;
  Terminal::set_farewell(farewell());
  terminal_.send(bytes, now);
  expect_answers();
}

std::optional<Instant> Console::open_at(Instant now, bool answers_key) const {
  return terminal_.blocked_since() ? std::nullopt : link_.open_at(now, answers_key);
}

void Console::present(const render::Scene& scene, Instant now) {
  tmux_.ask_if_due(now);
  // Every frame pays for the ship and the bombs again, so larger ones leave more for the rest.
  draw(scene, link_.budget(now) * (mirror_.is_starving() ? 3 : 1), now);
}

void Console::present_whole(const render::Scene& scene, Instant now) {
  draw(scene, Link::unlimited, now);
}

void Console::draw(const render::Scene& scene, std::size_t budget_bytes, Instant now) {
  frame_.clear();
  if (drawn_style_ != style()) {
    drawn_style_ = style();
    frame_ += description_.plain_modes;
    curses_.wipe(size_, drawn_style_->palette, drawn_style_->separation, frame_);
    mirror_.reset(size_);
  }
  const std::size_t clearing_bytes = frame_.size();
  canvas_.paint(scene);
  curses_.draw(
      canvas_,
      mirror_.catch_up(canvas_, budget_bytes - std::min(budget_bytes, clearing_bytes), now),
      frame_);
  mirror_.calibrate(frame_.size() - clearing_bytes);
  if (frame_.empty()) return;
  if (frame_.size() >= tearing_bytes && facts_.is_modern()) {
    frame_.insert(0, begin_synchronized_update).append(end_synchronized_update);
  }
  send(frame_, now);
}

void Console::send(std::string& bytes, Instant now) {
  if (link_.send(bytes.size(), now)) bytes += probe;
  expect_answers();
  terminal_.send(bytes, now);
}

void Console::send_lone_probe(Instant now) {
  std::string nothing;
  send(nothing, now);
}

std::optional<Instant> Console::silent_from() const {
  const std::optional<Instant> expected = link_.answer_expected_at();
  return expected ? expected : terminal_.blocked_since();
}

void Console::forget_answers(Instant now) {
  link_.forget();
  send_lone_probe(now);
}

} // namespace invaders::app
