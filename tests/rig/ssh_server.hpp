#pragma once

#include "rig/process.hpp"

namespace invaders::rig {

/// An OpenSSH server on loopback, with throwaway keys, for an account "play" that has an empty
/// password. nss_wrapper makes up that account, so the machine's own are not touched.
class SshServer {
public:
  /// `settings` are lines of sshd_config.
  explicit SshServer(const std::string& settings = "");

  [[nodiscard]] int port() const { return port_; }

  /// Replaces the account's authorized_keys.
  void authorize(const std::string& lines) const { write_file(folder_.path("key.pub"), lines); }

  /// The HOME that sessions get.
  [[nodiscard]] std::string home() const { return folder_.path("home"); }

  /// A file for `ssh -F`, in which the name "host" leads here through `via_port`.
  [[nodiscard]] std::string client_settings(int via_port) const;

  /// `ssh -t` with a remote command, through a relay's port or the server's own.
  [[nodiscard]] Words ssh(int via_port, const std::string& remote_command) const;

private:
  TemporaryFolder folder_;
  int port_;
  std::optional<Process> daemon_;
};

} // namespace invaders::rig
