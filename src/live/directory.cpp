#include "invaders/live/directory.hpp"

#include "invaders/store/format.hpp"

#include <utility>

namespace invaders::live {
namespace {

constexpr std::chrono::milliseconds settling_time{500};

} // namespace

Directory::Directory(Network& network, std::string name, std::uint64_t entropy, Instant now)
    : name_{std::move(name)},
      listener_{network.listen(std::string{lobby_prefix} + to_hex(entropy, 10), Claim::Always)},
      unsettled_until_{now + settling_time} {
  for (const std::string& socket : network.names()) {
    const bool is_game = !socket.starts_with(lobby_prefix);
    try {
      if (ConnectionPointer leader = is_game ? network.connect(socket) : nullptr) {
        add(std::move(leader));
      } else if (network.remove_if_stale(socket) && is_game) {
        problem_ = "A game was no longer running, and has been taken off the list.";
      }
    } catch (const LiveError& error) {
      problem_ = error.what();
    }
  }
}

void Directory::add(ConnectionPointer leader) {
  if (entries_.size() == most_games) {
    problem_ = "There are more games than can be listed.";
    return;
  }
  send(*leader, Greeting{});
  send(*leader, Hello{Role::List, name_});
  entries_.push_back({std::move(leader)});
}

/// Returns whether its status has changed.
bool Directory::read(Entry& entry) {
  bool changed = false;
  try {
    for (Message& message : take_messages(entry.leader->received)) {
      auto* status = std::get_if<Status>(&message);
      if (status == nullptr) continue;
      // A game that has a new leader is listed once.
      for (Entry& other : entries_) {
        if (!entry.status && other.status && other.status->id == status->id)
          other.leader->closed = true;
      }
      entry.status = std::move(*status);
      changed = true;
    }
  } catch (const LiveError& error) {
    problem_ = dynamic_cast<const OtherVersion*>(&error) != nullptr
                   ? "A game is not listed: it is run by another version of invaders."
                   : "A game is not listed: it has sent something unreadable.";
    entry.leader->closed = true;
  }
  return changed;
}

bool Directory::exchange(Instant now) {
  for (ConnectionPointer& leader : std::exchange(listener_->accepted, {}))
    add(std::move(leader));
  bool changed = false;
  for (Entry& entry : entries_)
    changed = read(entry) || changed;
  const auto has_ended = [](const Entry& entry) {
    return entry.leader->closed || (entry.status && entry.status->stage == Stage::Over);
  };
  changed = std::erase_if(entries_, has_ended) > 0 || changed;
  const auto has_answered = [](const Entry& entry) { return entry.status.has_value(); };
  if (!unsettled_until_ ||
      (now < *unsettled_until_ && !std::ranges::all_of(entries_, has_answered)))
    return changed;
  unsettled_until_.reset();
  return true;
}

std::vector<const Status*> Directory::games(std::string_view wanted) const {
  const auto those = [this](auto matches) {
    std::vector<const Status*> found;
    for (const Entry& entry : entries_) {
      if (entry.status && matches(*entry.status)) found.push_back(&*entry.status);
    }
    return found;
  };
  std::vector<const Status*> exact =
      those([wanted](const Status& status) { return wanted.empty() || status.has_member(wanted); });
  if (!exact.empty()) return exact;
  const std::string guest = store::guest_mark + std::string{wanted};
  return those([&](const Status& status) {
    const auto is_like = [&](const Member& member) {
      return same_word(member.name, wanted) || same_word(member.name, guest);
    };
    return same_word(status.code(), wanted) || std::ranges::any_of(status.members, is_like);
  });
}

} // namespace invaders::live
