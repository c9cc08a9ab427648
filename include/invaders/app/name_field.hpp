#pragma once

#include "invaders/input/event.hpp"

#include <string>

namespace invaders::app {

/// The name that a kiosk's visitor types.
class NameField {
public:
  static constexpr int columns = 15;

  /// Takes a printable character or Backspace, and ignores any other key.
  void type(input::KeyCode code);

  [[nodiscard]] std::string text() const;

  /// For the table.
  [[nodiscard]] std::string name() const { return typed_.empty() ? "ANON" : text(); }

private:
  std::u32string typed_;
};

} // namespace invaders::app
