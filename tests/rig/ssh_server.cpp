#include "rig/ssh_server.hpp"

#include "rig/relay.hpp"

#include <unistd.h>

namespace invaders::rig {

SshServer::SshServer(const std::string& settings) : port_{free_port()} {
  for (const char* key : {"host_key", "key"})
    run({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder_.path(key)});
  std::filesystem::create_directories(home());
  // As root, sshd insists on this folder, which its service would have made.
  if (geteuid() == 0) std::filesystem::create_directories("/run/sshd");

  const std::string ids = ":x:" + std::to_string(geteuid()) + ":" + std::to_string(getegid());
  write_file(folder_.path("passwd"),
             "play" + ids + "::" + home() +
                 ":/bin/sh\nsshd:x:65534:65534::/run/sshd:/bin/false\nnobody" +
                 (geteuid() == 0 ? ":x:65533:65533" : ids) + "::/:/bin/false\n");
  write_file(folder_.path("shadow"), "play::20000:0:99999:7:::\n");
  write_file(folder_.path("group"), "play:x:" + std::to_string(getegid()) + ":\n");
  const Environment accounts{{"LD_PRELOAD", "libnss_wrapper.so"},
                             {"NSS_WRAPPER_PASSWD", folder_.path("passwd")},
                             {"NSS_WRAPPER_SHADOW", folder_.path("shadow")},
                             {"NSS_WRAPPER_GROUP", folder_.path("group")}};

  const std::string games = std::filesystem::path{game_command()[0]}.parent_path();
  write_file(folder_.path("sshd_config"),
             "ListenAddress 127.0.0.1:" + std::to_string(port_) + "\nHostKey " +
                 folder_.path("host_key") + "\nAuthorizedKeysFile " + folder_.path("key.pub") +
                 "\nPidFile none\nStrictModes no\nUsePAM no\nPrintMotd no\nPermitRootLogin "
                 "yes\nSetEnv PATH=" +
                 games + ":/usr/bin:/bin\n" + settings);
  daemon_.emplace(Words{"/usr/sbin/sshd", "-D", "-e", "-f", folder_.path("sshd_config")}, accounts,
                  -1, folder_.path("log"));
  if (!eventually([&] { return accepts_connections(port_); })) {
    throw std::runtime_error{"sshd did not start: " + read_file(folder_.path("log"))};
  }
}

std::string SshServer::client_settings(int via_port) const {
  std::string path = folder_.path("ssh_config." + std::to_string(via_port));
  write_file(path, "User play\nHostName 127.0.0.1\nPort " + std::to_string(via_port) +
                       "\nIdentityFile " + folder_.path("key") +
                       "\nIdentitiesOnly yes\nIdentityAgent none\nBatchMode yes\nLogLevel ERROR\n"
                       "StrictHostKeyChecking no\nUserKnownHostsFile /dev/null\n");
  return path;
}

Words SshServer::ssh(int via_port, const std::string& remote_command) const {
  return {"ssh", "-F", client_settings(via_port), "-t", "host", remote_command};
}

} // namespace invaders::rig
