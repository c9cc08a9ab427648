#include "invaders/display/sgr_filter.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace invaders::display {
namespace {

constexpr std::string_view control_sequence = "\x1b[";
constexpr std::string_view select_ascii = "\x1b(B";
constexpr std::string_view shift_in = "\x0f";

constexpr bool begins_sequence(char byte) {
  return byte == '\x1b' || byte == shift_in[0];
}

constexpr bool moves_cursor(char final_byte) {
  return std::string_view{"ABCDGHd"}.contains(final_byte);
}

/// The length of the escape sequence at the front.
std::size_t sequence_length(std::string_view bytes) {
  if (bytes.starts_with(shift_in)) return 1;
  const bool is_control = bytes.starts_with(control_sequence);
  std::size_t length = is_control ? 2 : 1;
  while (length < bytes.size() && bytes[length] < (is_control ? '@' : '0'))
    ++length;
  return std::min(bytes.size(), length + 1);
}

/// The length of the cursor moves at the front that an absolute one then undoes. ncurses goes to
/// the start of each row that has moved to the right, before it goes to the first change.
std::size_t needless_moves(std::string_view bytes) {
  std::size_t needless = 0;
  for (std::size_t at = 0; at < bytes.size();) {
    const std::string_view rest = bytes.substr(at);
    const std::size_t length = rest.starts_with(control_sequence) ? sequence_length(rest) : 1;
    if (length == 1 ? rest[0] != '\r' && rest[0] != '\b' : !moves_cursor(rest[length - 1])) break;
    if (length > 1 && rest[length - 1] == 'H') needless = at;
    at += length;
  }
  return needless;
}

/// The length of the first setting in a list of SGR parameters: "38;5;208" is one.
std::size_t setting_length(std::string_view parameters) {
  std::size_t end = parameters.find(';');
  if (end == 2 && parameters[1] == '8') {
    for (int more = 2; more > 0 && end != std::string_view::npos; --more)
      end = parameters.find(';', end + 1);
  }
  return std::min(end, parameters.size());
}

} // namespace

void SgrFilter::append(std::string_view bytes, std::string& out) {
  while (!bytes.empty()) {
    bytes.remove_prefix(needless_moves(bytes));
    if (begins_sequence(bytes[0])) {
      const std::string_view sequence = bytes.substr(0, sequence_length(bytes));
      take_sequence(sequence, out);
      bytes.remove_prefix(sequence.size());
      continue;
    }
    // A carriage return may begin moves that are needless.
    const auto ends_text = [](char byte) { return begins_sequence(byte) || byte == '\r'; };
    const std::string_view text{bytes.begin(),
                                std::find_if(bytes.begin() + 1, bytes.end(), ends_text)};
    take_text(text, out);
    bytes.remove_prefix(text.size());
  }
}

void SgrFilter::take_text(std::string_view text, std::string& out) {
  // A line feed may scroll, and the new row then takes the background.
  if (text.find_first_not_of("\b\r") != std::string_view::npos) {
    const std::string_view inkless = separation_ == Separation::Colour ? "\b\r\n" : "\b\r\n ";
    send_pen(text.find_first_not_of(inkless) != std::string_view::npos, out);
  }
  // Arrows, lines and blocks are three bytes, from E2. Sextants and octants are four, from F0.
  for (std::size_t at = 0; separation_ == Separation::Nul &&
                           (at = text.find_first_of("\xE2\xF0")) != std::string_view::npos;) {
    const std::size_t length = text[at] == '\xE2' ? 3 : 4;
    out += text.substr(0, at);
    if (!out.empty() && out.back() != '\0') out += '\0';
    out.append(text.substr(at, length)) += '\0';
    text.remove_prefix(std::min(text.size(), at + length));
  }
  out += text;
}

void SgrFilter::take_sequence(std::string_view sequence, std::string& out) {
  // The game never leaves the ASCII character set, so once is enough.
  if ((sequence == select_ascii || sequence == shift_in) && known_) return;
  if (sequence.starts_with(control_sequence)) {
    if (sequence.back() == 'm') return take_parameters(sequence.substr(2, sequence.size() - 3));
    if (sequence.back() == 'b' && !out.empty()) {
      // REP, which not every terminal that calls itself xterm knows. It follows its one-byte glyph.
      std::size_t count = 1;
      std::from_chars(&sequence[2], &sequence.back(), count);
      out.append(count, out.back());
      return;
    }
    if (moves_cursor(sequence.back())) {
      out += sequence;
      return;
    }
  }
  send_pen(false, out);
  out += sequence;
}

/// The game draws with colours, bold and reverse alone, so any other setting is part of a reset.
void SgrFilter::take_parameters(std::string_view parameters) {
  do {
    const std::string_view setting = parameters.substr(0, setting_length(parameters));
    parameters.remove_prefix(std::min(parameters.size(), setting.size() + 1));
    if (setting.empty() || setting == "0") {
      wanted_ = {};
    } else if (setting == "1") {
      wanted_.bold = true;
    } else if (setting == "7" || setting == "27") {
      wanted_.reversed = setting == "7";
    } else if (setting.size() >= 2 && (setting[0] == '3' || setting[0] == '9')) {
      wanted_.foreground = setting;
    } else if ((setting.size() >= 2 && setting[0] == '4') ||
               (setting.size() == 3 && setting.starts_with("10"))) {
      wanted_.background = setting;
    }
  } while (!parameters.empty());
}

void SgrFilter::send_pen(bool ink_shows, std::string& out) {
  const std::size_t start = out.size();
  const auto add = [&](std::string_view setting) {
    out.append(out.size() == start ? control_sequence : ";").append(setting);
  };
  if (!known_ || (ink_shows && actual_.bold && !wanted_.bold)) {
    add("0");
    actual_ = {};
    known_ = true;
  }
  if (ink_shows && wanted_.bold && !actual_.bold) {
    add("1");
    actual_.bold = true;
  }
  if (std::exchange(actual_.reversed, wanted_.reversed) != wanted_.reversed)
    add(wanted_.reversed ? "7" : "27");
  if (ink_shows && wanted_.foreground != actual_.foreground)
    add(actual_.foreground = wanted_.foreground);
  if (wanted_.background != actual_.background) add(actual_.background = wanted_.background);
  if (out.size() > start) out += 'm';
}

} // namespace invaders::display
