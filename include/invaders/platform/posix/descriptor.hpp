#pragma once

#include <utility>

namespace invaders::platform {

/// Owns a file descriptor; a negative one is none.
class Descriptor {
public:
  explicit Descriptor(int number = -1) : number_{number} {}
  Descriptor(Descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

private:
  int number_;
};

/// Reading from it never blocks.
struct Pipe {
  Pipe();

  Descriptor reader;
  Descriptor writer;
};

void stop_blocking(int descriptor);

} // namespace invaders::platform
