#pragma once

#include "invaders/live/network.hpp"
#include "invaders/platform/posix/files.hpp"
#include "invaders/platform/posix/system.hpp"

#include <tuple>

namespace invaders::platform {

/// Unix sockets in the folder `live` of a data folder. Whoever can write there can use them.
class SocketNetwork final : public live::Network {
public:
  explicit SocketNetwork(std::optional<Path> data_folder) : data_folder_{std::move(data_folder)} {}
  ~SocketNetwork() override;

  live::ListenerPointer listen(const std::string& name, live::Claim claim) override;
  live::ConnectionPointer connect(const std::string& name) override;
  bool remove_if_stale(const std::string& name) override;
  [[nodiscard]] std::optional<live::SocketId> id_of(const std::string& name) const override;
  [[nodiscard]] std::vector<std::string> names() const override;
  [[nodiscard]] store::Account own_account() const override;

  /// Throws a LiveError unless there is a data folder with room in its path for a game's socket.
  void require_usable() const { std::ignore = path_of(to_hex(0)); }

  /// Sends what can be sent without waiting, and closes what is no longer held.
  void flush();

  /// Appends what to wait for. Give the same watches to `receive` after the wait.
  void add_watches(std::vector<Watch>& watches) const;
  void receive(std::span<const Watch> watches);

private:
  struct Stream {
    Descriptor socket;
    live::ConnectionPointer connection;
    bool is_full = false;
  };

  struct Port {
    Descriptor socket;
    live::ListenerPointer listener;
    Path path;
  };

  [[nodiscard]] Path path_of(const std::string& name) const;
  [[nodiscard]] bool is_listened_to(const std::string& name) const;
  live::ConnectionPointer adopt(Descriptor socket);
  void accept(const Port& port);
  static void remove(const Port& port);

  std::optional<Path> data_folder_;
  std::vector<Stream> streams_;
  std::vector<Port> ports_;
  bool lacks_descriptors_ = false; ///< Nothing is accepted until one has been closed.
};

} // namespace invaders::platform
