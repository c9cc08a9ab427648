#include "invaders/app/startup.hpp"

#include "invaders/options/arguments.hpp"
#include "invaders/options/visitor_command.hpp"
#include "invaders/platform/posix/system.hpp"
#include "invaders/platform/storage/guests.hpp"

namespace invaders::app {
namespace {

using options::Options;
using options::Task;
using platform::Path;

/// The XDG specification says to ignore a relative path.
std::optional<Path> own_folder(const char* variable, const char* under_home) {
  if (const Path base = platform::environment(variable); base.is_absolute())
    return base / "invaders";
  const Path home = platform::environment("HOME");
  return home.empty() ? std::nullopt : std::optional{home / under_home / "invaders"};
}

/// No shell reads the config file, nor what follows an equals sign.
Path with_home(const std::string& path) {
  const std::string home = platform::environment("HOME");
  return path.starts_with("~/") && !home.empty() ? home + path.substr(1) : path;
}

void read_config(const Path& path, Options& options) {
  const std::string text = platform::read_file(path, store::largest_settings_bytes).value_or("");
  try {
    options::apply_settings(store::read_settings(text), options);
  } catch (const store::NewerFormat&) {
    throw;
  } catch (const std::runtime_error& error) {
    throw options::UsageError{path.string() + ": " + error.what()};
  }
}

void recall_choices(const platform::ChoicesFile& file, const options::CommandLine& command_line,
                    Options& options) {
  for (const store::Setting& choice : file.read()) {
    try {
      const bool overruled = command_line.has(choice.name) ||
                             (choice.name.starts_with("key-") && command_line.has("layout")) ||
                             (choice.name.starts_with("name") && options.kiosk);
      if (!overruled) options::apply_settings({&choice, 1}, options);
    } catch (const options::UsageError&) {
      // A bad remembered choice is skipped: it is not the user's mistake.
    }
  }
}

/// In a kiosk, only a name on the command line tells one visitor from the next.
void settle_names(const options::CommandLine& command_line, Options& options) {
  if (options.kiosk && !command_line.has("name")) options.name.clear();
  if (options.kiosk && !command_line.has("name2")) options.second_name.clear();
  if (!options.kiosk && options.name.empty())
    options.name = store::clean_name(platform::login_name());
}

/// A guest who cannot be given a name can still play.
void name_guest(Startup& startup) {
  try {
    startup.options.name =
        platform::guest_name(*startup.paths.data_folder, startup.options.guest_key);
  } catch (const std::system_error& error) {
    startup.notice = "Cannot give you a lasting name: " + error.code().message() + ".";
  }
}

std::string glyphs_notice(display::GlyphChoice wanted) {
  if (!wanted) return {};
  const render::Glyphs finest = render::finest_measurable_glyphs();
  if (*wanted <= finest) return {};
  return "This machine's C library does not know " + std::string{name_of(*wanted)} +
         "s, so these are " + std::string{name_of(finest)} + "s.";
}

} // namespace

Startup gather_settings(std::span<const std::string_view> arguments) {
  const options::CommandLine command_line{arguments};
  Startup startup{command_line.applied_to({}), {}};
  Task task = startup.options.task;
  if (task == Task::Help || task == Task::Version ||
      (task == Task::Verify && !startup.options.replay_id()))
    return startup;

  Options base;
  const std::optional<Path> config_folder = own_folder("XDG_CONFIG_HOME", ".config");
  const Path config = config_folder ? *config_folder / "config" : Path{};
  try {
    if (config_folder) read_config(config, base);
  } catch (const store::NewerFormat& error) {
    startup.notice = std::string{"Left the config file alone: "} + error.what() + ".";
  } catch (const std::system_error& error) {
    // A HOME that belongs to someone else, as after `su`, is no reason not to play.
    if (error.code() != std::errc::permission_denied) throw;
    startup.notice = "Cannot read the config file: " + error.code().message() + ".";
  }

  Options& options = startup.options = command_line.applied_to(base);
  settle_names(command_line, options);
  if (options.kiosk && task == Task::Play)
    apply_visitor_command(platform::environment("SSH_ORIGINAL_COMMAND"), options);
  task = options.task;
  startup.name_was_given = command_line.has("name");
  startup.folder_was_given = command_line.has("data-dir");
  if (task == Task::Play && startup.notice.empty()) startup.notice = glyphs_notice(options.glyphs);
  if (options.kiosk && !command_line.has("record")) options.record_file.clear();
  platform::StoragePaths& paths = startup.paths;
  paths.data_folder = options.data_folder.empty() ? own_folder("XDG_DATA_HOME", ".local/share")
                                                  : with_home(options.data_folder);
  if (!options.record_file.empty()) paths.record_file = with_home(options.record_file);
  paths.is_club = options.is_club();
  if (paths.data_folder && !options.guest_key.empty()) name_guest(startup);
  if (!paths.data_folder || options.is_anonymous()) return startup;

  paths.player_folder = platform::folder_for_player(*paths.data_folder, options.name);
  // What a script prints must not depend on what was last played.
  if (task == Task::Simulate || task == Task::Scores || task == Task::RemoveScore ||
      task == Task::Verify)
    return startup;
  try {
    recall_choices(paths.choices.emplace(*paths.player_folder, config), command_line, options);
  } catch (const std::runtime_error& error) {
    startup.notice = std::string{"Left your choices alone: "} + error.what() + ".";
    paths.choices.reset();
  }
  return startup;
}

} // namespace invaders::app
