#include "invaders/input/parser.hpp"

#include "invaders/input/sequences.hpp"

#include <utility>

namespace invaders::input {
namespace {

constexpr char escape = '\x1b';
constexpr std::string_view paste_end = "\x1b[201~";

constexpr bool is_control(char byte) {
  return static_cast<unsigned char>(byte) < 0x20;
}

} // namespace

void Parser::feed(std::string_view bytes, Instant now, std::vector<Event>& events) {
  // Bytes that waited while the program was busy may still belong to the Esc before them.
  if (bytes.empty() || expecting_ != Expecting::AfterEscape) expire(now, events);
  for (const char byte : bytes)
    take(byte, events);
  if (!bytes.empty()) last_byte_at_ = now;
}

Deadline Parser::deadline() const {
  if (expecting_ != Expecting::AfterEscape) return std::nullopt;
  return last_byte_at_ + escape_timeout;
}

void Parser::expire(Instant now, std::vector<Event>& events) {
  const Duration silence = now - last_byte_at_;
  if (expecting_ == Expecting::AfterEscape && silence >= escape_timeout) {
    report_held_escape(events);
    if (!after_string_) events.emplace_back(Key{key::escape});
    expect(Expecting::AfterEscapeKey);
  }
  if (silence >= sequence_timeout) finish(std::nullopt, events);
}

void Parser::report_held_escape(std::vector<Event>& events) {
  if (std::exchange(holds_escape_, false)) events.emplace_back(Key{key::escape});
}

void Parser::expect(Expecting next) {
  expecting_ = next;
  body_.clear();
  paste_end_matched_ = 0;
}

void Parser::finish(const std::optional<Event>& event, std::vector<Event>& events) {
  // rxvt puts an Esc before an arrow that has Alt.
  if (event && std::holds_alternative<Key>(*event)) holds_escape_ = false;
  report_held_escape(events);
  if (event && !body_.full()) events.push_back(*event);
  expect(Expecting::Text);
}

void Parser::take(char byte, std::vector<Event>& events) {
  using enum Expecting;
  if (expecting_ == Paste) return take_paste(byte, events);
  if (expecting_ == AfterEscape) return take_after_escape(byte, events);
  if (expecting_ == String && (byte == '\a' || byte == escape)) {
    finish(decode_system_command(body()), events);
    after_string_ = true;
    if (byte == escape) expect(AfterEscape);
    return;
  }
  // A control character breaks off any sequence, so Ctrl-C always gets through.
  if (is_control(byte)) finish(std::nullopt, events);

  switch (expecting_) {
  case ControlSequence: return take_control_sequence(byte, events);
  case OldMouse: return take_old_mouse(byte, events);
  case ConsoleKey: return finish(std::nullopt, events);
  case BareStatus:
    return byte == 'n' ? finish(Report{Report::Kind::Status}, events) : take_text(byte, events);
  case String: body_.add(byte); return;
  case ShiftedKey: return finish(decode_shifted_key(byte), events);
  default:
    if (expecting_ == AfterEscapeKey && byte == '[') return expect(ControlSequence);
    return take_text(byte, events);
  }
}

void Parser::take_text(char byte, std::vector<Event>& events) {
  expect(byte == escape ? Expecting::AfterEscape : Expecting::Text);
  after_string_ = false;
  if (static_cast<unsigned char>(byte) < 0x80) multibyte_ = {};
  if (byte == escape) return;
  report_held_escape(events);

  constexpr auto invalid = static_cast<std::size_t>(-1);
  constexpr auto incomplete = static_cast<std::size_t>(-2);
  wchar_t character = 0;
  const std::size_t result = std::mbrtowc(&character, &byte, 1, &multibyte_);
  if (result == incomplete) return;
  if (result == invalid || character > 0x10FFFF) {
    multibyte_ = {};
    return;
  }
  if (character == L'\n') character = key::enter;
  if (character == L'\b') character = key::backspace;
  events.emplace_back(Key{static_cast<KeyCode>(character)});
}

void Parser::take_after_escape(char byte, std::vector<Event>& events) {
  switch (byte) {
  case '[': return expect(Expecting::ControlSequence);
  case 'O': return expect(Expecting::ShiftedKey);
  case '0': return expect(Expecting::BareStatus);
  case ']':
  case 'P':
  case '_':
  case '^': return expect(Expecting::String);
  case '\\': return finish(std::nullopt, events);
  default:
    report_held_escape(events);
    // Esc before a character is Alt, which changes no key's meaning.
    if (byte == escape) {
      holds_escape_ = !after_string_;
    } else if (!after_string_ && is_control(byte)) {
      events.emplace_back(Key{key::escape});
    }
    return take_text(byte, events);
  }
}

void Parser::take_control_sequence(char byte, std::vector<Event>& events) {
  if (byte < '@' || byte > '~') {
    body_.add(byte);
  } else if (body_.empty() && byte == 'M') {
    expect(Expecting::OldMouse);
  } else if (body_.empty() && byte == '[') {
    expect(Expecting::ConsoleKey);
  } else if (byte == '~' && body() == "200") {
    expect(Expecting::Paste);
  } else {
    finish(decode_control_sequence(body(), byte), events);
  }
}

void Parser::take_old_mouse(char byte, std::vector<Event>& events) {
  body_.add(byte);
  if (body_.size() < 3) return;
  const auto value = [&](std::size_t index) {
    return static_cast<unsigned char>(body_[index]) - 32;
  };
  finish(decode_pointer(value(0), value(1), value(2)), events);
}

void Parser::take_paste(char byte, std::vector<Event>& events) {
  if (byte != paste_end[paste_end_matched_]) paste_end_matched_ = 0;
  if (byte == paste_end[paste_end_matched_]) ++paste_end_matched_;
  if (paste_end_matched_ == paste_end.size()) finish(std::nullopt, events);
}

} // namespace invaders::input
