#include "invaders/platform/terminal/terminfo.hpp"

#include "invaders/base/utf8.hpp"

#include <memory>
#include <optional>
#include <stdexcept>
#include <string_view>

#include <unistd.h>

#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>

namespace invaders::platform {
namespace {

constexpr std::string_view control_sequence = "\x1b[";
constexpr std::string_view scroll_whole_screen = "\x1b[r";

std::string expanded;

/// A capability as the bytes to send, or none if the terminal lacks it.
std::string expand(const char* capability) {
  expanded.clear();
  if (capability == nullptr) return {};
  tputs(capability, 1, [](int byte) {
    expanded += static_cast<char>(byte);
    return byte;
  });
  return expanded;
}

std::optional<Terminfo> find(const std::string& name) {
  int error = 0;
  if (setupterm(name.c_str(), STDOUT_FILENO, &error) != OK) return std::nullopt;
  const std::unique_ptr<TERMINAL, int (*)(TERMINAL*)> loaded{cur_term, del_curterm};

  if (!expand(cursor_address).starts_with(control_sequence)) {
    throw std::runtime_error{"terminal '" + printable(name) +
                             "' is not an ANSI terminal: set TERM, for example to " +
                             Terminfo::common_terminal};
  }

  Terminfo found;
  found.name = name;
  found.colours = set_a_foreground != nullptr && tigetnum("colors") >= 8 ? tigetnum("colors") : 0;
  found.promised_colours = found.colours;
  found.plain_modes = std::string{change_scroll_region != nullptr ? scroll_whole_screen : ""} +
                      expand(exit_insert_mode) +
                      expand(auto_right_margin ? enter_am_mode : nullptr);
  found.setup_bytes = expand(enter_ca_mode) + expand(exit_attribute_mode) +
                      expand(cursor_invisible) + expand(cursor_home);
  // Cleared even with an alternate screen to leave, which screen and mosh may not really have.
  // Leaving it restores a saved pen, which ncurses may have saved over when it scrolled.
  found.restore_bytes = found.plain_modes + expand(exit_attribute_mode) + expand(orig_pair) +
                        expand(clear_screen) + expand(exit_ca_mode) + expand(exit_attribute_mode) +
                        expand(cursor_normal);
  return found;
}

} // namespace

Terminfo Terminfo::choose(const std::string& term, bool insist_on_colour) {
  std::optional<Terminfo> found = find(term);
  // One that declares direct colour has the usual 256 too, in fewer bytes.
  if (!found || found->colours > 256 || (found->colours == 0 && insist_on_colour))
    found = find(common_terminal);
  if (!found) {
    throw std::runtime_error{"no description of terminal '" + printable(term) + "', nor of " +
                             common_terminal + ": install ncurses-base"};
  }
  if (found->colours == 0 || found->colours == 256) return *found;
  Terminfo wider = find(term + "-256color").value_or(*found);
  wider.promised_colours = found->colours;
  return wider;
}

} // namespace invaders::platform
