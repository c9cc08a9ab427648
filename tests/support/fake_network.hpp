#pragma once

#include "invaders/live/network.hpp"

#include <map>
#include <utility>

namespace invaders::test {

/// The sockets of one data folder, in memory.
struct FakeFolder {
  struct Port {
    std::weak_ptr<live::Listener> listener;
    store::Account account = 0;
  };

  /// Moves all that has been sent, and returns whether anything has happened.
  bool deliver() {
    bool moved = std::exchange(has_connected, false);
    for (auto& [a, b] : streams) {
      for (const auto& [from, to] : {std::pair{a.get(), b.get()}, {b.get(), a.get()}}) {
        moved = moved || !from->unsent.empty();
        to->received += std::exchange(from->unsent, {});
      }
    }
    return std::erase_if(streams,
                         [](const auto& ends) {
                           return ends.first->closed = ends.second->closed =
                                      ends.first.use_count() == 1 || ends.second.use_count() == 1;
                         }) > 0 ||
           moved;
  }

  std::map<std::string, Port> ports;
  std::vector<std::pair<live::ConnectionPointer, live::ConnectionPointer>> streams;
  live::SocketId last_id = 0;
  bool has_connected = false;
};

/// One process's view of them.
class FakeNetwork : public live::Network {
public:
  explicit FakeNetwork(std::shared_ptr<FakeFolder> folder = nullptr, store::Account account = 1000)
      : folder_{folder ? std::move(folder) : std::make_shared<FakeFolder>()}, account_{account} {}

  live::ListenerPointer listen(const std::string& name, live::Claim claim) override {
    if (claim == live::Claim::IfFree && id_of(name)) return nullptr;
    auto listener = std::make_shared<live::Listener>(live::Listener{++folder_->last_id});
    folder_->ports[name] = {listener, account_};
    return listener;
  }

  live::ConnectionPointer connect(const std::string& name) override {
    if (!id_of(name)) return nullptr;
    const FakeFolder::Port& port = folder_->ports.at(name);
    const auto& [near, far] = folder_->streams.emplace_back(std::make_shared<live::Connection>(),
                                                            std::make_shared<live::Connection>());
    near->account = port.account;
    far->account = account_;
    port.listener.lock()->accepted.push_back(far);
    folder_->has_connected = true;
    return near;
  }

  bool remove_if_stale(const std::string& name) override {
    return !id_of(name) && folder_->ports.erase(name) > 0;
  }

  [[nodiscard]] std::optional<live::SocketId> id_of(const std::string& name) const override {
    const auto port = folder_->ports.find(name);
    if (port == folder_->ports.end() || port->second.listener.expired()) return std::nullopt;
    return port->second.listener.lock()->id;
  }

  [[nodiscard]] std::vector<std::string> names() const override {
    std::vector<std::string> all;
    for (const auto& [name, port] : folder_->ports) {
      if (id_of(name)) all.push_back(name);
    }
    return all;
  }

  [[nodiscard]] store::Account own_account() const override { return account_; }

private:
  std::shared_ptr<FakeFolder> folder_;
  store::Account account_;
};

} // namespace invaders::test
