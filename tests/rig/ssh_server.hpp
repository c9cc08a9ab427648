#pragma once

#include "rig/process.hpp"

namespace invaders::rig {

/// An OpenSSH server on loopback, with throwaway keys, that lets in the user who runs the tests.
class SshServer {
public:
  /// `settings` are lines of sshd_config.
  explicit SshServer(const std::string& settings = "");

  [[nodiscard]] int port() const { return port_; }

  /// The HOME that sessions get.
  [[nodiscard]] std::string home() const { return folder_.path("home"); }

  /// A file for `ssh -F`, in which the name "host" leads here through `via_port`.
  [[nodiscard]] std::string client_settings(int via_port) const;

  /// `ssh -t` with a remote command, through a relay's port or the server's own.
  [[nodiscard]] Words ssh(int via_port, const std::string& remote_command) const;

private:
  Scratch folder_;
  int port_;
  std::optional<Process> daemon_;
};

} // namespace invaders::rig
