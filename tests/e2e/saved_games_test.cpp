#include "invaders/platform/storage/storage.hpp"
#include "rig/data_folder.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"

using namespace invaders;
using namespace invaders::rig;
namespace fs = std::filesystem;
using store::Stage;

namespace {

store::Recording game_of(std::uint64_t id, game::Ticks ticks = 600) {
  return test::perfect_game({{}, id, "ada", platform::today(), store::Ranking::AllTime}, ticks);
}

/// One running game's storage.
struct Window {
  explicit Window(const DataFolder& data)
      : storage{{data.path(), data.path("players/ada"), std::nullopt, std::nullopt}} {}

  template <class Reply>
  std::optional<Reply> ask(const store::StorageRequest& request) {
    for (store::StorageReply& reply : storage.perform(request)) {
      if (auto* wanted = std::get_if<Reply>(&reply)) return std::move(*wanted);
    }
    return std::nullopt;
  }

  template <class Reply = store::reply::Notice>
  std::optional<Reply> save(const store::Recording& game, Stage stage = Stage::Paused) {
    return ask<Reply>(store::request::Save{game.info().id, game.text(), stage, true,
                                           stage == Stage::Finished ? scores_of(game)
                                                                    : std::vector<store::Score>{},
                                           game.header().score > 0});
  }

  std::optional<store::Recording> resume(const store::Recording& game) {
    return ask<store::Recording>(store::request::Resume{game.info().id, game.header().hash});
  }

  platform::Storage storage;
};

} // namespace

TEST_CASE("false starts are not saved, and a game that makes room has its score entered") {
  const DataFolder data;
  Window window{data};
  for (std::uint64_t id = 1; id <= 9; ++id) {
    CHECK_FALSE(window.save(game_of(id)));
    CHECK_FALSE(window.save(game_of(100 + id, 1)));
  }
  CHECK(data.saved_games().size() == 9);
  CHECK(data.scores().book.all().empty());
  CHECK(window.save(game_of(10)).value().text.contains("To make room"));
  CHECK(data.saved_games().size() == 9);
  CHECK(data.scores().book.all().size() == 1);
}

TEST_CASE("a pair's saved game that cannot be read is named, and costs no other game") {
  const DataFolder data;
  const std::string bad = "pairs/0000000000000009.replay";
  const std::string text = GENERATE("", "invaders replay 2\nrules x\n", "a folder");
  write_file(data.path(text == "a folder" ? bad + "/inside" : bad), text);

  store::GameInfo info{{.players = 2, .together = true}, 1,   "ada", platform::today(),
                       store::Ranking::AllTime,          "bo"};
  info.accounts = {0, 0};
  const store::Recording game = test::perfect_game(info, 600);
  store::request::Save save{info.id, game.text(), Stage::Playing, true};
  save.is_pairs = true;
  Window window{data};
  CHECK_FALSE(window.ask<store::reply::Notice>(save));

  const store::request::Refresh refresh{"ada"};
  CHECK((window.ask<store::reply::Notice>(refresh).value().text).contains(bad));
  CHECK(window.ask<store::StorageSnapshot>(refresh).value().saved_games.size() == 1);
  CHECK(fs::exists(data.path(bad)));
}

TEST_CASE("of two saves with one id, the one chosen opens") {
  const DataFolder data;
  data.plant_saved_game(game_of(1, 600));
  write_file(data.path("players/ada/saved-0000000000000001-1/game.replay"), game_of(1, 900).text());
  Window window{data};
  for (const game::Ticks ticks : {600, 900, 600})
    CHECK(window.resume(game_of(1, ticks)).value().match().tick() == ticks);
  CHECK(data.saved_games().size() == 2);
}

TEST_CASE("a game whose save was removed is saved anew, but not one that another window ended") {
  const DataFolder data;
  Window first{data};
  first.save(game_of(1), GENERATE(Stage::Playing, Stage::Paused));
  fs::remove_all(data.path("players"));
  CHECK_FALSE(first.save<store::reply::Lost>(game_of(1, 700)));
  CHECK(data.saved_games() == Words{game_of(1, 700).text()});

  Window second{data};
  second.save(second.resume(game_of(1)).value(), Stage::Finished);
  CHECK(first.save<store::reply::Lost>(game_of(1, 800)));
  CHECK(data.saved_games().empty());
}

TEST_CASE("what cannot be saved is said each time, by name, and tried again") {
  const DataFolder data;
  write_file(data.path("players"), "in the way");
  write_file(data.path("replays"), "in the way");
  Window window{data};
  for (const game::Ticks ticks : {600, 700})
    CHECK(window.save(game_of(1, ticks)).value().text.contains("(players)"));
  CHECK(window.save(game_of(2), Stage::Finished).value().text.contains("(replays)"));
  fs::remove(data.path("players"));
  fs::remove(data.path("replays"));
  CHECK(window.ask<store::reply::Unsaved>(store::request::Refresh{}).value().cause.empty());
  CHECK(data.saved_games() == Words{game_of(1, 700).text()});
  CHECK(data.scores().book.mentions(2));
}

TEST_CASE("a damaged score file that cannot be replaced leaves no copies") {
  const DataFolder data;
  write_file(data.path("scores"), "damaged");
  write_file(data.path(".scores.draft/in-the-way"), "");
  CHECK(Window{data}.ask<store::reply::Notice>(store::request::Refresh{}));
  CHECK_FALSE(fs::exists(data.path("scores.damaged-1")));
  CHECK(read_file(data.path("scores")) == "damaged");
}

TEST_CASE("all that is made in a group's data folder is the group's to write") {
  const DataFolder data;
  fs::create_directories(data.path());
  fs::permissions(data.path(), fs::perms{02775});
  Window window{data};
  window.save(game_of(1));
  window.save(game_of(2), Stage::Finished);
  CHECK(data.scores().book.mentions(2));
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator{data.path()})
    CHECK((entry.status().permissions() & fs::perms::group_write) != fs::perms::none);
}

TEST_CASE("a lock file that cannot be opened stops nothing") {
  const DataFolder data;
  data.plant_saved_game(game_of(1));
  const std::string lock =
      data.path(GENERATE("lock", "players/ada/lock", "players/ada/saved-0000000000000001-0/lock"));
  write_file(lock, "");
  fs::permissions(lock, GENERATE(fs::perms::none, fs::perms::owner_read));
  Window window{data};
  CHECK(window.ask<store::StorageSnapshot>(store::request::Refresh{}).value().saved_games.size() ==
        1);
  CHECK_FALSE(window.save(game_of(2), Stage::Finished));
  CHECK(data.scores().book.mentions(2));
}

TEST_CASE("an edit of the config file while the game is open wins over a remembered choice") {
  const DataFolder data;
  const platform::ChoicesFile choices{data.path("ada"), data.path("config")};
  choices.remember({"mode", "swarm"});
  write_file(data.path("config"), "mode = remix\n");
  fs::last_write_time(data.path("ada/choices"), fs::last_write_time(data.path("config")) - 1s);
  choices.remember({"mute", "on"});
  REQUIRE(choices.read().size() == 1);
  CHECK(choices.read()[0].name == "mute");
}
