#include "invaders/display/palette.hpp"
#include "support/catch.hpp"

#include <set>

using namespace invaders::display;
using namespace invaders::render;

namespace {

/// xterm's cube and greys.
Rgb shown_by(int number) {
  if (number >= 232) return static_cast<Rgb>(8 + 10 * (number - 232)) * 0x010101U;
  const auto level = [](int step) { return static_cast<Rgb>(step == 0 ? 0 : 55 + 40 * step); };
  number -= 16;
  return level(number / 36) << 16U | level(number / 6 % 6) << 8U | level(number % 6);
}

} // namespace

TEST_CASE(
    "on any background, every colour has a contrast of 3:1 and is not the theme's to change") {
  for (Rgb background = 0; background <= 0xFFFFFF; background += 4099) {
    const Palette palette{Palette::Depth::Full, can_be_sky(background) ? Palette::Sky::Background
                                                                       : Palette::Sky::Painted};
    const int sky = palette.number_of(Colour::Sky);
    for (int index = 1; index < colour_count; ++index) {
      const int number = palette.number_of(static_cast<Colour>(index));
      if (number > 21 && contrast(shown_by(number), sky < 0 ? background : shown_by(sky)) >= 3)
        continue;
      FAIL("colour " << number << " on " << std::hex << background);
    }
  }
  CHECK(near(contrast(0xFFFFFF, 0), 21, 0.001));
}

TEST_CASE("the usual dark themes keep their own sky, and light ones do not") {
  for (const Rgb dark : {0x000000U, 0x181818U, 0x282A36U, 0x002B36U, 0x2E3440U, 0x300A24U})
    CHECK(can_be_sky(dark));
  for (const Rgb light : {0xFFFFFFU, 0xFDF6E3U, 0x808080U})
    CHECK_FALSE(can_be_sky(light));
}

TEST_CASE("in eight colours the three kinds, the bombs, the shots and the ship all differ") {
  const Palette palette{Palette::Depth::Eight};
  std::set<int> numbers;
  using enum Colour;
  for (const Colour colour : {Red, Orange, Green, Yellow, White, Cyan, Sky}) {
    numbers.insert(palette.number_of(colour));
    CHECK_FALSE(palette.is_bold(colour));
  }
  CHECK(numbers.size() == 7);
  CHECK(*numbers.rbegin() < 8);
}
