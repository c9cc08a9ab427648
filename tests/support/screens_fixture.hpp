#pragma once

#include "invaders/engine/engine.hpp"
#include "invaders/options/arguments.hpp"
#include "support/catch.hpp"
#include "support/fake_network.hpp"
#include "support/pictures.hpp"

namespace invaders::test {

struct FakeTerminal {
  render::GridSize grid{80, 24};
  std::string name{}; ///< As it would answer.
};

/// Where a process runs, and as whom.
struct FakeLogin {
  std::shared_ptr<FakeFolder> folder{};
  store::Account account = 1000;
  std::uint64_t entropy = 1;
  Instant now{std::chrono::hours{1}};
};

/// A terminal that keeps its last picture, and answers questions.
struct FakeDevice : display::Device, FakeTerminal {
  explicit FakeDevice(FakeTerminal terminal) : FakeTerminal{std::move(terminal)} {}
  [[nodiscard]] render::GridSize size() const override { return grid; }
  void clear(render::GridSize, display::TerminalStyle, std::string& out) override {
    out += "clear";
    ++clears;
  }
  void draw(const display::Canvas& canvas, std::span<const render::Run> runs,
            std::string& out) override {
    picture = &canvas;
    ++frames;
    for (const render::Run& run : runs)
      out.append(8 + 3 * static_cast<std::size_t>(run.length), '.');
  }
  void set_palette(display::Palette) override {}
  void send(std::string_view bytes, Instant now) override {
    through_at = std::max(through_at, now) + time_per_byte * std::ssize(bytes);
    if (bytes.contains("\x1b[>q") && !name.empty()) answers += "\x1bP>|" + name + "\x1b\\";
    if (bytes.contains("\x1b[c")) answers += "\x1b[?62c";
    if (bytes.ends_with("\x1b[5n")) answers += "\x1b[0n";
  }
  [[nodiscard]] std::optional<Instant> blocked_since() const override { return std::nullopt; }
  void set_restore_bytes(std::string_view) override {}
  void set_expected(const display::ExpectedInput&) override {}

  const display::Canvas* picture = nullptr;
  Duration time_per_byte{};
  Instant through_at; ///< When all that was sent has arrived, and the answers come.
  int frames = 0;
  int clears = 0;

  std::string answers;
};

/// The engine on a clock that the test moves.
struct ScreensFixture {
  explicit ScreensFixture(const std::vector<std::string_view>& arguments = {"--name", "ada"},
                          std::optional<store::Replay> replay = {}, FakeTerminal terminal = {})
      : ScreensFixture{options::CommandLine{arguments}.applied_to({}), std::move(terminal),
                       std::move(replay)} {}

  ScreensFixture(options::Options options, FakeTerminal terminal,
                 std::optional<store::Replay> replay = {}, const FakeLogin& login = {})
      : now{login.now}, network{login.folder, login.account}, device{std::move(terminal)},
        engine{std::move(options),
               login.entropy,
               device,
               {"xterm-256color", 256, 256},
               channel,
               network,
               now} {
    engine.begin(std::move(replay), now);
    settle();
  }

  /// The saves that have been requested since the last call.
  std::vector<store::request::Save> saves() {
    std::vector<store::request::Save> all;
    for (const store::StorageRequest& request : games().take_requests()) {
      if (const auto* save = std::get_if<store::request::Save>(&request)) all.push_back(*save);
    }
    return all;
  }

  screens::Request type(std::string_view bytes) {
    const screens::Request request = engine.receive(bytes, now);
    settle();
    return request;
  }

  screens::Request tap(std::string_view label) {
    const std::string shown = screen();
    const std::size_t at = shown.find(label);
    REQUIRE(at != std::string::npos);
    const std::size_t width = shown.find('\n') + 1;
    return type("\x1b[<0;" + std::to_string(at % width + 1) + ";" + std::to_string(at / width + 1) +
                "M");
  }

  void reply(store::StorageReply message) {
    engine.screens.on_reply(std::move(message), now);
    settle();
  }

  void resize(render::GridSize size) {
    device.grid = size;
    engine.redraw(now);
    settle();
  }

  void wait(Duration time) {
    const Instant end = now + time;
    for (LoopLimit limit; limit(engine.wake_at(now).value_or(Instant::max()) <= end);) {
      now = std::max(now, engine.wake_at(now).value_or(end));
      type("");
    }
    now = std::max(now, end);
  }

  /// Fails the test if ten minutes of the game's time do not bring it about.
  template <class Condition>
  void wait_until(Condition done, std::string_view keys = "") {
    using namespace std::chrono_literals;
    for (const Instant end = now + 10min; !done() && now < end; wait(100ms))
      type(keys);
    REQUIRE(done());
  }

  /// Runs the engine, and gives it the terminal's answers unless the link is silent.
  void settle() {
    engine.run(now);
    for (LoopLimit limit; limit(!link_silent && !device.answers.empty());) {
      now = std::max(now, device.through_at);
      engine.receive(std::exchange(device.answers, ""), now);
      engine.run(now);
    }
  }

  /// Holds fire, as a keyboard repeats it, until the game has ended.
  void lose() {
    wait_until([this] { return !is_running(); }, " ");
  }

  /// What the terminal shows once the frame that is due has gone.
  std::string screen() {
    using namespace std::chrono_literals;
    if (engine.context.frame_need != play::FrameNeed::None) wait(5ms);
    return text_of(*device.picture);
  }

  bool shows(std::string_view text) { return screen().contains(text); }
  [[nodiscard]] bool is_running() const { return engine.screens.top().runs_game(); }
  play::GameManager& games() { return engine.context.games; }
  const game::State& state() { return engine.context.game().state(); }

  Instant now;
  sound::Channel channel;
  FakeNetwork network;
  FakeDevice device;
  engine::Engine engine;
  bool link_silent = false;
};

} // namespace invaders::test
