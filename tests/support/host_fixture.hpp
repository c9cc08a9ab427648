#pragma once

#include "support/screens_fixture.hpp"

#include <list>

namespace invaders::test {

/// Several processes with one data folder and one clock. Each runs only when it has asked to be
/// woken or something has been sent, as in the real loop.
struct HostFixture {
  ScreensFixture& log_in(const std::vector<std::string_view>& arguments,
                         store::Account account = 1000, FakeTerminal terminal = {}) {
    ScreensFixture& process =
        processes.emplace_back(options::CommandLine{arguments}.applied_to({}), std::move(terminal),
                               std::nullopt, FakeLogin{folder, account, ++logins, now});
    pass(std::chrono::milliseconds{20});
    return process;
  }

  /// Two who are in play.
  std::pair<ScreensFixture&, ScreensFixture&> start_pair(std::string_view mode = "classic") {
    ScreensFixture& first = log_in({"--name=ada", "--together", "--mode", mode});
    ScreensFixture& second = log_in({"--name=bo", "--join"});
    pass(std::chrono::seconds{2});
    REQUIRE(first.state().tick > 0);
    return {first, second};
  }

  void kill(const ScreensFixture& process) {
    processes.remove_if([&](const ScreensFixture& each) { return &each == &process; });
  }

  void type(ScreensFixture& process, std::string_view keys) {
    process.now = now;
    process.type(keys);
    exchange();
  }

  void pass(Duration time) {
    const Instant end = now + time;
    for (LoopLimit limit; limit(now < end);) {
      exchange();
      Instant next = end;
      for (const ScreensFixture& process : processes) {
        if (&process != stopped) next = std::min(next, process.engine.wake_at(now).value_or(end));
      }
      now = std::max(now, next);
      run_each([this](const ScreensFixture& process) {
        return process.engine.wake_at(now).value_or(Instant::max()) <= now;
      });
    }
    exchange();
  }

  std::string screen_of(const ScreensFixture& process) {
    pass(std::chrono::milliseconds{250});
    return text_of(*process.device.picture);
  }

  std::shared_ptr<FakeFolder> folder = std::make_shared<FakeFolder>();
  std::list<ScreensFixture> processes;
  const ScreensFixture* stopped = nullptr; ///< As by SIGSTOP.
  Instant now{std::chrono::hours{1}};
  std::uint64_t logins = 0;

private:
  template <class Condition>
  void run_each(Condition wakes) {
    for (ScreensFixture& process : processes) {
      if (&process == stopped || !wakes(process)) continue;
      process.now = now;
      process.type("");
    }
  }

  void exchange() {
    for (LoopLimit limit; limit(folder->deliver());)
      run_each([](const ScreensFixture&) { return true; });
  }
};

} // namespace invaders::test
