#pragma once

#include "invaders/game/time.hpp"
#include "invaders/platform/pinned.hpp"
#include "invaders/platform/system.hpp"
#include "invaders/render/cell.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace invaders::platform {

/// The terminal on standard input and output: raw, never blocking, and left as it was found.
class Terminal : Pinned {
public:
  /// Throws unless both are terminals.
  static void require();

  /// What becomes of Ctrl-S and Ctrl-Q.
  enum class FlowControl : std::uint8_t { Off, AsFound };

  explicit Terminal(FlowControl flow_control);
  ~Terminal();

  /// Makes it raw again, after `give_back` or after a shell has had it.
  void take_over();

  /// Sends the farewell, swallows what the terminal was still sending, and restores its settings.
  /// It does so once, however often it is called, and is safe in a signal handler.
  static void give_back();

  /// The bytes that undo every mode that is on.
  static void set_farewell(std::string_view bytes);

  /// What the terminal has yet to send, and `give_back` must keep from the shell. What the user
  /// types meanwhile is lost with it, so it waits for no more than this.
  struct Expected {
    int statuses = 0;   ///< Answers to CSI 5 n.
    int attributes = 0; ///< Answers to CSI c.
    /// Something else may come. The answer to one more CSI c then marks the end.
    bool unknown = false;
    Duration timeout{};
    Instant not_after = Instant::max();
  };

  static void set_expected(const Expected& expected);

  /// Whether this job may read the terminal and change its settings.
  static bool is_in_foreground();

  /// In the background, stops the job until it has the terminal.
  static void await_foreground();

  /// What does not fit now is kept for `flush`.
  void send(std::string_view bytes, Instant now);
  void flush(Instant now);

  /// Since when the terminal has taken none of what is waiting for it.
  [[nodiscard]] std::optional<Instant> blocked_since() const;

  /// What has arrived, up to a limit; nothing once the terminal has hung up.
  std::optional<std::string_view> receive();

  [[nodiscard]] static render::GridSize size();
  [[nodiscard]] Watch input_watch() const { return {input_.number()}; }
  [[nodiscard]] Watch output_watch() const;

private:
  FlowControl flow_control_;
  Descriptor input_;
  Descriptor output_;
  std::string unsent_;
  Instant last_progress_;
  std::array<char, 4096> received_{};
};

} // namespace invaders::platform
