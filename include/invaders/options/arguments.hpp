#pragma once

#include "invaders/options/options.hpp"
#include "invaders/store/settings.hpp"

namespace invaders::options {

class CommandLine {
public:
  /// Throws a UsageError that names the argument at fault.
  explicit CommandLine(std::span<const std::string_view> arguments);

  [[nodiscard]] Options applied_to(Options options) const;
  [[nodiscard]] bool has(std::string_view option_name) const;

private:
  struct Given {
    const OptionInfo* option;
    std::optional<std::string_view> value;
  };

  std::vector<Given> given_;
};

/// Throws a UsageError that begins with `called` and says what the value must be.
void set_option(Options& options, const OptionInfo& option, std::optional<std::string_view> value,
                const std::string& called);

/// In quotes, safe to print, and shortened if it is long.
std::string quote(std::string_view text);

std::string help_text();

/// Lays a settings file over `options`. Throws a UsageError that names the line and the cause.
void apply_settings(std::span<const store::Setting> settings, Options& options);

} // namespace invaders::options
