#pragma once

#include "invaders/game/sweep.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace invaders::game {

/// The chips that a hit knocks out, 8 wide and 6 tall. The middle 2x2 is the block that was hit.
using Crater = std::array<std::uint8_t, 6>;

/// A shelter made of chips. A block of 2x2 chips is one pixel at 80x24, and a crater takes out the
/// whole block that was hit, so every hit shows.
class Bunker {
public:
  static constexpr int columns = 16;
  static constexpr int rows = 8;
  static constexpr Size size{units(80), units(50)};

  /// One word a row; bit 0 is the leftmost chip.
  using Chips = std::array<std::uint16_t, rows>;

  struct Impact {
    Progress when = 0;
    int column = 0;
    int row = 0;
  };

  Bunker() = default;
  explicit Bunker(Point centre);

  /// The first chip on the path.
  [[nodiscard]] std::optional<Impact> impact(const Sweep& path) const;

  [[nodiscard]] bool touches(Box area) const;

  void blast(Impact impact, const Crater& crater);

  void wipe(Box area);

  /// The percentage left, rounded up.
  [[nodiscard]] int health() const;

  [[nodiscard]] Box box() const { return box_; }
  [[nodiscard]] Box chip_box(int column, int row) const;
  [[nodiscard]] const Chips& chips() const { return chips_; }

private:
  template <class Visitor>
  void for_each_chip_in(Box area, Visitor visit) const;

  void remove_chips(int row, unsigned mask);

  Box box_;
  Chips chips_{};
};

} // namespace invaders::game
