#include "gambol/runtime/live_edit.hpp"

#include <thread>

#include "eventful_game.hpp"
#include "gambol/runtime/state.hpp"
#include "gambol/world/model.hpp"

namespace gambol::test {
namespace {

using EditNews = runtime::LiveEdit::News;

class Editing : public ::testing::Test {
 protected:
  /// A file's time may be too coarse to tell two quick saves apart.
  void save(const Files& edited) {
    game.write(edited);
    saved_at += std::chrono::seconds{1};
    for (const auto& [name, text] : edited) std::filesystem::last_write_time(game.path() / name, saved_at);
  }
  EditNews edit(const Files& edited) {
    save(edited);
    return files.check_now();
  }
  EditNews edit_player(const std::string& keys) {
    return edit({{"prefabs/player.toml", game.read("prefabs/player.toml") + "\n" + keys}});
  }
  void run(int ticks, const input::Commands& commands = {}) {
    while (ticks-- > 0) timeline.step(commands);
  }
  void jump() {
    input::Commands commands;
    commands.hold(session.game().def->controls.bit("jump"), 0);
    run(1, commands);
  }
  float highest_when_played_again() {
    EXPECT_TRUE(timeline.seek(0));
    float top_m = 0.0f;
    while (timeline.step_again()) top_m = std::max(top_m, position_in(session).y);
    return top_m;
  }
  Value state(const char* key) {
    return runtime::state_of(session.world(), "world").value()["game_state"]["state"][key];
  }

  TestGame game{eventful_game()};
  runtime::Session session = game.begin();
  runtime::Timeline timeline{session};
  runtime::LiveEdit files{timeline};
  std::filesystem::file_time_type saved_at = std::filesystem::file_time_type::clock::now();
};

TEST_F(Editing, WhatWasSavedWhileTheProgramStartedUpIsNotMissed) {
  std::filesystem::last_write_time(game.path() / "prefabs/player.toml", saved_at);
  runtime::LiveEdit latecomer{timeline};
  EXPECT_EQ(latecomer.check_now(), EditNews::Reloaded);
  EXPECT_THAT(latecomer.changed(), ElementsAre("prefabs/player.toml"));
}

TEST_F(Editing, ATomlFileTakesEffectAndTheGameKeepsItsState) {
  run(130, {.move = {0.0f, 1.0f}});
  const Vec3 before = position_in(session);
  const Vec3 crate = position_in(session, "top");
  ASSERT_EQ(files.check_now(), EditNews::None);
  ASSERT_EQ(edit_player("mover.walk_speed_mps = 4"), EditNews::Reloaded);
  EXPECT_THAT(files.changed(), ElementsAre("prefabs/player.toml"));
  EXPECT_EQ(session.world().tick(), 130);
  EXPECT_EQ(position_in(session), before);
  EXPECT_EQ(position_in(session, "top"), crate);
  EXPECT_TRUE(session.has_checkpoint());
  run(60, {.move = {0.0f, -1.0f}});
  EXPECT_GT(before.z - position_in(session).z, 3.0f);
}

TEST_F(Editing, ScriptsCuesAndModelsAreFollowedToo) {
  run(30);
  ASSERT_EQ(edit({{"game.lua", "return { on_tick = function() game.state.roll = 'new' end }"},
                  {"cues/baker.cue", "set oven to 1\nwait 1 second\nset oven to 3"}}),
            EditNews::Reloaded);
  run(120);
  EXPECT_EQ(state("roll"), Value{"new"});
  EXPECT_EQ(state("oven").number(), 3.0);

  const auto height_m = [&] {
    return session.world().get<world::Model>(session.world().find("top"))->def->bounds.size().y;
  };
  const float before_m = height_m();
  ASSERT_EQ(edit({{"models/crate.glb", read_bytes(source_path("stock/models/key.glb")).value()}}), EditNews::Reloaded);
  EXPECT_LT(height_m(), before_m / 2);
}

TEST_F(Editing, ABrokenFileLeavesTheLastGoodVersionRunningUntilItIsMended) {
  run(10);
  const std::string good = game.read("prefabs/player.toml");
  const auto* running = session.game().def.get();
  ASSERT_EQ(edit_player("mover.walk_sped_mps = 4"), EditNews::Refused);
  ASSERT_EQ(files.errors().size(), 1U);
  EXPECT_THAT(game.shorten(files.errors()[0]), AllOf(HasSubstr("prefabs/player.toml:4:"), HasSubstr("walk_speed_mps")));
  EXPECT_EQ(files.check_now(), EditNews::None);
  run(10);
  EXPECT_EQ(session.game().def.get(), running);
  EXPECT_EQ(session.world().tick(), 20);
  EXPECT_EQ(edit({{"prefabs/player.toml", good}}), EditNews::Reloaded);
  EXPECT_THAT(files.errors(), IsEmpty());
}

TEST_F(Editing, RemovingTheRoomThatThePlayerIsInIsRefused) {
  run(10);
  std::filesystem::rename(game.path() / "levels/main.toml", game.path() / "levels/other.toml");
  ASSERT_EQ(files.check_now(), EditNews::Refused);
  EXPECT_THAT(files.errors()[0].cause, HasSubstr("no room named 'main'"));
  run(10);
  EXPECT_EQ(session.world().tick(), 20);
}

TEST_F(Editing, AScriptThatFailsOnlyWhenItRunsGivesWayToTheVersionBefore) {
  run(10);
  ASSERT_EQ(edit({{"game.lua", "return { on_tick = function()\nif game.tick == 30 then error('boom') end end }"}}),
            EditNews::Reloaded);
  EXPECT_FALSE(files.fall_back()) << "nothing has failed yet";
  run(40);
  ASSERT_TRUE(session.world().failure());
  ASSERT_TRUE(files.fall_back());
  EXPECT_THAT(game.shorten(files.errors()[0]), AllOf(HasSubstr("game.lua:2:"), HasSubstr("boom")));
  EXPECT_EQ(session.world().tick(), 29);
  run(40);
  EXPECT_EQ(session.world().tick(), 69);
}

TEST_F(Editing, TheSameInputPlaysAgainByTheNewFilesEvenIfTheControlsHaveMoved) {
  run(70);
  jump();
  run(109);
  EXPECT_NEAR(highest_when_played_again(), 1.1f, 0.1f);
  save({{"game.toml", game.read("game.toml") + "\n[controls.bindings]\nabseil = ['b']"}});
  ASSERT_EQ(edit_player("mover.jump_height_m = 2.5"), EditNews::Reloaded);
  EXPECT_NEAR(highest_when_played_again(), 2.5f, 0.1f);

  ASSERT_TRUE(timeline.seek(120));
  EXPECT_GT(position_in(session).y, 0.5f) << "the timeline now holds the higher jump, which lasts longer";
}

TEST_F(Editing, ARecordingBeginsAgainAtAnEditSoThatItStillPlays) {
  session.begin_recording();
  run(70, {.move = {0.0f, 1.0f}});
  ASSERT_EQ(edit_player("mover.walk_speed_mps = 4"), EditNews::Reloaded);
  run(70, {.move = {0.0f, 1.0f}});
  const runtime::Game edited = game.open();
  EXPECT_EQ(session.replay().file_hashes, edited.file_hashes);
  auto again = runtime::ReplayRun::begin(edited, session.replay()).value();
  EXPECT_EQ(again.world().tick(), 70);
  while (!again.done()) again.step();
  EXPECT_EQ(again.world().hash(), session.world().hash());
}

TEST_F(Editing, PollingFindsAnEditWhileTheGameRunsAndIgnoresWhatIsNoContent) {
  EXPECT_EQ(edit({{"notes.txt", "x"}, {".game.lua", "x"}, {"playtests/one.lua", "x"}}), EditNews::None);
  save({{"prefabs/new.toml", "inherits = 'crate'"}});
  EditNews news = EditNews::None;
  for (; news == EditNews::None; std::this_thread::sleep_for(std::chrono::milliseconds{5})) {
    run(1);
    news = files.poll(1.0);
  }
  EXPECT_EQ(news, EditNews::Reloaded);
  EXPECT_TRUE(session.game().def->prefabs.contains("new"));
}

}  // namespace
}  // namespace gambol::test
