#pragma once

#include "invaders/base/text.hpp"

#include <stdexcept>

namespace invaders::store {

/// A file that cannot be used. The message names the cause, but not the file.
class FormatError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// A file from a later release, which must be left alone.
class NewerFormat : public FormatError {
public:
  NewerFormat() : FormatError{"it is from a newer version of invaders"} {}
};

/// A kind of file, and the version of it that this release writes.
struct Format {
  std::string_view kind;
  int version = 1;

  /// "invaders KIND VERSION", the first line of such a file.
  [[nodiscard]] std::string signature() const;

  /// Whether a line is the signature of this or an earlier version. Throws NewerFormat for a later.
  [[nodiscard]] bool is_signature(std::string_view line) const;
};

inline constexpr Format replay_format{"replay", 2};
inline constexpr Format scores_format{"scores", 2};
inline constexpr Format totals_format{"totals", 1};
inline constexpr Format settings_format{"settings", 1};

inline constexpr std::size_t longest_name_bytes = 64;

/// Begins every name that a kiosk's host has not given out.
inline constexpr char guest_mark = '~';

/// A player's name as one line of bounded length, with '?' for each control character.
std::string clean_name(std::string_view name);

} // namespace invaders::store
