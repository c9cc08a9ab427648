#pragma once

#include <cstddef>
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

  /// Found by filling it, so it must be empty. Linux gives less to a user who has many pipes open.
  [[nodiscard]] std::size_t capacity_bytes() const;

  Descriptor reader;
  Descriptor writer;
};

/// Returns the flags that it had.
int stop_blocking(int descriptor);

} // namespace invaders::platform
