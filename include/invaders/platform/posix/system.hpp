#pragma once

#include "invaders/base/non_movable.hpp"
#include "invaders/base/time.hpp"
#include "invaders/platform/posix/descriptor.hpp"

#include <cstdint>
#include <span>
#include <string>

namespace invaders::platform {

Instant now();

/// In UTC.
std::chrono::sys_days today();
std::chrono::minutes until_tomorrow();

std::uint64_t random_seed();

/// Empty if the system does not know it.
std::string login_name();

/// Empty if the variable is not set.
std::string environment(const char* name);

/// Sets a variable of the environment for as long as it lives. No other thread may be reading any.
class VariableOverride : NonMovable {
public:
  VariableOverride(const char* name, const std::string& value);
  ~VariableOverride();

private:
  const char* name_;
  std::string original_;
};

/// Empty unless the descriptor is a terminal with a name.
std::string terminal_path(int descriptor);

/// Fills any of the three standard descriptors that is closed, so that no other file takes its
/// place. Standard input and output then still fail when they are used.
void reserve_standard_streams();

/// Throws unless `count` more files can be open at once.
void require_free_descriptors(int count);

/// Makes all text UTF-8, whatever the locale is and whether or not it is installed.
void use_utf8();

struct Watch {
  enum class Until : std::uint8_t { Readable, Writable };

  int descriptor = -1; ///< Negative to leave it out.
  Until until = Until::Readable;
  bool ready = false;
};

/// Sleeps until one of them is ready, a signal comes or the deadline passes. Safe in a handler.
void wait_for(std::span<Watch> watches, Deadline deadline);

/// While it lives, standard error goes elsewhere: ALSA, JACK and PortAudio all print there.
class RedirectedStandardError : NonMovable {
public:
  /// To /dev/null.
  RedirectedStandardError();
  explicit RedirectedStandardError(int descriptor);
  ~RedirectedStandardError();

private:
  Descriptor original_;
};

} // namespace invaders::platform
