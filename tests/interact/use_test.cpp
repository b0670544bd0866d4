#include <fmt/format.h>

#include "gambol/character/hand.hpp"
#include "gambol/character/sockets.hpp"
#include "gambol/interact/interactable.hpp"
#include "gambol/world/actions.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

/// Its face is at z = 3.
const std::string wall_ahead = "[[box]]\nposition = [0, 0, 3.25]\nsize_m = [12, 3, 0.5]\n";

std::string fixture(const std::string& prefab, const std::string& position, const std::string& more = "") {
  return fmt::format("[[prop]]\nprefab = \"{0}\"\nname = \"{0}\"\nposition = [{1}]\nyaw_deg = 180\n{2}\n", prefab,
                     position, more);
}

std::string play_in(const std::string& level, const std::string& lua, const Files& files = {}) {
  return TestGame{TestGame::with_level(level, files)}.play(R"(
    local function prompt()
      local shown = game.notices("prompt")[1]
      return shown and shown.text.key
    end
    local function use()
      press("interact")
      wait_until(function() return not game.is_doing("player", "use") end, "the end of `use`", 6)
    end
)" + lua);
}

struct Reaching {
  const char* model;
  const char* prefab;
  const char* position;
};

class HandOnIt : public ::testing::TestWithParam<Reaching> {};

TEST_P(HandOnIt, AfterWalkingThere) {
  const auto [model, prefab, position] = GetParam();
  const std::string size = std::string{model} == "child" ? "mover = { height_m = 1.22, radius_m = 0.22 }" : "";
  const TestGame game{
      TestGame::with_level(wall_ahead + fixture(prefab, position),
                           {{"prefabs/player.toml",
                             fmt::format("inherits = \"player\"\nmodel.file = \"models/{}.glb\"\n{}", model, size)}})};
  runtime::Session session = game.begin();
  world::World& world = session.world();
  const Entity target = world.find(prefab);
  ASSERT_TRUE(world::start_action(world, world.player(), "use", Value::table({{"target", target}})));
  float gap_m = 1e9f;
  const auto is_used = [](const world::Event& event) { return event.type == "interacted"; };
  while (world.tick() < 600 && std::ranges::none_of(world.events(), is_used)) {
    const Vec3 grip = interact::grip_point(world, world.player(), target);
    step(session, 1);
    gap_m = 1e9f;
    for (const anim::Side side : anim::both_sides) {
      const Transform palm = character::socket_transform(world, world.player(), character::hand_socket(side)).value();
      gap_m = std::min(gap_m, glm::distance(palm.position, grip));
    }
  }
  EXPECT_LT(world.tick(), 600);
  EXPECT_LT(gap_m, 0.02f);
}

INSTANTIATE_TEST_SUITE_P(
    , HandOnIt,
    ::testing::Values(Reaching{"mannequin", "button", "2, 1.3, 3"}, Reaching{"mannequin", "button", "-2, 0.4, 3"},
                      Reaching{"mannequin", "button", "0, 1.75, 3"}, Reaching{"heavy", "lever", "1, 1.1, 3"},
                      Reaching{"slim", "door", "0, 0, 1.5"}, Reaching{"slim", "key", "1, 0, -2"},
                      Reaching{"child", "button", "1, 0.9, 3"}, Reaching{"child", "lever", "-1, 0.7, 3"},
                      Reaching{"child", "door", "0, 0, 1.5"}, Reaching{"child", "keycard", "0, 0, 2.8"}));

TEST(Use, PromptsForTheBestInReach) {
  const std::string level = wall_ahead + fixture("button", "0.6, 1.2, 3") + fixture("lever", "-0.6, 1.2, 3") +
                            fixture("key", "3, 0, 3.7") + fixture("keycard", "3, 3, 2.8");
  EXPECT_EQ(play_in(level, R"(
    wait(0.2) expect_equal(prompt(), nil)
    walk_to(vec(0.4, 0, 2)) expect_equal(prompt(), "interact.press")
    walk_to(vec(-0.5, 0, 2.2)) expect_equal(prompt(), "interact.pull")
    use() expect(game.find("lever").switch.on)
    use() expect(not game.find("lever").switch.on)
    expect_equal(#events("interacted", { entity = "player", target = "lever" }), 2)
    walk_to(vec(3, 0, 2.6)) wait(0.3)
    expect_equal(prompt(), nil, "a prompt for what is behind a wall or overhead"))"),
            "");
}

TEST(Use, SaysWhatIsMissingAndUsesUpAKey) {
  const std::string level = fixture("key_lock", "1, 1.1, 3") + fixture("key", "-3, 0, 0") +
                            fixture("door", "0, 0, 3", "interactable.needs_on = \"key_lock\"");
  EXPECT_EQ(play_in(level, R"(
    expect_equal(game.why_not_use("player", "key_lock"), "It needs the key.")
    expect_equal(game.why_not_use("player", "door"), "It is locked.")
    walk_to(vec(-0.4, 0, 2)) use()
    expect_event("use_refused", { target = "door", reason = "locked" })
    expect_equal(game.notices("hint")[1].text.key, "interact.locked")
    walk_to(vec(1.2, 0, 2.2)) expect_equal(prompt(), "interact.missing")
    use() expect(not game.find("key_lock").switch.on)
    walk_to(vec(-2.2, 0, 0.3)) use()
    expect_equal(game.items_of("player"), { game.find("key") })
    walk_to(vec(1.2, 0, 2.2))
    press("interact") wait(0.4) save_game() load_game()
    wait_for("used_up", { target = "key_lock" })
    expect_equal(game.find("key"), nil)
    wait(1) walk_to(vec(-0.3, 0, 2)) expect_equal(prompt(), "interact.open")
    use() wait(1)
    expect_above(game.position_of("door").z, 3.3, "the door, which swings away")
    walk_to(vec(-0.1, 0, 2.4)) walk_to(vec(-0.1, 0, 5)))"),
            "");
}

TEST(Use, DrawsAHolsteredKeycardAndKeepsIt) {
  const std::string level =
      wall_ahead + fixture("keycard_pad", "0, 1.2, 3") + fixture("keycard", "0, 0, 0.8", "item.holstered = true");
  EXPECT_EQ(play_in(level, R"(
    use() expect_equal(game.item_in("player", "hip"), game.find("keycard"))
    walk_to(vec(0, 0, 2)) use()
    expect_event("drawn")
    expect(game.find("keycard_pad").switch.on)
    expect_equal(game.find_item("player", "keycard"), game.find("keycard"))
    wait(0.3) expect_equal(prompt(), nil))"),
            "");
}

TEST(Use, IsCalledOffByPullingAway) {
  EXPECT_EQ(play_in(wall_ahead + fixture("lever", "0, 1.2, 3", "interactable.range_m = 4"), R"(
    wait_ticks(1) press("interact") wait(0.5) move(0, -1) wait(3)
    expect_equal(#events("interacted"), 0)
    expect_below(game.player.position.z, 0))"),
            "");
}

TEST(Use, GivesUpOnWhatIsTooHigh) {
  EXPECT_EQ(play_in(wall_ahead + fixture("button", "0, 2.6, 3"), R"(
    setup(function() game.start_action("player", "use", { target = "button" }) end)
    wait_for("use_refused", { reason = "out_of_reach" }))"),
            "");
}

TEST(Use, HasTheSameCallsForAnyone) {
  EXPECT_EQ(play_in(fixture("lever", "0, 1, 3") + fixture("button", "2, 1, 3", "interactable.tag = \"player\""), R"(
    setup(function()
      local other = game.spawn("character", vec(4, 0, 0))
      expect(not game.why_not_use("player", "button") and other:why_not_use("button"))
      expect(other:begin_use("lever"))
      expect_equal(game.why_not_use("player", "lever"), "Someone is using it.")
      expect(not game.finish_use("player", "lever"))
      other:cancel_use("lever")
      expect(not game.why_not_use("player", "lever"))
      expect(other:begin_use("lever") and other:finish_use("lever"))
      expect(game.find("lever").switch.on)
      game.find("lever").interactable.refusal = "It has rusted."
      expect_equal(other:why_not_use("lever"), "It has rusted.")
    end))"),
            "");
}

TEST(Items, WorkWhatIsWiredToThemOnceTheyAreTaken) {
  const std::string level =
      fixture("key", "0, 0, 0.8", "switch = true") + fixture("lamp", "0, 2, 3", "switch.inputs = \"key\"");
  EXPECT_EQ(play_in(level, R"(
    wait(0.2) expect(not game.find("lamp").light.on)
    use() expect(game.find("lamp").light.on))"),
            "");
}

TEST(Items, FillHandsThenHolsters) {
  EXPECT_EQ(play_in("", R"(
    setup(function() for i = 1, 5 do game.spawn("pickup", vec(0.15 * i - 0.45, 0, 0.7)) end end)
    for _ = 1, 5 do wait(0.2) use() end
    expect_equal(#game.items_of("player"), 4)
    expect_equal(#events("holstered"), 2)
    expect_event("use_refused", { reason = "hands_full" }))"),
            "");
}

TEST(Items, AreHandedOverAndDropped) {
  const Files files{{"prefabs/friend.toml", "inherits = \"character\"\ninteractable.does = \"trade\""}};
  EXPECT_EQ(play_in(fixture("key", "0, 0, 0") + fixture("friend", "0, 0, 1.4"), R"(
    setup(function()
      game.give_item("friend", "key")
      game.push_action("friend", "drop")
      game.push_action("friend", "wait", { duration_s = 6 })
    end)
    wait(0.2) expect_equal(prompt(), "interact.take")
    use() expect_event("handed_over", { entity = "friend", target = "player", item = "key" })
    wait(0.2) expect_equal(prompt(), "interact.give")
    use() expect_equal(#game.items_of("friend"), 1)
    wait_for("dropped", { entity = "friend", target = "key" })
    wait(0.5)
    expect_near(game.position_of("key").y, 0, 0.01)
    expect(not game.why_not_use("player", "key")))",
                    files),
            "");
}

TEST(Items, AreGivenByAnAction) {
  EXPECT_EQ(play_in(fixture("key", "0, 0, 0") + fixture("character", "3, 0, 4"), R"(
    setup(function()
      expect_equal(game.why_not("character", "give", { target = "player" }), "it has no item")
      game.give_item("character", "key")
      game.start_action("character", "give", { target = "player", item = "key" })
    end)
    wait_for("handed_over", { entity = "character", target = "player" })
    expect_below(game.position_of("character"):distance(game.player.position), 1))"),
            "");
}

TEST(Items, AreNotDroppedThroughAWall) {
  EXPECT_EQ(play_in(fixture("gate", "0, 0, 0.37") + fixture("key", "0, 0, -1"), R"(
    setup(function() game.give_item("player", "key") game.start_action("player", "drop") end)
    wait_for("dropped")
    expect_below(game.position_of("key").z, 0.2))"),
            "");
}

TEST(Items, ExistOnceAfterASaveInAnotherRoom) {
  const std::string locks = R"(
    [[prop]]
    prefab = "trigger_zone"
    name = "zone"
    trigger.size_m = 9
    [[prop]]
    prefab = "door"
    name = "door"
    position = [0, 0, 4]
    switch = { inputs = "lock1, lock2, lock3", logic = "all" }
  )";
  std::string second = flat_level + locks;
  for (int i = 1; i <= 3; ++i)
    second +=
        fmt::format("[[prop]]\nprefab = \"key_lock\"\nname = \"lock{}\"\nposition = [{}, 1.1, 1.2]\nyaw_deg = 180\n", i,
                    0.3 * (i - 2));
  EXPECT_EQ(play_in(fixture("doorway", "0, 0, 2", "doorway.room = \"second\""), R"(
    setup(function() for _ = 1, 3 do game.give_item("player", game.spawn("key", vec(0, 0, 0))) end end)
    walk_to(vec(0, 0, 2)) wait(1)
    use() wait(0.2) use()
    save_game() load_game() wait(0.5)
    expect_equal(#events("entered"), 1)
    expect_equal(#game.find_tagged("key"), 1)
    expect(game.find("zone").switch.on and not game.find("door").switch.on)
    use() expect(game.find("door").switch.on))",
                    {{"levels/second.toml", second}, {"game.toml", "start_room = \"main\""}}),
            "");
}

}  // namespace
}  // namespace gambol::test
