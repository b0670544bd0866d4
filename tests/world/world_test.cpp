#include "gambol/world/body.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

Files two_rooms() {
  return TestGame::with_level(
      R"(
[[prop]]
name = "coin"
prefab = "crate"
position = [5, 0, 0]
[[marker]]
name = "out"
position = [0, 0, 3]
doorway = { room = "vault" })",
      {{"game.toml", "start_room = 'main'\nscript = 'game.lua'"},
       {"game.lua", R"(return { on_entered = function() game.state.entries = (game.state.entries or 0) + 1 end,
                                                        on_jumped = function() game.travel("main") end })"},
       {"levels/vault.toml", flat_level + "[[marker]]\nname = 'mat'\ntrigger = {}"}});
}

TEST(World, HandlesGoStaleWhenTheirSlotIsUsedAgain) {
  auto session = TestGame{}.begin();
  world::World& world = session.world();
  const world::Prefab& crate = *world.game().prefabs.at("crate");
  const Entity first = world.spawn(crate, {});
  EXPECT_EQ(world.info(first).name, "crate#1");
  world.destroy(first);
  const Entity second = world.spawn(crate, {});
  EXPECT_EQ(second.index, first.index);
  EXPECT_FALSE(world.alive(first));
  EXPECT_EQ(world.get<world::Body>(first), nullptr);
  EXPECT_EQ(world.find("crate#2"), second);
  EXPECT_TRUE(world.has_tag(second, "crate"));
}

TEST(World, HashSeesTheSeedAndTheSmallestMove) {
  const TestGame game;
  auto moved = game.begin();
  moved.step({.move = {0.0f, 1e-3f}});
  auto still = game.begin();
  still.step({});
  EXPECT_NE(moved.world().hash(), still.world().hash());
  EXPECT_NE(game.begin(1).world().hash(), game.begin(2).world().hash());
  EXPECT_EQ(game.begin(1).world().hash(), game.begin(1).world().hash());
}

TEST(Rooms, FadeOutAndInThroughADoorway) {
  auto session = TestGame{two_rooms()}.begin();
  float last_fade = 0.0f;
  for (int tick = 0; tick < 200 && session.world().room().name == "main"; ++tick) {
    session.step({.move = {0, 1}});
    ASSERT_LT(session.world().fade() - std::exchange(last_fade, session.world().fade()), 0.1f);
  }
  EXPECT_EQ(session.world().room().name, "vault");
  EXPECT_EQ(session.world().fade(), 1.0f);
  EXPECT_FALSE(session.world().find("coin"));
  step(session, 30);
  EXPECT_EQ(session.world().fade(), 0.0f);
}

TEST(Rooms, KeepTheirStateAcrossASaveAndNoTriggerFiresTwice) {
  const TestGame game{two_rooms()};
  auto first = game.begin();
  first.world().destroy(first.world().find("coin"));
  const Entity dropped = first.world().spawn(*first.world().game().prefabs.at("crate"), {{-5, 0, 0}});
  while (first.world().room().name == "main") first.step({.move = {0, 1}});
  step(first, 30);

  auto loaded = reload(first);
  step(loaded, 30);
  EXPECT_EQ(loaded.save().snapshot["game_state"]["state"]["entries"], Value{1});
  loaded.step({.pressed = loaded.world().game().controls.bit("jump")});
  step(loaded, 40);
  ASSERT_EQ(loaded.world().room().name, "main");
  EXPECT_FALSE(loaded.world().find("coin"));
  ASSERT_TRUE(loaded.world().alive(dropped));
  EXPECT_CLOSE(loaded.world().transform(dropped).position, Vec3(-5, 0, 0), 0.02f);
}

TEST(Rooms, CanBeSavedOnAnyTickOfAJourney) {
  const TestGame game{two_rooms()};
  for (int tick = 80; tick < 130; tick += 3) {
    auto original = game.begin();
    step(original, tick, {.move = {0, 1}});
    auto loaded = reload(original);
    step(original, 70, {.move = {0, 1}});
    step(loaded, 70, {.move = {0, 1}});
    ASSERT_EQ(loaded.world().room().name, "vault");
    ASSERT_EQ(loaded.world().hash(), original.world().hash()) << tick;
  }
}

TEST(Bodies, AStackStandsThroughManySyncPoints) {
  std::string stack;
  for (const char* height : {"0", "1", "2", "3"})
    stack += std::string{"[[prop]]\nprefab = 'crate'\nposition = [5, "} + height + ", 0]\n";
  EXPECT_EQ(TestGame{TestGame::with_level(stack)}.play(
                R"(wait(20) expect_near(game.position_of("crate#4"), vec(5, 3, 0), 0.05))"),
            "");
}

TEST(Bodies, AHingeSwingsAboutItsPivotUpToItsLimit) {
  const TestGame game{TestGame::with_level(R"([[box]]
name = "gate"
position = [0, 0.1, 2]
size_m = [2, 2, 0.1]
body = { mass_kg = 10 }
hinge = { pivot_m = [1, 1, 0], limits_deg = [-80, 80] })")};
  EXPECT_EQ(game.play(R"(hold("forward") wait(4) local gate = game.find("gate")
    expect_above(game.player.position.z, 5) expect_near(gate.position:distance(vec(1, 0.1, 2)), 1, 0.02) expect_near(math.abs(gate.yaw_deg), 65, 18))"),
            "");
}

TEST(Bodies, CannotHoldTheirOwnHinge) {
  const TestGame game{TestGame::with_level("[[prop]]\nprefab = 'crate'\nname = 'lid'\nhinge.to = 'lid'")};
  EXPECT_THAT(game.errors(), ElementsAre(HasSubstr("'lid' cannot hold its own hinge")));
}

TEST(Bodies, RideOnAPlatform) {
  const TestGame game{
      TestGame::with_level("[[box]]\nposition = [5, 0, 0]\nsize_m = [3, 0.2, 3]\nplatform = { path_m = [[0, 2, 6]], "
                           "wait_s = 3 }\n[[prop]]\nprefab = 'crate'\nposition = [5, 0.2, 0]")};
  EXPECT_EQ(game.play(R"(wait(8) expect_near(game.position_of("crate#1"), vec(5, 2.2, 6), 0.3))"), "");
}

TEST(Triggers, TellWhoEntersAndLeavesEvenByBeingDestroyed) {
  const TestGame game{
      TestGame::with_level("[[marker]]\nname = 'pit'\nposition = [5, 0, 0]\ntrigger = { tag = 'crate' }\nscript.file = "
                           "'pit.lua'\n[[prop]]\nname = 'box'\nprefab = 'crate'\nposition = [5, 4, 0]",
                           {{"pit.lua", "return { on_entered = function(_, event) event.entity:destroy() end }"}})};
  EXPECT_EQ(
      game.play(
          R"(wait(2) expect_event("entered", { entity = "box", target = "pit" }) expect_equal(#events("exited", { entity = "box" }), 1))"),
      "");
}

}  // namespace
}  // namespace gambol::test
