#include "invaders/input/key_places.hpp"

#include <array>
#include <string_view>

namespace invaders::input {
namespace {

constexpr std::u32string_view us = U"qwertyuiopasdfghjklzxcvbnm,.";

/// The same keys, with a space where the layout has no letter of its own.
constexpr std::array<std::u32string_view, 7> layouts{
    U"йцукенгшщзфывапролдячсмитьбю", // Russian
    U"        ў  і",                 // What Ukrainian and Belarusian add
    U" ςερτυθιοπασδφγηξκλζχψωβνμ",   // Greek
    U"  "
    U"\u05E7\u05E8\u05D0\u05D8\u05D5\u05DF\u05DD\u05E4\u05E9\u05D3\u05D2\u05DB\u05E2\u05D9\u05D7"
    U"\u05DC\u05DA\u05D6\u05E1\u05D1\u05D4\u05E0\u05DE\u05E6\u05EA\u05E5", // Hebrew
    U"\u0636\u0635\u062B\u0642\u0641\u063A\u0639\u0647\u062E\u062D\u0634\u0633\u064A\u0628\u0644"
    U"\u0627\u062A\u0646\u0645\u0626\u0621\u0624\u0631 \u0649\u0629\u0648\u0632", // Arabic
    U"            \u06CC           \u062F\u067E", // What Persian adds
    U"ๆไำพะัีรนยฟหกดเ้่าสผปแอิืทมใ",                    // Thai
};

} // namespace

KeyCode key_in_place_of(KeyCode code) {
  switch (code) {
  case U'4': return key::left;
  case U'6': return key::right;
  case U'8': return key::up;
  case U'2':
  case U'5': return key::down;
  default: break;
  }
  for (const std::u32string_view layout : layouts) {
    const std::size_t place = layout.find(code);
    if (code != U' ' && place != std::u32string_view::npos) return us[place];
  }
  return code;
}

} // namespace invaders::input
