#include <fmt/format.h>

#include "support/support.hpp"

namespace gambol::test {
namespace {

std::string placed(const std::string& prefab, const std::string& name, const std::string& position,
                   const std::string& more = "") {
  return fmt::format("[[prop]]\nprefab = \"{}\"\nname = \"{}\"\nposition = [{}]\n{}\n", prefab, name, position, more);
}

std::string block(const std::string& position, const std::string& size) {
  return fmt::format("[[box]]\nposition = [{}]\nsize_m = [{}]\n", position, size);
}

/// Two halls, from z = -5 to 5 and on to 15, with a gap of this width at x = 0 in the wall between them.
std::string two_halls(float gap_m) {
  const float side_m = 6.0f - gap_m / 2;
  return "[[marker]]\nname = \"spawn\"\n" + block("0, -1, 5", "12, 1, 20") +
         block(fmt::format("{}, 0, 5", 6.0f - side_m / 2), fmt::format("{}, 3, 0.3", side_m)) +
         block(fmt::format("{}, 0, 5", side_m / 2 - 6.0f), fmt::format("{}, 3, 0.3", side_m)) +
         placed("companion", "pal", "1.2, 0, 0", "companion.reasons.dark = \"Too dark.\"");
}

/// Every tick of it also checks that the companion has not jumped.
std::string play_with_pal(const std::string& level, const std::string& lua, Files files = {}) {
  files.emplace("levels/main.toml", level);
  files.emplace("game.toml", R"(
    start_room = "main"
    script = "game.lua"
    controls.bindings = { send = ["1"], queue = ["2"], call = ["3"], stay = ["4"], hand = ["5"] })");
  files.emplace("game.lua", R"(return {
    on_tick = function()
      local pal, was = game.find("pal"), game.state.was
      if pal and was and was.room == game.room then assert(pal.position:distance(was.at) < 0.2, "it teleported") end
      game.state.was = pal and pal.model.visible and { room = game.room, at = pal.position }
    end,
    on_flip = function(_, e) game.find(e.name).switch.on = e.on end,
    on_leave = function() game.travel("cell", "spawn") end })");
  files.emplace("prefabs/player.toml", R"(
    inherits = "player"
    [actions]
    send = { control = "send", mode = "hold", aims = true, queue_control = "queue" }
    call = { control = "call", queue_control = "queue" }
    cancel_orders = { control = "stay" }
    hold_hands = { control = "hand", mode = "toggle" })");
  return TestGame{files}.play(R"(local pal = game.find("pal")
    local function gap() return pal.position:distance(game.player.position) end
    local function shown(kind)
      local up = {}
      for _, notice in ipairs(game.notices(kind)) do up[#up + 1] = notice end
      return up
    end )" + lua);
}

TEST(Companion, FollowsRoundAWallAndRests) {
  EXPECT_EQ(play_with_pal(two_halls(2), R"(
    walk_to(vec(0, 0, 6)) walk_to(vec(4, 0, 6.5)) wait(3)
    expect_below(gap(), 1.8) expect_above(pal.position.z, 5.2)
    local rest = pal.position
    wait(2) expect_equal(pal.position, rest)
    expect_equal(pal.procedural_body.look_at, game.player))"),
            "");
}

TEST(Companion, DoesQueuedOrdersInTurnAcrossASave) {
  const std::string level = two_halls(2) + placed("key", "key", "-3, 0, 2") + placed("lever", "lever", "3, 0.8, 5.15");
  EXPECT_EQ(play_with_pal(level, R"(
    setup(function()
      pal:order("move_to", { position = vec(4, 0, -3) })
      pal:order("wait", { duration_s = 1, queue = true })
      pal:order("pick_up", { target = "key", queue = true })
      pal:order("use", { target = "lever", queue = true })
      pal:order("follow", { queue = true })
    end)
    wait(0.5)
    expect_equal(#shown("marker"), 4, "the icon and three goals")
    expect_equal(pal.companion.sign, "footsteps")
    expect_near(pal.companion.goal_ring.position, vec(4, 0, -3), 0.01)
    expect_above(#pal.companion.path_dots.dotted_line.points, 1)
    wait_for("order_done", { order = "move_to" }) expect_near(pal.position, vec(4, 0, -3), 0.15)
    wait(0.2) expect_equal(pal.companion.sign, "hourglass")
    wait_for("order_began", { order = "pick_up" })
    expect_equal(pal:action_stack(), { "pick_up", "move_to" })
    wait(1) save_game() load_game()
    wait_for("picked_up") expect_equal(pal.companion.sign, "hand")
    wait_for("interacted", { entity = "pal", target = "lever" })
    wait_for("order_began", { order = "follow" })
    wait_until(function() return gap() < 2 end)
    expect_equal(#events("order_done"), 4) expect_equal(#events("order_failed"), 0)
    wait(2) expect_equal(#shown("marker"), 0) expect(not pal.companion.goal_ring.alive))"),
            "");
}

TEST(Companion, IsSentByPointingAndCalledBack) {
  const std::string level = two_halls(2) + placed("pressure_plate", "plate", "0.3, 0, 4");
  EXPECT_EQ(play_with_pal(level, R"(
    hold("send")
    look(0, -3) wait(0.3)
    expect_equal(shown("marker")[1].position, game.position_of("plate"))
    expect_equal(#events("ordered"), 0)
    release("send")
    wait_for("ordered", { order = "move_to", target = "plate" }) expect(game.is_doing("player", "point"))
    wait_for("switched", { entity = "plate", on = true })
    walk_to(vec(-4, 0, -3)) expect(game.find("plate").switch.on)
    press("call") expect(game.is_doing("player", "wave"))
    wait(1) press("stay") wait(0.5)
    local stopped = pal.position
    wait(1) expect_equal(pal.position, stopped) expect_above(gap(), 2.5)
    press("call") wait_until(function() return gap() < 2 end))"),
            "");
}

TEST(Companion, OpensADoorOnItsWay) {
  EXPECT_EQ(play_with_pal(two_halls(1.1f) + placed("door", "door", "0, 0, 5"), R"(
    setup(function() pal:order("move_to", { position = vec(3, 0, 9) }) end)
    wait_ticks(2) expect_equal(pal:action_stack(), { "move_to", "use", "move_to" })
    wait_for("interacted", { entity = "pal", target = "door" })
    wait_for("order_done") expect_near(pal.position, vec(3, 0, 9), 0.15))"),
            "");
}

TEST(Companion, NeverPassesALockedDoor) {
  const std::string level = two_halls(1.1f) + placed("door", "door", "0, 0, 5", "interactable.needs_on = \"lock\"") +
                            placed("relay", "lock", "0, 0, 0");
  EXPECT_EQ(play_with_pal(level, R"(
    setup(function()
      game.player:teleport(vec(0, 0, 6))
      pal:order("move_to", { position = vec(3, 0, 9) })
      pal:order("wait", { duration_s = 1, queue = true })
      game.after(25, "flip", { name = "lock", on = true })
    end)
    wait_for("order_failed", { reason = "locked", obstacle = "door" })
    expect_equal(shown("bubble")[1].text.key, "interact.locked") expect_equal(pal.companion.sign, "question")
    expect_equal(#pal.companion.orders, 0)
    press("call")
    walk_to(vec(3, 0, 8))
    wait_until(function() assert(pal.position.z < 5) return game.find("lock").switch.on end)
    expect_equal(#events("use_refused"), 2, "tries of the handle")
    wait_until(function() return gap() < 2 end))"),
            "");
}

TEST(Companion, SaysWhyItGivesUp) {
  const std::string level = two_halls(2) + placed("gate", "gate", "0, 0, 5") + block("-4, 0, -3", "2, 2, 2") +
                            placed("button", "high", "3, 2.2, 4.85", "yaw_deg = 180") +
                            placed("key_lock", "lock", "2, 0.8, 4.85", "yaw_deg = 180");
  for (const auto& [order, reason] : {std::pair{R"("move_to", { position = vec(0, 0, 9) })", "blocked"},
                                      std::pair{R"("move_to", { position = vec(-4, 2, -3) })", "unreachable"},
                                      std::pair{R"("use", { target = "high" })", "out_of_reach"},
                                      std::pair{R"("use", { target = "lock" })", "missing"}}) {
    EXPECT_EQ(play_with_pal(level, fmt::format(R"(
      setup(function() pal:order({}) end)
      expect_equal(wait_for("order_failed").reason, "{}")
      expect_equal(shown("bubble")[1].over, pal))",
                                               order, reason)),
              "");
  }
}

TEST(Companion, CrossesTheDarkOnlyByTheHand) {
  const std::string level =
      two_halls(1.2f) +
      "[[marker]]\nname = \"dark\"\nposition = [0, 0, 8]\nobstacle = { size_m = [12, 3, 4], tag = \"companion\" }\n";
  EXPECT_EQ(play_with_pal(level, R"(
    walk_to(vec(0, 0, 12)) wait_until(function() return #events("order_failed", { reason = "dark" }) == 1 end)
    expect_below(pal.position.z, 6.1)
    walk_to(vec(0, 0, 7)) press("hand") wait_for("hands_joined")
    expect_equal(pal:action_stack(), { "hold_hands" })
    walk_to(vec(0, 0, 8)) walk_to(vec(-2, 0, 8.2)) expect_equal(#events("hands_parted"), 0)
    press("hand") wait(1)
    expect(pal.companion.afraid) expect_equal(pal.mover.stance, "crouch")
    press("hand") wait_until(function() return #events("hands_joined") == 2 end)
    walk_to(vec(-2, 0, 12))
    expect_above(pal.position.z, 11) expect(not pal.companion.afraid))"),
            "");
}

TEST(Companion, DoesNotChaseAnOfferedHandThroughTheDark) {
  const std::string level =
      two_halls(4) +
      "[[marker]]\nname = \"dark\"\nposition = [0, 0, 6]\nobstacle = { size_m = [12, 3, 6], tag = \"companion\" }\n";
  // So slow a runner that it stays at their heels.
  const Files files{{"prefabs/player.toml", R"(
    inherits = "player"
    mover = { walk_speed_mps = 2, sprint_speed_mps = 3.6 }
    actions.hold_hands = { control = "hand", mode = "toggle" })"}};
  EXPECT_EQ(play_with_pal(level, R"(
    setup(function() pal:teleport(vec(0.8, 0, -1)) pal:cancel_orders() end)
    hold("sprint") move(0, 1) wait(0.2)
    press("hand") walk_to(vec(0, 0, 12)) wait(2)
    expect_event("order_cancelled", { order = "hold_hands" })
    expect_below(pal.position.z, 4) expect(not pal.companion.hand_in_hand))",
                          files),
            "");
}

TEST(Companion, LooksAtWhatItWillUseAndAtWhatHasJustChanged) {
  const std::string level =
      two_halls(2) + placed("lever", "lever", "3, 0.8, 4.85", "yaw_deg = 180") + placed("lamp", "lamp", "-3, 2, 4.85");
  EXPECT_EQ(play_with_pal(level, R"(
    setup(function()
      pal:order("use", { target = "lever" })
      game.after(10, "flip", { name = "lamp", on = true })
    end)
    wait(0.5) expect_equal(pal.procedural_body.look_at, game.find("lever"))
    wait_for("flip") expect_equal(pal.procedural_body.look_at, game.player)
    wait(0.5) expect_equal(pal.procedural_body.look_at, game.find("lamp"))
    wait(2) expect_equal(pal.procedural_body.look_at, game.player))"),
            "");
}

TEST(Companion, ComesToHoldHandsAndIsLedThroughANarrowGap) {
  EXPECT_EQ(play_with_pal(two_halls(1.0f), R"(
    setup(function() pal:teleport(vec(5, 0, -4)) pal:order("hold_hands") end)
    wait_for("hands_joined")
    walk_to(vec(0, 0, 8))
    expect_equal(#events("hands_parted"), 0)
    press("stay") wait_ticks(2) expect_event("hands_parted"))"),
            "");
}

TEST(Companion, KeepsHoldThroughSharpTurns) {
  EXPECT_EQ(play_with_pal(two_halls(2), R"(
    press("hand") wait_for("hands_joined")
    for _, way in ipairs({ { 0, 1 }, { 1, 0 }, { -1, 0 }, { 0, -1 }, { 0, 1 }, { -1, -1 }, { 1, 1 }, { 1, -1 } }) do
      local from = game.player.position
      move(way[1], way[2]) wait(1.8)
      expect_above(game.player.position:distance(from), 1)
    end
    expect_equal(#events("hands_parted"), 0))"),
            "");
}

TEST(Companion, StepsOutOfTheWayButNotOffAPlate) {
  const std::string lua = R"(
    setup(function() pal:teleport(vec(0, 0, 2)) pal:cancel_orders() end)
    move(0, 1) wait(2.5) )";
  EXPECT_EQ(play_with_pal(two_halls(2), lua + R"(
    expect_above(game.player.position.z, 3.3) expect_above(math.abs(pal.position.x), 0.5))"),
            "");
  EXPECT_EQ(play_with_pal(two_halls(2) + placed("pressure_plate", "plate", "0, 0, 2"),
                          lua + "expect(game.find('plate').switch.on)"),
            "");
}

TEST(Companion, IsWaitedForAtADoorway) {
  const std::string level = two_halls(2) + placed("gate", "gate", "0, 0, 5") +
                            placed("doorway", "exit", "0, 0, 7", "doorway.room = \"next\"");
  EXPECT_EQ(play_with_pal(level, R"(
    setup(function()
      game.player:teleport(vec(0, 0, 6))
      game.after(8, "flip", { name = "gate", on = true })
    end)
    wait_ticks(2) walk_to(vec(0, 0, 7))
    wait_for("flip") expect_equal(game.room, "main") expect_equal(#events("doorway_held"), 1)
    wait_for("room_entered") expect_below(gap(), 1.2)
    walk_to(vec(0, 0, 6)) wait(2) expect_below(gap(), 2))",
                          {{"levels/next.toml", flat_level}}),
            "");
}

TEST(Companion, WaitsForRoomAndDoesNotAppearBehindALockedDoor) {
  const std::string cell = flat_level + block("-0.5, 0, 0", "0.2, 3, 1.2") + block("0, 0, 0.65", "1.2, 3, 0.2") +
                           block("0, 0, -0.65", "1.2, 3, 0.2") +
                           placed("door", "door", "0.44, 0, 0", "yaw_deg = 90\ninteractable.enabled = false");
  EXPECT_EQ(play_with_pal(two_halls(2), R"(
    setup(function() game.after(0.1, "leave") game.after(4, "flip", { name = "door", on = true }) end)
    wait_for("room_entered", { room = "cell" })
    for _ = 1, 180 do
      expect(not pal.model.visible)
      expect_near(game.player.position, vec(0, 0, 0), 0.01)
      wait_ticks(1)
    end
    save_game() load_game()
    wait_until(function() return pal.model.visible end)
    expect(game.find("door").switch.on) expect_below(gap(), 1)
    wait(1) walk_to(vec(3, 0, 0)) walk_to(vec(5, 0, 4)) wait(3) expect_below(gap(), 2))",
                          {{"levels/cell.toml", cell}}),
            "");
}

TEST(Companion, CanBeLeftBehind) {
  const std::string level = two_halls(2) + "companion.can_be_left = true\ncompanion.follows = false\n" +
                            placed("doorway", "exit", "0, 0, 9", "doorway.room = \"next\"");
  EXPECT_EQ(play_with_pal(level, "walk_to(vec(0, 0, 9)) wait(1) expect_equal(game.room, 'next') expect(not pal.alive)",
                          {{"levels/next.toml", flat_level}}),
            "");
}

TEST(Companion, RefusesAnOrderThatMakesNoSense) {
  EXPECT_THAT(play_with_pal(two_halls(2), "setup(function() pal:order('use') end)"), HasSubstr("has no target"));
  EXPECT_THAT(play_with_pal(two_halls(2), "setup(function() pal:order('folow') end)"), HasSubstr("'follow'"));
  EXPECT_THAT(play_with_pal(two_halls(2), "setup(function() game.order('player', 'wait') end)"),
              HasSubstr("not a companion"));
}

}  // namespace
}  // namespace gambol::test
