#pragma once

namespace invaders::platform {

/// A base for what stands for something outside the program, and so is neither copied nor moved.
class Pinned {
public:
  Pinned(const Pinned&) = delete;
  Pinned(Pinned&&) = delete;
  Pinned& operator=(const Pinned&) = delete;
  Pinned& operator=(Pinned&&) = delete;

protected:
  Pinned() = default;
  ~Pinned() = default;
};

} // namespace invaders::platform
