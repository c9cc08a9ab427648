#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <optional>

namespace invaders::sound {

/// A queue from one thread to one other, in which neither ever waits.
template <class Item, std::size_t Capacity>
class Ring {
public:
  bool push(const Item& item) {
    const std::size_t pushed = pushed_.load(std::memory_order_relaxed);
    if (pushed - popped_.load(std::memory_order_acquire) == Capacity) return false;
    items_[pushed % Capacity] = item;
    pushed_.store(pushed + 1, std::memory_order_release);
    return true;
  }

  std::optional<Item> pop() {
    const std::size_t popped = popped_.load(std::memory_order_relaxed);
    if (popped == pushed_.load(std::memory_order_acquire)) return std::nullopt;
    const Item item = items_[popped % Capacity];
    popped_.store(popped + 1, std::memory_order_release);
    return item;
  }

private:
  static_assert(std::atomic<std::size_t>::is_always_lock_free);

  std::array<Item, Capacity> items_{};
  std::atomic<std::size_t> pushed_ = 0;
  std::atomic<std::size_t> popped_ = 0;
};

} // namespace invaders::sound
