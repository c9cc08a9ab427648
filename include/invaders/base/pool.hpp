#pragma once

#include <array>
#include <cstddef>

namespace invaders {

/// A list with a fixed capacity that keeps its order and never allocates.
template <class Item, std::size_t Capacity>
class Pool {
public:
  /// A full pool drops the new item, so nothing vanishes from the screen; it then returns false.
  constexpr bool add(const Item& item) {
    if (full()) return false;
    items_[size_++] = item;
    return true;
  }

  /// Calls `gone` once for each item, in order. It may change the items that it keeps.
  template <class Predicate>
  constexpr void remove_if(Predicate gone) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < size_; ++index) {
      if (gone(items_[index])) continue;
      if (kept != index) items_[kept] = items_[index];
      ++kept;
    }
    size_ = kept;
  }

  constexpr void remove(const Item& item) {
    remove_if([&](const Item& other) { return &other == &item; });
  }

  constexpr void clear() { size_ = 0; }

  [[nodiscard]] constexpr std::size_t size() const { return size_; }
  [[nodiscard]] constexpr int count() const { return static_cast<int>(size_); }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr bool full() const { return size_ == Capacity; }

  constexpr auto& operator[](this auto&& self, std::size_t index) { return self.items_[index]; }
  constexpr auto* begin(this auto&& self) { return self.items_.data(); }
  constexpr auto* end(this auto&& self) { return self.items_.data() + self.size_; }

private:
  std::array<Item, Capacity> items_{};
  std::size_t size_ = 0;
};

} // namespace invaders
