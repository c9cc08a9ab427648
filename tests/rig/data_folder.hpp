#pragma once

#include "invaders/store/scores.hpp"
#include "rig/pty_client.hpp"

namespace invaders::rig {

/// A private data folder, read and stocked as invaders-files(5) describes it.
class DataFolder {
public:
  [[nodiscard]] std::string path(const std::string& name = "") const { return folder_.path(name); }

  /// The game, playing out of this folder.
  [[nodiscard]] ClientSpec client(const std::string& player = "ada",
                                  const Words& arguments = {}) const {
    Words command = game_command({"--sound=off", "--data-dir", path(), "--name", player});
    command.append_range(arguments);
    return {.command = command};
  }

  void plant_saved_game(const store::Recording& recording) const {
    const store::GameInfo& info = recording.info();
    write_file(path("players/" + info.name + "/saved-" + to_hex(info.id) + "-0/game.replay"),
               recording.text());
  }

  /// The text of each.
  [[nodiscard]] Words saved_games(const std::string& player = "ada") const {
    Words texts;
    std::error_code none;
    for (const auto& entry : std::filesystem::directory_iterator{path("players/" + player), none}) {
      std::string text = read_file(entry.path() / "game.replay");
      if (!text.empty()) texts.push_back(std::move(text));
    }
    return texts;
  }

  [[nodiscard]] store::ScoreReading scores() const {
    return store::read_scores(read_file(path("scores")));
  }

private:
  TemporaryFolder folder_;
};

/// From the pause menu.
inline constexpr std::string_view end_game_keys = "sss\r";

} // namespace invaders::rig
