#include "gambol/ai/brain.hpp"

#include <fmt/format.h>

#include "support/support.hpp"

namespace gambol::test {
namespace {

/// The player is a hero who can take any beating. `guard` is the stock enemy, with more.
Files with_guard(const std::string& more, const std::string& level = "", Files files = {}) {
  files["prefabs/guard.toml"] = "inherits = 'enemy'\n" + more;
  files["prefabs/player.toml"] = "inherits = 'player'\nstats.max_health = 10000\nfighter = true";
  files["statuses/veiled.toml"] = "hides = true\nduration_s = 2";
  files["playtests/shared/guards.lua"] = R"(
    return function(name, x, z, yaw_deg)
      return game.spawn("guard", vec(x, 0, z), { name = name, yaw_deg = yaw_deg or 180 })
    end)";
  return TestGame::with_level(level, std::move(files));
}

std::string play_guards(const Files& files, const std::string& lua) {
  return TestGame{files}.play(
      "local guard = require('shared.guards') local function state(name) return game.find(name).brain.state end\n" +
      lua);
}

const std::string stays_put = "stats.speed = 0\nbrain.states.idle.arcs.patrol = false\n";
const std::string screen_wall = "[[box]]\nposition = [0, 0, 4]\nsize_m = [3, 3, 0.3]\n";

TEST(Senses, SeeOnlyWithinTheirRangeAndView) {
  EXPECT_EQ(play_guards(with_guard(stays_put + "senses = { sight_m = 10, view_deg = 90 }"), R"(
    setup(function()
      guard("near", 0, 9.9) guard("far", 10.1, 0, -90)
      guard("glancing", 0, -6, 44) guard("turned", -6, 0, 136) guard("brushed", 1.3, -1.3, 135)
    end)
    wait(0.3)
    for name, sees in pairs({ near = true, far = false, glancing = true, turned = false, brushed = true }) do
      expect_equal(state(name) ~= "idle", sees, name)
    end)"),
            "");
}

TEST(Senses, SeePastCharactersButNotWallsAndHearASprintThroughThem) {
  EXPECT_EQ(play_guards(with_guard(stays_put, screen_wall), R"(
    setup(function() guard("screened", 0, 6) guard("front", 0, -4, 0) guard("back", 0, -8, 0) end)
    move_towards(vec(0, 0, 3))
    wait(0.6)
    expect_equal({ state("screened"), state("back") }, { "idle", "chase" })
    hold("sprint")
    wait_for("state_changed", { entity = "screened", state = "chase" }, 0.5)
    expect(game.find("screened").senses.hears and not game.find("screened").senses.sees))"),
            "");
}

TEST(Senses, LeadToANoiseAndAreForgottenInTime) {
  EXPECT_EQ(play_guards(with_guard("senses = { memory_s = 3, sight_m = 0 }"), R"(
    setup(function() guard("near", 0, 12) guard("far", 0, -12) game.make_noise("player", 6.1, vec(6, 0, 12)) end)
    wait(2.9)
    expect_near(game.position_of("near"), vec(6, 0, 12), 0.8)
    expect_equal(#events("state_changed", { entity = "far", state = "chase" }), 0)
    expect_equal(wait_for("state_changed", { entity = "near" }, 0.2).reason, "gives_up: not aware"))"),
            "");
}

TEST(Senses, FeelABlowFromAnyDistance) {
  EXPECT_EQ(play_guards(with_guard("brain.conditions.notices = 'hurt'"), R"(
    setup(function() guard("struck", 0, 30, 0):damage(1, { source = game.player }) end)
    expect_equal(wait_for("state_changed", { state = "chase" }, 0.1).reason, "notices: hurt")
    expect_equal(game.find("struck").senses.target, "player"))"),
            "");
}

TEST(Senses, MissTheHidden) {
  EXPECT_EQ(play_guards(with_guard(stays_put), R"(
    setup(function() guard("guard", 0, 5) game.player:add_status("veiled") end)
    wait(1.9)
    expect_equal(state("guard"), "idle")
    wait_for("state_changed", { state = "chase" }, 0.3))"),
            "");
}

TEST(Brain, WalksItsPatrolInOrderAndRestsAtEachStop) {
  const std::string posts =
      "[[marker]]\nname = 'a'\nposition = [5, 0, 9]\n[[marker]]\nname = 'b'\nposition = [9, 0, 9]\n";
  EXPECT_EQ(play_guards(with_guard("senses.tag = 'nobody'\nbrain.patrol = ['a', 'b']", posts), R"(
    setup(function() guard("guard", 2, 9) end)
    for _, stop in ipairs({ "a", "b", "a" }) do
      wait_for("state_changed", { state = "idle" })
      expect_near(game.position_of("guard"), game.position_of(stop), 0.6, stop)
    end)"),
            "");
}

TEST(Brain, SpreadsAttackersRoundTheirTarget) {
  EXPECT_EQ(play_guards(with_guard(""), R"(
    local guards = {}
    setup(function() for i = 1, 4 do guards[i] = guard("guard" .. i, 0.1 * i, 6 + i) end end)
    wait(8)
    for i, one in ipairs(guards) do
      expect_event("damage", { source = one })
      for j = 1, i - 1 do
        local cosine = one.position:horizontal():normalized():dot(guards[j].position:horizontal():normalized())
        expect_above(math.deg(math.acos(cosine)), 35, "the angle between two")
      end
    end)"),
            "");
}

TEST(Brain, GoesRoundAWallToHitAndHitsOverALowOne) {
  const std::string knows_where = "senses.line_of_sight = false\nbrain.distance_m = 1.6";
  const auto wall = [](const std::string& height_m) {
    return "[[box]]\nposition = [0, 0, 0.8]\nsize_m = [6, " + height_m + ", 0.3]\n";
  };
  const std::string first_blow = R"(
    setup(function() guard("guard", 0, 1.6) end)
    wait_for("damage", { source = "guard" }, 15)
    local z = game.position_of("guard").z )";
  EXPECT_EQ(play_guards(with_guard(knows_where, wall("3")), first_blow + "expect_below(z, 0.8)"), "");
  EXPECT_EQ(play_guards(with_guard(knows_where, wall("1.1")), first_blow + "expect_above(z, 0.8)"), "");
}

TEST(Brain, KeepsItsDistanceFromEitherSide) {
  EXPECT_EQ(play_guards(with_guard("brain.distance_m = [6, 9]\nsenses.view_deg = 360"), R"(
    setup(function() guard("close", 0, 3) guard("distant", 0, -15) end)
    wait(4)
    expect_near(game.position_of("close").z, 6, 0.6)
    expect_near(game.position_of("distant").z, -9, 0.6))"),
            "");
}

TEST(Brain, StartsActionsByPriorityStopsThemOnLeavingAndYieldsToTheStack) {
  const std::string machine = R"toml(
    actions = { first = { kind = "wait", duration_s = 9 }, second = { kind = "wait", blocks = ["first"] } }
    [brain.states.chase.actions]
    first = true
    second = { when = "not doing(second)", priority = 1, arguments = { duration_s = 9 } })toml";
  EXPECT_EQ(play_guards(with_guard(machine), R"(
    setup(function() guard("guard", 0, 8) guard("ordered", 0, -8, 0):push_action("wait", { duration_s = 9 }) end)
    wait_for("state_changed", { entity = "guard", state = "attack" })
    expect_equal(#events("action_began", { action = "first" }), 0)
    expect_event("action_ended", { entity = "guard", action = "second", reason = "stopped" })
    expect_equal(state("ordered"), "chase")
    expect_near(game.position_of("ordered").z, -8, 0.01))"),
            "");
}

TEST(Brain, CanBeSetByAScriptAndStaysDead) {
  EXPECT_EQ(play_guards(with_guard("brain.conditions.enrages = true\ndeath.then = 'stay'"), R"(
    setup(function() guard("guard", 0, 5).brain.state = "patrol" guard("corpse", 3, 3):kill() end)
    expect_equal(wait_for("state_changed", { entity = "guard" }).reason, "a script set it")
    wait(1)
    expect_equal({ state("guard"), state("corpse") }, { "enraged", "dead" }))"),
            "");
  EXPECT_THAT(play_guards(with_guard(""), "setup(function() guard('g', 0, 5).brain.state = 'chse' end)"),
              HasSubstr("did you mean 'chase'?"));
}

TEST(Brain, GoesOnFromASaveAsItWouldHave) {
  std::string level;
  for (const char* place : {"[0, 0, 9]", "[1, 0, 12]", "[30, 0, 0]"})
    level += std::string{"[[prop]]\nprefab = 'guard'\nyaw_deg = 180\nposition = "} + place + "\n";
  auto session = TestGame{with_guard("", level)}.begin();
  for (int leg = 0; leg < 4; ++leg) {
    auto restored = reload(session);
    step(session, 77);
    step(restored, 77);
    ASSERT_EQ(restored.world().hash(), session.world().hash()) << leg;
  }
  EXPECT_EQ(session.world().all<ai::Brain>()[0].state, "attack");
}

TEST(Conditions, BindAsLuaDoesAndSayWhatDecidedThem) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"sees or dead and hurt", "sees"},
      {"(sees or dead) and hurt", ""},
      {"not dead and not (hurt or tagged(x))", "not dead and not hurt and not tagged(x)"},
      {"health<=30%", "health <= 30% (it is 30%)"},
      {"health < 30 %", ""},
      {"pool(health) ~= 17 and stat(speed) == 0", "pool(health) != 17 (it is 18) and stat(speed) == 0 (it is 0)"},
      {"target.health >= 100% and distance_m > 4.9",
       "target.health >= 100% (it is 100%) and distance_m > 4.9 (it is 5)"},
      {"has(veiled) or can(punch)", ""},
  };
  for (const auto& [condition, reason] : cases) {
    const std::string keys = fmt::format(
        "{}stats.max_health = 60\nstats.health = 18\nsenses.look_every_s = 0\nbrain.conditions.notices = '{}'",
        stays_put, condition);
    auto session = TestGame{with_guard(keys, "[[prop]]\nprefab = 'guard'\nposition = [0, 0, -5]")}.begin();
    step(session, 1);
    EXPECT_EQ(session.world().all<ai::Brain>()[0].reason, reason.empty() ? "" : "notices: " + reason) << condition;
  }
}

TEST(Brain, ReportsEachMistakeWhereItIs) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"conditions.notices = 'distanse_m < 3'", "did you mean 'distance_m'?"},
      {"conditions.notices = 'distance_m = 3'", "one of <, <=, >, >=, == and != in place of '='"},
      {"conditions.notices = 'distance_m < 3m'", "a number in place of '3m'"},
      {"conditions.notices = 'distance_m < 3%'", "has no maximum"},
      {"conditions.notices = 'sees > 1'", "is true or false"},
      {"conditions.notices = '(sees'", "')' at the end"},
      {"conditions.notices = 'sees hears'", "'and' or 'or' in place of 'hears'"},
      {"conditions.notices = ''", "something to test at the end"},
      {"conditions.notices = 'has veiled'", "needs a name in brackets"},
      {"conditions.notices = 'can(pnch)'", "did you mean 'punch'?"},
      {"conditions.notices = 'not notices'", "depending on itself"},
      {"conditions.notices = 5", "a condition cannot be 5"},
      {"conditions.notices = '" + std::string(5000, '(') + "'", "more than 200 terms"},
      {"conditions.sees = true", "already the name of a fact"},
      {"states.idle.arcs.chse = 'sees'", "did you mean 'chase'?"},
      {"states.idle.arcs.attack = { priority = 3 }", "nothing makes arc 'attack' fire"},
      {"states.idle.mov = 'flee'", "did you mean 'move'?"},
      {"states.idle.add_statuses = ['veild']", "did you mean 'veiled'?"},
      {"states.attack.actions.kick = true", "'guard' has no action named 'kick'"},
      {"distance_m = [9, 6]", "from high to low"},
  };
  for (const auto& [line, message] : cases) {
    EXPECT_THAT(TestGame{with_guard("[brain]\n" + line)}.errors(),
                ElementsAre(AllOf(HasSubstr("guard.toml:3: "), HasSubstr(message))));
  }
  EXPECT_THAT(TestGame{with_guard("brain.conditions.notice = 'sees'")}.warnings(),
              ElementsAre(AllOf(HasSubstr("guard.toml:2: "), HasSubstr("did you mean 'notices'?"))));
  EXPECT_THAT(TestGame{with_guard("senses = false", "[[prop]]\nprefab = 'guard'")}.errors(),
              ElementsAre(HasSubstr("it has no senses")));
  EXPECT_THAT(TestGame{with_guard("brain.patrol = ['spwn']", "[[prop]]\nprefab = 'guard'")}.errors(),
              ElementsAre(HasSubstr("did you mean 'spawn'?")));
}

}  // namespace
}  // namespace gambol::test
