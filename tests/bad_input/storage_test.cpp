#include <csignal>

#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include "gambol/core/process.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

runtime::Save save_of_length(int items) {
  runtime::Save save{"game"};
  Random random{1};
  for (int item = 0; item < items; ++item) save.snapshot.push(random.unit());
  return save;
}

/// Saves in a process whose files may be only so large. Past that the system kills it, or refuses as a full disk does.
/// Gives "saved", the error, or nothing if it was killed.
std::string save_within(const Path& path, const runtime::Save& save, rlim_t bytes, bool killed) {
  return run_apart(1, {},
                   [&](std::size_t /*index*/, const Reply& reply) {
                     std::signal(SIGXFSZ, killed ? SIG_DFL : SIG_IGN);
                     const rlimit limit{bytes, bytes};
                     ::setrlimit(RLIMIT_FSIZE, &limit);
                     const Result<> written = runtime::write_save(path, save);
                     reply(written ? "saved" : written.error().text());
                   })
      .front();
}

TEST(Save, OutlivesAFullDiskOrAKillAtAnyByteOfTheNext) {
  for (const bool killed : {false, true}) {
    const Folder folder;
    const Path path = folder.path() / "save";
    ASSERT_TRUE(runtime::write_save(path, save_of_length(10)) && runtime::write_save(path, save_of_length(20)));
    rlim_t bytes = 0;
    for (std::string answer; (answer = save_within(path, save_of_length(40), bytes, killed)) != "saved"; ++bytes) {
      EXPECT_THAT(answer, killed ? testing::Matcher<std::string>{IsEmpty()} : HasSubstr("cannot write the file"));
      Diagnostics diagnostics;
      ASSERT_EQ(runtime::read_save(path, diagnostics).value().snapshot.items().size(), 20U) << bytes;
      ASSERT_THAT(diagnostics.warnings(), IsEmpty());
      ASSERT_TRUE(runtime::read_save(folder.path() / "save.bak", diagnostics));
    }
    EXPECT_GT(bytes, 300U);
  }
}

TEST(Save, ThatCouldNotBeReadAgainIsNotWritten) {
  const Folder folder;
  const Path path = folder.path() / "save";
  ASSERT_TRUE(runtime::write_save(path, save_of_length(10)));
  const std::string before = folder.read("save");
  const Result<> written = runtime::write_save(path, {.snapshot = std::string(std::size_t{512} << 20U, 'x')});
  ASSERT_FALSE(written);
  EXPECT_THAT(written.error().cause, HasSubstr("too large to read again"));
  EXPECT_EQ(folder.read("save"), before);
}

TEST(Replay, NamesTheEditedFilesAndWhenThePlayerLeavesTheRecordedPath) {
  const TestGame game{{{"game.toml", "script = 'a.lua'"}, {"a.lua", "return {}"}}};
  ASSERT_EQ(game.gambol("run . --bot walk --ticks 300 --record r").status, 0);
  game.write({{"a.lua", "return { on_tick = function() game.state.counted = game.tick end }"}});
  const Output counted = game.gambol("replay r --json");
  EXPECT_THAT(counted.err,
              HasSubstr("by tick 60 the game no longer does what was recorded, though the player keeps to"));
  EXPECT_TRUE(counted.json()["strayed_at"].is_null());

  game.write({{"a.lua",
               "return { on_tick = function() if game.tick == 200 then game.player.position = vec(0, 0, 0) end end }"},
              {"prefabs/new.toml", ""}});
  const Json moved = game.gambol("replay r --json").json();
  EXPECT_EQ(moved["strayed_at"], 240);
  EXPECT_EQ(moved["changed_files"], Json({"a.lua", "prefabs/new.toml"}));

  std::filesystem::rename(game.path() / "levels/main.toml", game.path() / "levels/hall.toml");
  const Output homeless = game.gambol("replay r --json");
  EXPECT_THAT(homeless.err, HasSubstr("no room named 'main'"));
  EXPECT_EQ(homeless.json()["diverged_at"], 0);
}

TEST(Replay, FromABuildWithOtherStateStillPlaysToItsEnd) {
  const TestGame game;
  ASSERT_EQ(game.gambol("run . --bot walk --ticks 200 --record r").status, 0);
  runtime::Replay replay = runtime::read_replay(game.path() / "r").value();
  replay.release = "0.0.1";
  runtime::Replay::Part& part = replay.parts.front();
  part.snapshot.set("since_removed", 1);
  ASSERT_FALSE(part.snapshot.take("journey").is_null());
  for (runtime::Replay::Check& check : part.checks) ++check.hash;
  ASSERT_TRUE(runtime::write_replay(game.path() / "r", replay, game.path()));

  const Output replayed = game.gambol("replay r --json");
  EXPECT_THAT(replayed.err, AllOf(HasSubstr("Gambol 0.0.1 recorded this"), HasSubstr("keeps to the recorded path")));
  EXPECT_EQ(replayed.json()["tick"], 200);
  EXPECT_EQ(replayed.json()["diverged_at"], 60);
}

}  // namespace
}  // namespace gambol::test
