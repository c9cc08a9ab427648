#pragma once

namespace invaders::input {

/// What tmux knows of the terminals that are attached to it.
struct TmuxClients {
  bool take_utf8 = true; ///< To one that does not, tmux shows an underscore for each block.
  bool include_xterm = false;
  bool over_ssh = false; ///< The game's own environment is that of whoever opened the window.
};

} // namespace invaders::input
