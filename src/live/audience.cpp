#include "invaders/live/audience.hpp"

#include <utility>

namespace invaders::live {

void Audience::greet(ConnectionPointer connection) {
  if (unidentified_.size() == most_of_each_role) unidentified_.pop_front();
  send(*connection, Greeting{});
  unidentified_.push_back(std::move(connection));
}

std::vector<Audience::Newcomer> Audience::take_newcomers() {
  std::erase_if(peers_, [](const Peer& peer) {
    const Connection& connection = *peer.connection;
    return connection.closed || !connection.received.empty() ||
           connection.unsent.size() > peer.allowed_bytes;
  });
  std::vector<Newcomer> newcomers;
  std::erase_if(unidentified_, [&](const ConnectionPointer& connection) {
    try {
      // The bytes are copied, because a greeting must stay unread until its hello has come.
      std::string bytes = connection->received;
      const std::vector<Message> messages = take_messages(bytes);
      if (messages.size() < 2) return connection->closed;
      const auto* hello = std::get_if<Hello>(&messages[1]);
      if (messages.size() == 2 && messages[0] == Message{Greeting{}} && hello != nullptr) {
        connection->received = bytes;
        newcomers.push_back({connection, *hello});
      }
      return true;
    } catch (const LiveError&) {
      return true;
    }
  });
  return newcomers;
}

void Audience::admit(const ConnectionPointer& connection, Role role, bool is_player,
                     const store::Recording& recording) {
  const bool follows = role != Role::List;
  const auto is_alike = [&](const Peer& peer) {
    return peer.follows == follows && peer.is_player == is_player;
  };
  if (std::cmp_greater_equal(std::ranges::count_if(peers_, is_alike), most_of_each_role))
    return send(*connection, Refusal::Crowded);
  if (follows) send(*connection, GameSoFar{0, recording.text()});
  peers_.push_back({connection, follows, is_player, connection->unsent.size() + most_unsent_bytes});
}

void Audience::start_again(const store::Recording& recording) {
  if (!has_followers()) return;
  const std::string text = to_text(GameSoFar{0, recording.text()});
  for (Peer& peer : peers_)
    peer.allowed_bytes = text.size() + most_unsent_bytes;
  send_to_followers(text);
}

void Audience::send_to_followers(const std::string& text) {
  for (Peer& peer : peers_) {
    if (peer.follows) peer.connection->unsent += text;
  }
}

void Audience::send_to_all(const std::string& text) {
  for (Peer& peer : peers_)
    peer.connection->unsent += text;
}

void Audience::dismiss_watchers() {
  std::erase_if(peers_, [](const Peer& peer) {
    if (peer.is_watcher()) send(*peer.connection, Refusal::Private);
    return peer.is_watcher();
  });
}

int Audience::watchers() const {
  return static_cast<int>(std::ranges::count_if(peers_, &Peer::is_watcher));
}

bool Audience::has_followers() const {
  return std::ranges::any_of(peers_, &Peer::follows);
}

} // namespace invaders::live
