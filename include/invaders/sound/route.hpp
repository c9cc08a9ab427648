#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace invaders::sound {

enum class Setting : std::uint8_t { Auto, On, Off };

enum class Route : std::uint8_t {
  Default,   ///< This machine's usual output.
  Forwarded, ///< The player's own sound server, at the far end of an SSH tunnel.
};

/// Where to play, if anywhere. `pulse_server` is the value of PULSE_SERVER.
constexpr std::optional<Route> choose_route(Setting setting, bool over_ssh,
                                            std::string_view pulse_server) {
  if (setting == Setting::Off) return std::nullopt;
  if (!over_ssh) return Route::Default;
  // A login script may point at this machine's own server, by one of its standard names.
  const bool local_server =
      pulse_server.ends_with("pulse/native") || pulse_server.ends_with("wslg/PulseServer") ||
      pulse_server.ends_with("localhost") || pulse_server.ends_with("127.0.0.1");
  if (!pulse_server.empty() && !local_server) return Route::Forwarded;
  return setting == Setting::On ? std::optional{Route::Default} : std::nullopt;
}

} // namespace invaders::sound
