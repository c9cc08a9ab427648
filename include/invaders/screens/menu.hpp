#pragma once

#include "invaders/screens/screen.hpp"

#include <functional>
#include <limits>

namespace invaders::screens {

/// A row of a menu: something to do, a value to change, or both.
struct MenuItem {
  std::string label;
  std::function<Transition()> choose{}; ///< With none, choosing moves to the next value.
  std::string value{};
  std::function<void(game::Direction)> change{};
  std::uint64_t key = 0; ///< If not 0, the cursor stays on this row while others come and go.
};

/// An item that closes screens and does no more.
MenuItem closing_item(std::string label, Close close);

/// An item that opens the screen that `make` makes.
MenuItem opening_item(std::string label, Context& context, ScreenPointer (*make)(Context&),
                      Close close = Close::None);

/// The index after or before, counting round.
constexpr std::size_t cycled(std::size_t index, std::size_t count, game::Direction direction) {
  return (index + (direction == game::Direction::Left ? count - 1 : 1)) % count;
}

/// The value after or before `current`, counting round. One that is not there counts as the last.
template <class Values, class Value>
auto next_of(const Values& values, const Value& current, game::Direction direction) {
  const auto index = std::find(values.begin(), values.end() - 1, current) - values.begin();
  return values[cycled(static_cast<std::size_t>(index), values.size(), direction)];
}

/// A screen with a menu, which keys and taps work in the same way everywhere.
class MenuScreen : public Screen {
public:
  using Screen::Screen;

  void on_show(Instant /*now*/) override { selected = 0; }
  Transition on_action(input::Action action, Instant now) override;
  Transition on_tap(std::optional<std::size_t> button) override;

protected:
  /// Top to bottom, as they are now.
  virtual std::vector<MenuItem> items() = 0;

  MenuItem selected_item();
  render::Menu menu();
  /// A menu of more than `most_rows` scrolls.
  void draw_with_menu(render::Scene& scene, render::Panel panel,
                      int most_rows = std::numeric_limits<int>::max());

  std::size_t selected = 0;

private:
  /// The items, with `selected` moved to where its row is now.
  std::vector<MenuItem> follow_selection();
  void select(const std::vector<MenuItem>& all, std::size_t index);

  std::uint64_t selected_key_ = 0;
  std::size_t first_shown_ = 0;
};

} // namespace invaders::screens
