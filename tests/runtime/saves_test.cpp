#include <nlohmann/json.hpp>

#include "gambol/core/desktop.hpp"
#include "gambol/runtime/slots.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

using runtime::SlotState;

const input::Commands walk_ahead{.move = {0.0f, 1.0f}};

/// Steps, and gives the ticks after which a checkpoint was kept.
std::vector<std::int64_t> checkpoints_in(runtime::Session& session, int ticks, const input::Commands& commands = {}) {
  std::vector<std::int64_t> reached;
  for (int i = 0; i < ticks; ++i) {
    session.step(commands);
    if (session.reached_checkpoint()) reached.push_back(session.world().tick());
  }
  return reached;
}

Files with_camp(const std::string& keys, Files files = {}) {
  return TestGame::with_level("[[marker]]\nname = 'camp'\nposition = [0, 0, 2]\ncheckpoint = { size_m = 1" + keys +
                                  " }\n[[prop]]\nprefab = 'crate'\nposition = [0.3, 4, 4]",
                              std::move(files));
}

TEST(Checkpoint, IsWhereARetryGoesOnFromExactly) {
  const TestGame game{with_camp("")};
  runtime::Session session = game.begin();
  const world::World& world = session.world();
  while (!session.reached_checkpoint() && world.tick() < 120) session.step(walk_ahead);
  EXPECT_NEAR(world.transform(world.player()).position.z, 1.5f, 0.05f);
  step(session, 100, walk_ahead);
  const std::uint64_t hash = world.hash();
  session.world().finish(world::Outcome::Lost);

  ASSERT_TRUE(session.retry());
  EXPECT_EQ(&session.world(), &world);
  EXPECT_THAT(checkpoints_in(session, 100, walk_ahead), IsEmpty());
  EXPECT_EQ(world.hash(), hash);
}

TEST(Checkpoint, SavesOnceUnlessToldOtherwise) {
  for (const bool once : {true, false}) {
    runtime::Session session = TestGame{with_camp(once ? "" : ", once = false")}.begin();
    EXPECT_EQ(checkpoints_in(session, 115, walk_ahead).size(), 1U);
    EXPECT_EQ(checkpoints_in(session, 115, {.move = {0.0f, -1.0f}}).size(), once ? 0U : 1U);
  }
}

TEST(Checkpoint, WaitsForThePlayerToLandAndForItsSwitch) {
  const TestGame game{with_camp(", enabled = false")};
  EXPECT_EQ(game.play("walk_to('camp') expect_equal(#events('checkpoint_reached'), 0)"), "");
  EXPECT_EQ(game.play(R"(
    setup(function() game.find("camp").checkpoint.enabled = true; game.player:teleport(vec(0, 0.9, 2)) end)
    wait_for("checkpoint_reached", { target = "camp" })
    expect_near(game.player.position.y, 0, 0.02))"),
            "");
}

TEST(Checkpoint, ComesFromLuaButNotOnceTheGameIsLost) {
  const TestGame game{{{"game.toml", "script = 'game.lua'"}, {"game.lua", R"(return { on_tick = function()
    if game.tick == 20 then game.lose() end
    if game.tick % 10 == 0 then game.checkpoint() end
  end })"}}};
  runtime::Session session = game.begin();
  EXPECT_THAT(checkpoints_in(session, 40), ElementsAre(10));

  runtime::Session loaded = reload(session);
  ASSERT_TRUE(loaded.retry());
  EXPECT_EQ(loaded.world().tick(), 10);
  EXPECT_EQ(loaded.world().outcome(), world::Outcome::Playing);
}

TEST(Session, RetriesFromTheStartWithNoCheckpoint) {
  const TestGame game{with_camp("")};
  runtime::Session fresh = game.begin(7);
  runtime::Session session = game.begin(7);
  const runtime::Save early = session.save();
  step(session, 115, walk_ahead);
  ASSERT_TRUE(session.has_checkpoint());
  ASSERT_TRUE(session.load(early));
  step(session, 10);
  ASSERT_TRUE(session.retry());
  step(session, 130, walk_ahead);
  step(fresh, 130, walk_ahead);
  EXPECT_EQ(session.world().hash(), fresh.world().hash());
}

TEST(Session, IsUntouchedByASaveThatItCannotLoad) {
  runtime::Session session = TestGame{}.begin();
  runtime::Save save = session.save();
  step(session, 20, walk_ahead);
  const std::uint64_t hash = session.world().hash();
  save.snapshot.set("room", "attic");
  EXPECT_THAT(session.load(save).error().cause, HasSubstr("no room named 'attic'"));
  save.game_id = "other";
  EXPECT_THAT(session.load(save).error().cause, HasSubstr("a save of 'other'"));
  EXPECT_EQ(session.world().hash(), hash);
}

TEST(Replay, FollowsLoadsRetriesAndRestarts) {
  const TestGame game{with_camp("")};
  runtime::Session session = game.begin();
  std::vector<std::uint64_t> played;
  const auto play = [&](int ticks) {
    for (int i = 0; i < ticks; ++i) {
      session.step(walk_ahead);
      played.push_back(session.world().hash());
    }
  };
  session.begin_recording();
  play(25);
  const runtime::Save save = session.save();
  play(110);
  ASSERT_TRUE(session.retry() && session.retry());
  play(80);
  ASSERT_TRUE(session.load(save));
  play(45);
  session.restart();
  played.push_back(session.world().hash());
  ASSERT_TRUE(runtime::write_replay(game.path() / "r", session.replay(), game.path()));

  const auto replay = [&](const std::function<void(runtime::Replay&)>& tamper) {
    runtime::Replay recorded = runtime::read_replay(game.path() / "r").value();
    tamper(recorded);
    runtime::ReplayRun run = runtime::ReplayRun::begin(session.game(), std::move(recorded)).value();
    std::vector<std::uint64_t> hashes;
    while (!run.done()) {
      run.step();
      hashes.push_back(run.world().hash());
    }
    return std::pair{hashes, run.diverged_at()};
  };
  EXPECT_EQ(replay([](runtime::Replay&) {}), std::pair(played, std::optional<std::int64_t>{}));
  EXPECT_EQ(replay([](runtime::Replay& recorded) { recorded.parts[3].input[0].commands = {}; }).second, 60);
}

TEST(Playtest, CanSaveLoadAndRetryAndItsReplayFollows) {
  const TestGame game{with_camp("", {{"playtests/back.lua", R"(
    wait_ticks(5) save_game()
    hold("forward") wait(2) retry()
    expect_near(game.player.position.z, 1.5, 0.05)
    wait(0.5) load_game()
    expect_equal(game.tick, 5)
    wait_ticks(5))"}})};
  ASSERT_EQ(game.gambol("test . --record out").err, "");
  const Output replayed = game.gambol("replay out/back.replay --json");
  EXPECT_EQ(replayed.status, 0) << replayed.err;
  EXPECT_EQ(replayed.json()["tick"], 10);
  EXPECT_THAT(game.play("\nload_game()"), HasSubstr("test.lua:2: this playtest has not saved yet"));
}

TEST(SaveSlots, ListWhatAMenuShows) {
  const TestGame game{Files{{"game.toml", "[saves]\nslots = 3"}}};
  runtime::Session session = game.begin();
  const runtime::SaveSlots slots{game.path() / "user", runtime::SaveSlots{*session.game().def}.count()};
  EXPECT_EQ(slots.newest(), std::nullopt);

  const std::string picture{"\x89PNG\r\n\0\xff", 8};
  ASSERT_TRUE(slots.write(1, session.save()) && slots.write(2, session.save()));
  step(session, 130);
  ASSERT_TRUE(slots.write(2, session.save()) && slots.write(runtime::checkpoint_slot, session.save(), picture));
  game.write({{"user/slot_1.save", "junk"}, {"user/slot_2.save", ""}});

  const std::vector<runtime::Slot> listed = slots.list();
  ASSERT_EQ(listed.size(), 4U);
  EXPECT_THAT((std::array{listed[0].state, listed[1].state, listed[2].state, listed[3].state}),
              ElementsAre(SlotState::Sound, SlotState::Unreadable, SlotState::FromBackup, SlotState::Empty));
  EXPECT_EQ(listed[0].summary.room, "main");
  EXPECT_EQ(listed[0].summary.play_time_s, 2);
  EXPECT_EQ(listed[0].summary.picture_png, picture);
  EXPECT_NEAR(static_cast<double>(listed[0].summary.saved_at_ms) / 1000, static_cast<double>(std::time(nullptr)), 600);
  EXPECT_THAT(local_time_text(listed[0].summary.saved_at_ms),
              ::testing::MatchesRegex("2[0-9]{3}-[0-9]{2}-[0-9]{2} [0-9]{2}:[0-9]{2}"));
  EXPECT_THAT(listed[1].problem, HasSubstr("damaged"));
  EXPECT_EQ(listed[2].summary.play_time_s, 0);
  EXPECT_EQ(slots.newest(), runtime::checkpoint_slot);
}

TEST(SaveSlots, SayWhyTheyCannotBeWritten) {
  const Folder folder{Files{{"taken", "by a file"}}};
  const auto written = runtime::SaveSlots{folder.path() / "taken", 1}.write(1, {});
  EXPECT_THAT(written.error().text(), HasSubstr("slot_1.save: cannot write the file: not a directory"));
}

TEST(UserFolder, IsOneOfItsOwnForAnyId) {
  const std::vector<std::string> ids{"moth",
                                     "Moth",
                                     "",
                                     ".",
                                     "..",
                                     "../moth",
                                     "/etc",
                                     "a/b",
                                     "a_b",
                                     "蛾",
                                     "狐",
                                     {"a\0b", 3},
                                     std::string(5000, 'x'),
                                     std::string(5001, 'x'),
                                     safe_file_name("Moth")};
  std::set<Path> folders;
  for (const std::string& id : ids) {
    const Path folder = runtime::user_folder(id).lexically_normal();
    EXPECT_EQ(folder.parent_path(), (user_data_folder() / "games").lexically_normal()) << id;
    EXPECT_THAT(folder.filename().string(), ::testing::MatchesRegex("[-_+a-z0-9]{1,80}")) << id;
    folders.insert(folder);
  }
  EXPECT_EQ(folders.size(), ids.size());
  EXPECT_EQ(runtime::user_folder("moth").filename(), "moth");
}

TEST(UserFolder, FollowsTheXdgRules) {
  const auto print_folder_with = [](const char* data_home) {
    ::setenv("HOME", "/home/ann", 1);
    ::setenv("XDG_DATA_HOME", data_home, 1);
    std::fputs(user_data_folder().c_str(), stderr);
    std::_Exit(0);
  };
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(print_folder_with("/data"), ::testing::ExitedWithCode(0), "^/data/gambol$");
  EXPECT_EXIT(print_folder_with("relative"), ::testing::ExitedWithCode(0), "^/home/ann/.local/share/gambol$");
}

TEST(Save, LeavesNothingOutAndTriggersNothingAgainInANewProcess) {
  const std::string floor = "box = [{ position = [0, -1, 0], size_m = [30, 1, 30] }]\n";
  const TestGame game{{{"game.toml", "start_room = 'main'\nscript = 'game.lua'"},
                       {"levels/main.toml", floor + R"(marker = [{ name = "spawn" },
    { name = "item", position = [0, 0, 1], tags = ["item"], trigger = { size_m = 1 } },
    { position = [0, 0, 2], doorway = { room = "vault" } }])"},
                       {"levels/vault.toml", floor + R"(marker = [{ name = "spawn" },
    { name = "lock1", position = [0, 0, 1], trigger = { size_m = 0.5 } },
    { name = "lock2", position = [0, 0, 4], trigger = { size_m = 4 } },
    { name = "lock3", position = [0, 0, 7], trigger = { size_m = 0.5 } },
    { name = "door", position = [0, 0, 8], doorway = { room = "main", enabled = false } }])"},
                       {"game.lua", R"(return {
    on_entered = function(_, event)
      local state = game.state
      if event.target:has_tag("item") then state.items = (state.items or 0) + 1; return event.target:destroy() end
      state.keys = (state.keys or 0) + 1
      if state.keys == 3 then game.find("door").doorway.enabled = true end
    end,
    on_room_entered = function(_, event)
      if game.state.keys then game.send("back", { room = event.room, copies = game.state.items + #game.find_tagged("item") }) end
    end })"}}};
  const auto events_of = [&](const std::string& arguments) {
    EXPECT_EQ(game.gambol("run . --bot walk --events e " + arguments).err, "");
    std::vector<std::string> seen;
    for (const Json& event : game.read_json_lines("e")) {
      if (event["type"] == "entered") seen.push_back(event["target"]);
      if (event["type"] == "back") seen.push_back(event["room"].get<std::string>() + " " + event["copies"].dump());
    }
    return seen;
  };
  EXPECT_THAT(events_of("--ticks 240 --save s"), ElementsAre("item", "lock1", "lock2"));
  EXPECT_THAT(events_of("--ticks 200 --load s"), ElementsAre("lock3", "main 1"));
}

}  // namespace
}  // namespace gambol::test
