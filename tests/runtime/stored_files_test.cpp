#include <nlohmann/json.hpp>

#include "support/support.hpp"

namespace gambol::test {
namespace {

runtime::Save numbered_save(int number) { return {"game", 1, Value{number}}; }

Value loaded_number(const Path& path, Diagnostics& diagnostics) {
  return runtime::read_save(path, diagnostics).value_or(runtime::Save{}).snapshot;
}

TEST(Save, FallsBackOnItsBackupWhichDamageNeverReplaces) {
  const Folder folder;
  const Path path = folder.path() / "save";
  ASSERT_TRUE(runtime::write_save(path, numbered_save(1)) && runtime::write_save(path, numbered_save(2)));
  folder.write({{"save", std::string(folder.read("save").size(), '\0')}});
  Diagnostics diagnostics;
  EXPECT_EQ(loaded_number(path, diagnostics), Value{1});
  EXPECT_EQ(diagnostics.warnings().size(), 1U);
  ASSERT_TRUE(runtime::write_save(path, numbered_save(3)));
  EXPECT_EQ(loaded_number(folder.path() / "save.bak", diagnostics), Value{1});
}

TEST(Save, OpensAfterTheGameIsEditedButNotInAnotherGame) {
  const TestGame game{
      TestGame::with_level("[[prop]]\nprefab = 'gem'\n[[prop]]\nname = 'box'\nprefab = 'crate'\nposition = [4, 0, 0]",
                           {{"prefabs/gem.toml", ""}})};
  ASSERT_EQ(game.gambol("run . --bot walk --ticks 90 --save s").status, 0);
  std::filesystem::remove(game.path() / "prefabs/gem.toml");
  game.write({{"levels/main.toml", flat_level},
              {"prefabs/apple.toml", ""},
              {"prefabs/player.toml", "inherits = 'player'\n[light]"}});
  ASSERT_EQ(game.gambol("run . --load s --ticks 1 --trace t").status, 0);
  EXPECT_GT(game.read_json_lines("t")[0]["player"]["position"][2], 2.0);
  EXPECT_THAT(game.gambol("run gym --load s").err, HasSubstr("s: this is a save of 'Untitled', not of 'gym'"));
}

TEST(Replay, NamesTheTickByWhichAnEditedGameDiffers) {
  const TestGame game{{{"game.toml", "script = 'game.lua'"}, {"game.lua", "return {}"}}};
  ASSERT_EQ(game.gambol("run . --bot monkey --ticks 300 --record r").status, 0);
  game.write({{"game.lua", "return { on_tick = function() if game.tick == 130 then game.state.x = 1 end end }"}});
  const Output replayed = game.gambol("replay r --json");
  EXPECT_EQ(replayed.status, 1);
  EXPECT_EQ(replayed.json()["diverged_at"], 180);
  EXPECT_EQ(game.gambol("replay r --until 100 --json").json()["tick"], 100);
}

TEST(Replay, StillPlaysAfterTheGameGainsAControlAndMoves) {
  const Folder folder;
  ASSERT_EQ(folder.shell("gambol new one/g && gambol run one/g --bot monkey --record one/r && mv one two").status, 0);
  folder.write({{"two/g/game.toml", folder.read("two/g/game.toml") + "[controls.bindings]\naardvark = ['q']"}});
  const Output replayed = folder.gambol("replay two/r");
  EXPECT_EQ(replayed.status, 0) << replayed.err;
  EXPECT_THAT(replayed.err, HasSubstr("have changed"));
}

// tests/stored/ has a file of each version of each format. They are never made again.
TEST(StoredFiles, OfEveryVersionStillOpenWhole) {
  const Folder folder;
  const std::string game = quote(source_path("tests/stored/game"));
  const Output loaded =
      folder.gambol("run " + game + " --ticks 90 --json --load " + quote(source_path("tests/stored/version_1.save")));
  EXPECT_EQ(loaded.json()["tick"], 290);
  EXPECT_EQ(loaded.json()["outcome"], "won") << loaded.err;
  const Output replayed = folder.gambol("replay --json " + quote(source_path("tests/stored/version_1.replay")));
  EXPECT_EQ(replayed.json()["outcome"], "won") << replayed.err;
  EXPECT_EQ(replayed.status, 0) << replayed.err;
}

}  // namespace
}  // namespace gambol::test
