#pragma once

#include "invaders/base/time.hpp"
#include "invaders/live/messages.hpp"

namespace invaders::live {

/// The live games of a data folder. Games tell it of themselves, so it never polls.
class Directory {
public:
  static constexpr std::size_t most_games = 200;

  /// Throws a LiveError.
  Directory(Network& network, std::string name, std::uint64_t entropy, Instant now);

  /// Takes in what has come, and returns whether anything has changed.
  bool exchange(Instant now);

  /// The games, oldest first: all, or those in which `wanted` is a player's name or the game's
  /// code.
  [[nodiscard]] std::vector<const Status*> games(std::string_view wanted = {}) const;

  /// Until the games that were there at the start have answered, or should have.
  [[nodiscard]] Deadline unsettled_until() const { return unsettled_until_; }

  /// A sentence on games that could not be listed; empty if there were none.
  [[nodiscard]] const std::string& problem() const { return problem_; }

private:
  struct Entry {
    ConnectionPointer leader;
    std::optional<Status> status{};
  };

  void add(ConnectionPointer leader);
  bool read(Entry& entry);

  std::string name_;
  ListenerPointer listener_;
  std::vector<Entry> entries_;
  Deadline unsettled_until_;
  std::string problem_;
};

} // namespace invaders::live
