#pragma once

#include "invaders/app/arguments.hpp"
#include "invaders/app/session.hpp"
#include "invaders/input/parser.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"

namespace invaders::test {

/// A session on a clock that the test moves, driven as the loop drives it.
struct Sitting {
  explicit Sitting(const std::vector<std::string_view>& arguments = {"--name", "ada"},
                   std::optional<store::Replay> replay = {})
      : session{app::parse_arguments(arguments), 1, channel, now} {
    session.begin(std::move(replay), now);
  }

  /// What the session has asked to have kept since the last call.
  std::vector<store::chore::Keep> kept() {
    std::vector<store::chore::Keep> all;
    for (const store::Chore& chore : session.take_chores()) {
      if (const auto* keep = std::get_if<store::chore::Keep>(&chore)) all.push_back(*keep);
    }
    return all;
  }

  app::Request type(std::string_view bytes) {
    std::vector<input::Event> events;
    parser.feed(bytes, now, events);
    session.advance(now);
    app::Request request = app::Request::None;
    for (const input::Event& event : events)
      request = session.on_event(event, now);
    settle();
    return request;
  }

  app::Request tap(std::string_view label) {
    const std::string shown = screen();
    const std::size_t at = shown.find(label);
    REQUIRE(at != std::string::npos);
    const std::size_t width = shown.find('\n') + 1;
    return type("\x1b[<0;" + std::to_string(at % width + 1) + ";" + std::to_string(at / width + 1) +
                "M");
  }

  void wait(Duration time) {
    const Instant end = now + time;
    while (session.wake_at().value_or(Instant::max()) <= end) {
      now = std::max(now, session.wake_at().value_or(end));
      settle();
    }
    now = end;
  }

  void settle() {
    session.advance(now);
    if (session.frame_need() == app::FrameNeed::None) return;
    ++frames;
    session.take_frame();
  }

  /// Holds fire, as a keyboard repeats it, until the game has ended.
  void lose() {
    while (session.screen() == app::Screen::Playing) {
      type(" ");
      wait(std::chrono::milliseconds{100});
    }
  }

  std::string screen(render::Look look = {}) { return text_of(painted(session.draw(look))); }
  [[nodiscard]] const game::State& state() const { return session.play().value().state(); }

  Instant now{std::chrono::hours{1}};
  sound::Channel channel;
  input::Parser parser;
  app::Session session;
  int frames = 0;
};

} // namespace invaders::test
