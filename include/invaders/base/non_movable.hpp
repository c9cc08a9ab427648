#pragma once

namespace invaders {

/// A base class for types that are neither copied nor moved.
class NonMovable {
public:
  NonMovable(const NonMovable&) = delete;
  NonMovable(NonMovable&&) = delete;
  NonMovable& operator=(const NonMovable&) = delete;
  NonMovable& operator=(NonMovable&&) = delete;

protected:
  NonMovable() = default;
  ~NonMovable() = default;
};

} // namespace invaders
