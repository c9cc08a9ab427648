#pragma once

#include "invaders/base/non_movable.hpp"
#include "invaders/render/cell.hpp"

#include <array>
#include <set>
#include <string>
#include <vector>

struct VTerm;

namespace invaders::rig {

/// What kind of terminal to be.
struct TerminalTraits {
  bool answers = true;
  bool key_releases = false;
  std::string background = "0000/0000/0000"; ///< Empty to leave OSC 11 unanswered.
  unsigned keyboard_flags = 31;              ///< Those that it grants, if it has `key_releases`.
  bool bare_status = false;                  ///< It answers CSI 5 n as hterm does.
  std::string name{};                        ///< Its answer to CSI > q, if not empty.
};

/// A terminal made of libvterm, which also keeps track of the modes that libvterm does not know.
class Emulator : NonMovable {
public:
  using Rgb = std::array<int, 3>;

  struct Cell {
    char32_t glyph = U' ';
    Rgb foreground{};
    Rgb background{};
    bool default_background = true;
  };

  Emulator(render::GridSize size, TerminalTraits traits);
  ~Emulator();

  /// Returns the terminal's answers.
  std::string show(std::string_view bytes);

  void resize(render::GridSize size);

  [[nodiscard]] render::GridSize size() const { return size_; }
  [[nodiscard]] bool is_mid_update() const { return !held_.empty(); }
  [[nodiscard]] bool reports_releases() const { return !keyboard_stack_.empty(); }
  /// What comes before an arrow's letter, in the mode that the program has chosen.
  [[nodiscard]] std::string arrow_prefix() const { return modes_.contains(1) ? "\x1bO" : "\x1b["; }

  [[nodiscard]] Cell cell(render::Place place) const;
  [[nodiscard]] std::string row(int index) const;
  [[nodiscard]] std::string text() const;

  /// Every cell's glyph and visible colours, for comparing two pictures.
  [[nodiscard]] std::string picture() const;

  /// What is not as a shell expects it, in words; empty when all is well.
  [[nodiscard]] std::string leftovers() const;

private:
  std::string on_sequence(const std::string& sequence);

  render::GridSize size_;
  TerminalTraits traits_;
  VTerm* terminal_;
  std::string sequence_;
  std::string held_;    ///< A synchronized update shows whole or not at all, as in a real terminal.
  std::set<int> modes_; ///< Those that differ from their default.
  std::vector<unsigned> keyboard_stack_;
};

} // namespace invaders::rig
