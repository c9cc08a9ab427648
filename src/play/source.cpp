#include "invaders/play/source.hpp"

#include "invaders/bot/expert.hpp"

namespace invaders::play {
namespace {

using game::Commands;
using game::Match;

class KeySource : public Source {
public:
  KeySource(input::Controls& controls, const input::Assists& assists)
      : controls_{controls}, assists_{assists} {}

  Commands next(const Match& match, Instant now) override {
    // The next player does not inherit a latched key.
    if (match.is_changing_turn()) controls_.unlatch();
    return controls_.take({match.current(), seat}, assists_, now);
  }

  [[nodiscard]] bool is_urgent(const Match& match) const override {
    return controls_.has_new_input({match.current(), seat}, assists_);
  }

private:
  input::Controls& controls_;
  const input::Assists& assists_;
};

class TwoKeySource : public Source {
public:
  TwoKeySource(input::Controls& first, input::Controls& second, const input::Assists& assists)
      : first_{first, assists}, second_{second, assists} {
    second_.seat = 1;
  }

  Commands next(const Match& match, Instant now) override {
    return {first_.next(match, now).by_seat[0], second_.next(match, now).by_seat[0]};
  }

  [[nodiscard]] bool is_urgent(const Match& match) const override {
    return first_.is_urgent(match) || second_.is_urgent(match);
  }

private:
  KeySource first_;
  KeySource second_;
};

class BotSource : public Source {
  Commands next(const Match& match, Instant /*now*/) override { return bot_.play(match.current()); }

  bot::Expert bot_;
};

class ReplaySource : public Source {
public:
  explicit ReplaySource(std::span<const Commands> commands) : commands_{commands} {}

  Commands next(const Match& match, Instant /*now*/) override {
    return commands_[static_cast<std::size_t>(match.tick())];
  }

  [[nodiscard]] bool has_ended(const Match& match) const override {
    return match.tick() >= std::ssize(commands_);
  }

private:
  std::span<const Commands> commands_;
};

} // namespace

std::unique_ptr<Source> key_source(input::Controls& controls, const input::Assists& assists) {
  return std::make_unique<KeySource>(controls, assists);
}

std::unique_ptr<Source> two_key_source(input::Controls& first, input::Controls& second,
                                       const input::Assists& assists) {
  return std::make_unique<TwoKeySource>(first, second, assists);
}

std::unique_ptr<Source> bot_source() {
  return std::make_unique<BotSource>();
}

std::unique_ptr<Source> replay_source(std::span<const Commands> commands) {
  return std::make_unique<ReplaySource>(commands);
}

} // namespace invaders::play
