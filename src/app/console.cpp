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
constexpr Duration first_answer_within = 1s;

} // namespace

std::string require_terminal() {
  Terminal::require();
  std::string name = platform::environment("TERM");
  if (name.empty() || name == "dumb") {
    throw std::runtime_error{std::string{name.empty() ? "TERM is not set" : "TERM is 'dumb'"} +
                             ": set it to your terminal's type, such as " +
                             platform::Curses::common_terminal};
  }
  return name;
}

Console::Console(const Options& options)
    : curses_{require_terminal(), options.colour == ColourWish::Always},
      facts_{platform::environment("TERM"), curses_.description().colours,
             !platform::environment("NO_COLOR").empty(), options},
      terminal_{facts_.needs_flow_control() ? Terminal::FlowControl::AsFound
                                            : Terminal::FlowControl::Off} {
  enter(platform::now());
}

void Console::leave() {
  Terminal::give_back();
  entered_ = false;
}

std::string Console::farewell() const {
  return facts_.farewell() + curses_.description().farewell;
}

void Console::enter(Instant now) {
  terminal_.take_over();
  frame_ = entered_ ? farewell() : "";
  frame_ += curses_.description().greeting + facts_.greeting();
  entered_ = true;
  entered_at_ = now;
  Terminal::set_farewell(farewell());
  link_.forget();
  link_.send(0, now);
  terminal_.send(frame_.append(probe), now);
  prepare_farewell(now);
  start_afresh();
}

void Console::start_afresh() {
  size_ = Terminal::size();
  needs_clearing_ = true;
}

void Console::prepare_farewell(Instant now) {
  const bool answers = link_.answers() || facts_.answers_owed() == 0;
  const bool may_answer = answers || now - entered_at_ < first_answer_within;
  Terminal::set_patience(may_answer ? farewell_slack + 2 * link_.gauge().round_trip() : 0ms,
                         facts_.answers_owed());
}

bool Console::receive(bool readable, Instant now, std::vector<input::Event>& events) {
  const std::optional<std::string_view> bytes = readable ? terminal_.receive() : "";
  if (!bytes) return false;
  parser_.feed(*bytes, now, events);
  for (const input::Event& event : events) {
    if (const auto* report = std::get_if<input::Report>(&event)) {
      on_report(*report, now);
    } else {
      link_.on_key(now);
    }
  }
  prepare_farewell(now);
  return true;
}

void Console::on_report(const input::Report& report, Instant now) {
  if (report.kind == input::Report::Kind::Status) {
    if (link_.on_answer(now)) send_lone_probe(now);
    return;
  }
  const std::pair before{facts_.look(), sky()};
  const std::string_view reply = facts_.learn(report);
  if (!reply.empty()) {
    Terminal::set_farewell(farewell());
    terminal_.send(reply, now);
  }
  if (before != std::pair{facts_.look(), sky()}) needs_clearing_ = true;
}

platform::Sky Console::sky() const {
  return facts_.has_dark_background() ? platform::Sky::Terminals : platform::Sky::Painted;
}

std::optional<Instant> Console::open_at(Instant now, bool answers_key) const {
  return terminal_.blocked_since() ? std::nullopt : link_.open_at(now, answers_key);
}

void Console::present(const render::Scene& scene, Instant now) {

  // Every frame pays for the ship and the bombs again, so larger ones leave more for the rest.
  draw(scene, link_.budget(now) * (mirror_.is_starving() ? 3 : 1), now);
}

void Console::present_whole(const render::Scene& scene, Instant now) {
  draw(scene, Link::unlimited, now);
}

void Console::draw(const render::Scene& scene, std::size_t budget_bytes, Instant now) {
  frame_.clear();
  if (std::exchange(needs_clearing_, false)) {
    curses_.wipe(size_, facts_.look().colour, sky(), frame_);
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
