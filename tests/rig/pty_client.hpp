#pragma once

#include "rig/emulator.hpp"
#include "rig/process.hpp"
#include "rig/wire.hpp"

#include <functional>

#include <termios.h>

namespace invaders::rig {

inline constexpr std::string_view left_key = "\x1b[D";
inline constexpr std::string_view right_key = "\x1b[C";

struct ClientSpec {
  Words command = game_command({"--sound", "off", "--seed", "1"});
  render::GridSize size{80, 24};
  Environment environment{}; ///< Over TERM=xterm-256color and a private HOME.
  TerminalTraits traits{};
  LinkSpec link{};
};

/// A player's place: a program on a pty, seen through a link and an emulator.
class PtyClient {
public:
  explicit PtyClient(const ClientSpec& spec = {});

  void type(std::string_view bytes);

  /// Keeps the bytes flowing for a while.
  void pass(Duration time);

  /// The same, until `done` says yes. Returns false if time runs out first.
  bool until(const std::function<bool()>& done, Duration limit = 15s);

  /// Waits for text on the screen, and throws with the screen in its message if it does not come.
  void await(std::string_view text, Duration limit = 15s);

  /// From the title screen into play.
  void start_game();

  /// The same, and then fires until something has been shot.
  void score_once();

  /// From the title screen into a saved game, which is then paused.
  void resume_game();

  /// Waits until no byte has come for `time`.
  bool await_quiet(Duration time = 300ms);

  /// Waits for the program's end; -1 if it does not come.
  int await_status(Duration limit = 15s);

  /// Returns when the program has drawn for the new size.
  void resize(render::GridSize size);

  /// Tells the program, but not the emulator.
  void set_size(render::GridSize size);

  /// Closes the pty, as sshd does when a connection ends.
  void hang_up();

  /// Holds back all bytes in both directions, or lets them flow again.
  void silence_link(bool silent) { down.silent = up.silent = silent; }

  [[nodiscard]] std::string home() const { return home_.path(); }

  [[nodiscard]] bool shows(std::string_view text) const;

  /// The number after a word on the top row, such as "SCORE".
  [[nodiscard]] long hud(std::string_view label) const;

  /// The middle of the longest run of ink on the row above the ground, in half columns.
  [[nodiscard]] int ship_position() const;

  /// What the program has left wrong in the terminal or for the shell, in words.
  [[nodiscard]] std::string leftovers();

  Emulator screen;
  Wire down;
  Wire up;
  std::string transcript; ///< All that the program has written.
  long frames = 0;        ///< How often the picture has been changed and left whole.
  Instant started_at;
  std::function<void()> on_screen_change = [] {};

private:
  void pump(Instant deadline);

  TemporaryFolder home_;
  platform::Descriptor master_;
  platform::Descriptor slave_;
  termios original_{};
  std::string unsent_;

public:
  std::optional<Process> process;
};

} // namespace invaders::rig
