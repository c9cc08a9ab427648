#include "rig/emulator.hpp"

#include <vterm.h>

namespace invaders::rig {
namespace {

constexpr int synchronized_update = 2026;

bool is_complete(const std::string& sequence) {
  if (sequence.size() < 2) return false;
  if (sequence[1] == ']') return sequence.ends_with("\a") || sequence.ends_with("\x1b\\");
  return sequence[1] != '[' || (sequence.size() > 2 && sequence.back() >= '@');
}

Emulator::Rgb to_rgb(VTerm* terminal, VTermColor colour) {
  vterm_screen_convert_color_to_rgb(vterm_obtain_screen(terminal), &colour);
  return {colour.rgb.red, colour.rgb.green, colour.rgb.blue};
}

} // namespace

Emulator::Emulator(render::GridSize size, TerminalTraits traits)
    : size_{size}, traits_{std::move(traits)}, terminal_{vterm_new(size.rows, size.columns)} {
  vterm_set_utf8(terminal_, 1);
  vterm_screen_enable_altscreen(vterm_obtain_screen(terminal_), 1);
  vterm_screen_reset(vterm_obtain_screen(terminal_), 1);
}

Emulator::~Emulator() {
  vterm_free(terminal_);
}

std::string Emulator::show(std::string_view bytes) {
  std::string answers;
  std::size_t fed = 0;
  const auto feed_to = [&](std::size_t end) {
    held_ += bytes.substr(fed, end - fed);
    fed = end;
    if (modes_.contains(synchronized_update)) return;
    vterm_input_write(terminal_, held_.data(), held_.size());
    held_.clear();
    std::array<char, 256> answer{};
    answers.append(answer.data(), vterm_output_read(terminal_, answer.data(), answer.size()));
  };
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    if (sequence_.empty() && bytes[index] != '\x1b') continue;
    // An Esc breaks off any sequence but a string, which it may be ending.
    if (bytes[index] == '\x1b' && !sequence_.starts_with("\x1b]")) sequence_.clear();
    sequence_ += bytes[index];
    if (!is_complete(sequence_)) continue;
    const std::string answer = on_sequence(sequence_);
    // libvterm has a name of its own, which must not come after the one that it is given.
    feed_to(index);
    const std::size_t before = answers.size();
    feed_to(index + 1);
    if (answer.starts_with("\x1bP")) answers.resize(before);
    answers += answer;
    sequence_.clear();
  }
  feed_to(bytes.size());
  for (std::size_t at = 0; traits_.bare_status && (at = answers.find("[0n")) != std::string::npos;)
    answers.erase(at, 1);
  return traits_.answers ? answers : "";
}

std::string Emulator::on_sequence(const std::string& sequence) {
  const char final_byte = sequence.back();
  if (sequence.starts_with("\x1b[?") && (final_byte == 'h' || final_byte == 'l')) {
    for (std::size_t at = 2; at != std::string::npos; at = sequence.find(';', at + 1)) {
      const int mode = std::stoi(sequence.substr(at + 1));
      const bool on_by_default = mode == 7 || mode == 25;
      if ((final_byte == 'h') == on_by_default)
        modes_.erase(mode);
      else
        modes_.insert(mode);
    }
  }
  if (sequence.starts_with("\x1b]11;?") && !traits_.background.empty()) {
    return "\x1b]11;rgb:" + traits_.background + "\x1b\\";
  }
  if (sequence == "\x1b[>q" && !traits_.name.empty()) return "\x1bP>|" + traits_.name + "\x1b\\";
  if (!traits_.key_releases) return "";
  if (final_byte == 'u' && sequence.starts_with("\x1b[>"))
    keyboard_stack_.push_back(static_cast<unsigned>(std::stoi(sequence.substr(3))) &
                              traits_.keyboard_flags);
  // Each screen has its own stack, so a pop after leaving the alternate one is too late.
  if (sequence == "\x1b[<u" && modes_.contains(1049) && !keyboard_stack_.empty())
    keyboard_stack_.pop_back();
  if (sequence != "\x1b[?u") return "";
  return "\x1b[?" + std::to_string(keyboard_stack_.empty() ? 0 : keyboard_stack_.back()) + "u";
}

void Emulator::resize(render::GridSize size) {
  size_ = size;
  vterm_set_size(terminal_, size.rows, size.columns);
}

Emulator::Cell Emulator::cell(render::Place place) const {
  VTermScreenCell cell{};
  vterm_screen_get_cell(vterm_obtain_screen(terminal_), {place.row, place.column}, &cell);
  return {cell.chars[0] == 0 ? U' ' : cell.chars[0], to_rgb(terminal_, cell.fg),
          to_rgb(terminal_, cell.bg), VTERM_COLOR_IS_DEFAULT_BG(&cell.bg)};
}

std::string Emulator::row(int index) const {
  std::string text(static_cast<std::size_t>(size_.columns) * 8, ' ');
  text.resize(vterm_screen_get_text(vterm_obtain_screen(terminal_), text.data(), text.size(),
                                    {index, index + 1, 0, size_.columns}));
  return text;
}

std::string Emulator::text() const {
  std::string all;
  for (int index = 0; index < size_.rows; ++index)
    all += row(index) + '\n';
  return all;
}

std::string Emulator::picture() const {
  std::string all;
  for (int index = 0; index < size_.rows * size_.columns; ++index) {
    const Cell each = cell({index % size_.columns, index / size_.columns});
    all += std::to_string(each.glyph);
    for (std::size_t channel = 0; channel < 3; ++channel) {
      all += static_cast<char>(each.background[channel]);
      if (each.glyph != U' ') all += static_cast<char>(each.foreground[channel]);
    }
  }
  return all;
}

std::string Emulator::leftovers() const {
  std::string words;
  for (const int mode : modes_)
    words += "mode " + std::to_string(mode) + "; ";
  if (!keyboard_stack_.empty()) words += "keyboard flags; ";
  VTermValue foreground{};
  VTermValue background{};
  VTermValue bold{};
  const VTermState* state = vterm_obtain_state(terminal_);
  vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &foreground);
  vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &background);
  vterm_state_get_penattr(state, VTERM_ATTR_BOLD, &bold);
  const bool plain = VTERM_COLOR_IS_DEFAULT_FG(&foreground.color) &&
                     VTERM_COLOR_IS_DEFAULT_BG(&background.color) && bold.boolean == 0;
  return plain ? words : words + "colours; ";
}

} // namespace invaders::rig
