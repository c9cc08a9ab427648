#pragma once

#include "invaders/base/non_movable.hpp"
#include "invaders/store/replay.hpp"

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace invaders::live {

/// Says why, as a sentence for the player.
class LiveError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// One end of a stream. The network moves its bytes between two turns of the loop, and closes it
/// once nobody else holds it.
struct Connection {
  std::string received;
  std::string unsent;
  bool closed = false;        ///< By the other end. Bytes may still wait in `received`.
  store::Account account = 0; ///< Of the other end, as the system vouches for it.
};

using ConnectionPointer = std::shared_ptr<Connection>;

/// Tells a socket from a later one of the same name.
using SocketId = std::uint64_t;

struct Listener {
  SocketId id = 0;
  std::vector<ConnectionPointer> accepted{};
};

using ListenerPointer = std::shared_ptr<Listener>;

enum class Claim : std::uint8_t { IfFree, Always };

/// The named sockets of one data folder. No call waits for another process.
class Network : NonMovable {
public:
  virtual ~Network() = default;

  /// Null if the name is not free. Throws a LiveError.
  virtual ListenerPointer listen(const std::string& name, Claim claim) = 0;

  /// Null if nobody listens there. Throws a LiveError.
  virtual ConnectionPointer connect(const std::string& name) = 0;

  /// Removes what a killed process has left, and returns whether there was any.
  virtual bool remove_if_stale(const std::string& name) = 0;

  [[nodiscard]] virtual std::optional<SocketId> id_of(const std::string& name) const = 0;
  [[nodiscard]] virtual std::vector<std::string> names() const = 0;
  [[nodiscard]] virtual store::Account own_account() const = 0;
};

/// A game's socket is named by its id. A lobby's has this prefix.
inline constexpr std::string_view lobby_prefix = "lobby-";

} // namespace invaders::live
