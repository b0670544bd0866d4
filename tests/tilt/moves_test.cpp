#include <fmt/format.h>

#include "gambol/world/actions.hpp"
#include "gambol/world/toggles.hpp"
#include "gambol/world/unlocks.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

/// The camera looks along +Z, so forward is +Z and right is -X.
Files creature_game(const std::string& level = "", bool locked = false) {
  return TestGame::with_level(
      "[[prop]]\nname = 'crate'\nprefab = 'tilt_crate'\nposition = [-4, 0, 0]\n" + level,
      {{"game.toml", "controls.bindings = { roll = ['1'], tilt = ['2'], dash = ['3'], reset = ['4'] }"},
       {"prefabs/player.toml", fmt::format(R"(inherits = "player"
          orbit_camera = false
          follow_camera.avoids_walls = false
          [actions]
          roll = {{ control = "roll", mode = "toggle", locked = {0} }}
          tilt = {{ control = "tilt", mode = "toggle", locked = {0} }}
          dash = {{ control = "dash", mode = "hold", locked = {0} }}
          reset_room = {{ control = "reset", mode = "hold" }})",
                                           locked)}});
}

input::Commands pressing(const runtime::Session& session, const char* control) {
  const input::ControlBits bit = session.world().game().controls.bit(control);
  return {.move = {0.0f, 1.0f}, .held = bit, .pressed = bit};
}

TEST(Unlocking, ALockedMoveDoesNothingUntilItIsUnlockedAndThenSurvivesASave) {
  const TestGame game{creature_game("", true)};
  const auto walk = [](runtime::Session& session, input::Commands commands) {
    step(session, 1, commands);
    commands.pressed = 0;
    step(session, 60, commands);
    const world::World& world = session.world();
    return std::array{world.transform(world.player()).position, world.transform(world.find("crate")).position,
                      world.view().eye()};
  };
  runtime::Session plain = game.begin();
  const auto walked = walk(plain, {.move = {0.0f, 1.0f}});
  for (const char* move : {"roll", "tilt", "dash"}) {
    runtime::Session locked = game.begin();
    EXPECT_EQ(walk(locked, pressing(locked, move)), walked) << move;

    runtime::Session unlocked = game.begin();
    ASSERT_TRUE(world::unlock(unlocked.world(), move));
    runtime::Session restored = reload(unlocked);
    EXPECT_NE(walk(restored, pressing(restored, move)), walked) << move;
  }
}

TEST(Unlocking, TellsOfEachAbilityOnceAndKnowsTheirNames) {
  const TestGame game{creature_game("", true)};
  EXPECT_EQ(game.play(R"(
    setup(function() game.unlock("roll") game.unlock("roll") end)
    wait(0.1)
    expect_equal(#events("unlocked", { ability = "roll" }), 1)
    expect(game.is_unlocked("roll") and not game.is_unlocked("dash"))
    expect_equal(game.why_not("player", "dash"), "it is locked"))"),
            "");
  EXPECT_THAT(game.play("setup(function() game.unlock('rol') end)"), HasSubstr("did you mean 'roll'?"));
}

TEST(TiltMode, MovesCratesAndNotTheCharacterWhileTheCameraZoomsOutAndLeans) {
  EXPECT_EQ(TestGame{creature_game()}.play(R"(
    local function distance() return game.camera().position:distance(game.player.position) end
    local near, level = distance(), game.camera().forward
    press("tilt")
    for _ = 1, 120 do
      local before = distance()
      wait_ticks(1)
      expect(distance() >= before and distance() < before + 0.4, "a smooth zoom")
    end
    expect_near(distance() / near, 1.6, 0.05)
    move(1, 0)
    wait(1)
    expect_event("tilted", { direction = vec(-1, 0, 0) })
    expect_near(game.tilt(), vec(-1, 0, 0), 0.01)
    expect_near(game.player.position, vec(0, 0, 0), 0.001)
    expect_below(game.position_of("crate").x, -7)
    expect_above(game.camera().forward:distance(level), 0.08, "the lean")
    press("tilt")
    expect_equal(game.tilt(), vec(0, 0, 0))
    wait(1)
    expect_below(game.player.position.x, -1)
    move(0, 0)
    wait(2)
    expect_near(game.camera().forward, level, 0.001)
    expect_near(distance(), near, 0.3))"),
            "");
}

TEST(TiltMode, RollsACharacterWhoIsCurledUp) {
  EXPECT_EQ(TestGame{creature_game()}.play(R"(
    press("roll")
    press("tilt")
    move(0, 1)
    wait(1)
    expect_above(game.player.position.z, 3)
    expect_above(game.position_of("crate").z, 3))"),
            "");
}

TEST(TiltMode, EndsWithARollWhenASceneBegins) {
  EXPECT_EQ(TestGame{creature_game()}.play(R"(
    setup(function() game.start_action("player", "roll") game.start_action("player", "tilt") game.begin_scene() end)
    wait_ticks(2)
    expect(not game.is_doing("player", "roll") and not game.is_doing("player", "tilt")))"),
            "");
}

TEST(TiltMode, LastsOnlyWhileItsControlIsDownIfTheUserChoosesToHoldIt) {
  runtime::Session session = TestGame{creature_game()}.begin();
  const world::World& world = session.world();
  EXPECT_THAT(world::toggled_controls(world.game()), ElementsAre("roll", "tilt"));
  const std::vector<std::string> held{"tilt"};
  const auto tilts_after = [&](const input::Commands& commands) {
    session.step(world::hold_toggles(world, held, commands));
    return world::is_doing(world, world.player(), "tilt");
  };
  const input::ControlBits bit = world.game().controls.bit("tilt");
  EXPECT_FALSE(tilts_after({}));
  EXPECT_TRUE(tilts_after({.held = bit, .pressed = bit}));
  EXPECT_TRUE(tilts_after({.held = bit}));
  EXPECT_FALSE(tilts_after({.released = bit}));
  EXPECT_FALSE(tilts_after({}));
}

TEST(Roll, KeepsItsMomentumInAShellThatTurnsAndBouncesOffWalls) {
  EXPECT_EQ(TestGame{creature_game("[[box]]\nposition = [0, 0, 10]\nsize_m = [4, 3, 1]")}.play(R"(
    press("roll")
    local shell = events("spawned", { prefab = "roll_shell" })[1].entity
    expect(not game.player.model.visible)
    move(0, 1)
    wait(1)
    move(0, 0)
    wait(0.5)
    expect_near(game.player.mover.velocity_mps.z, 4.5, 0.1)
    local forward = shell.forward
    wait(0.1)
    expect_near(math.acos(shell.forward:dot(forward)), 0.44 / 0.6, 0.03, "the turn of a ball of that size")
    expect_near(shell.position, game.player.position, 1.21)
    wait_for("collided", { entity = "player" })
    expect_below(game.player.mover.velocity_mps.z, -0.5)
    expect_equal(#events("footstep"), 0)
    press("roll")
    expect(game.player.model.visible and not shell.alive))"),
            "");
}

TEST(Roll, FliesOffARampThatAWalkerDropsFrom) {
  const TestGame game{creature_game("[[ramp]]\nposition = [0, 0, 5]\nsize_m = [3, 1, 2]")};
  const std::string highest = R"(
    local top = 0
    move(0, 1)
    wait_until(function()
      top = math.max(top, game.player.position.y)
      return game.player.position.z > 9
    end)
  )";
  EXPECT_EQ(game.play("hold('sprint')" + highest + "expect_near(top, 1, 0.01)"), "");
  EXPECT_EQ(game.play("press('roll')" + highest + "expect_above(top, 1.1)"), "");
}

TEST(Roll, GathersSpeedDownhillAndGoesOnFromASave) {
  runtime::Session session = TestGame{creature_game("[[ramp]]\nposition = [5, 0, 5]\nsize_m = [3, 4, 10]")}.begin();
  world::World& world = session.world();
  world.teleport(world.player(), {{5.0f, 3.6f, 9.0f}});
  ASSERT_TRUE(world::start_action(world, world.player(), "roll"));
  step(session, 100);
  runtime::Session restored = reload(session);
  step(session, 200);
  step(restored, 200);
  EXPECT_LT(world.transform(world.player()).position.z, -2.0f);
  EXPECT_EQ(restored.world().hash(), world.hash());
}

TEST(Roll, NamesAShellThatIsMissingOrSolid) {
  const auto errors = [](const std::string& shell) {
    return TestGame{{{"prefabs/player.toml", "inherits = 'player'\nactions.roll.shell = '" + shell + "'"}}}.errors();
  };
  EXPECT_THAT(errors("roll_shel"),
              ElementsAre(AllOf(HasSubstr("player.toml:2"), HasSubstr("did you mean 'roll_shell'?"))));
  EXPECT_THAT(errors("crate"), ElementsAre(HasSubstr("must not be solid")));
  EXPECT_THAT(errors(""), IsEmpty());
}

TEST(Dash, ChargesAheadWhileHeldAndRamsWhatIsInTheWayOnce) {
  EXPECT_EQ(TestGame{creature_game("[[box]]\nname = 'wall'\nposition = [0, 0, 12]\nsize_m = [4, 3, 1]")}.play(R"(
    hold("dash")
    wait(0.5)
    expect_near(game.player.mover.velocity_mps, vec(0, 0, 7.5), 0.01)
    release("dash")
    wait(0.5)
    expect_near(game.player.mover.velocity_mps, vec(0, 0, 0), 0.01)
    hold("dash")
    wait(3)
    expect_equal(#events("rammed", { target = "wall" }), 1)
    release("dash")
    wait(0.1)
    hold("dash")
    wait(0.1)
    expect_equal(#events("rammed", { target = "wall" }), 2, "the blows, with one from a standstill"))"),
            "");
}

TEST(ResetRoom, PutsBackCratesAndThePlayerOnceItsControlHasBeenHeld) {
  EXPECT_EQ(TestGame{creature_game()}.play(R"(
    press("roll")
    press("tilt")
    move(0, 1)
    wait(1)
    move(0, 0)
    press("reset")
    wait(1)
    expect_above(game.position_of("crate").z, 3)
    hold("reset")
    wait_for("room_reset")
    wait(1)
    expect_near(game.position_of("crate"), vec(-4, 0, 0), 0.01)
    expect_near(game.player.position, vec(0, 0, 0), 0.01)
    expect_equal(#events("room_reset"), 1))"),
            "");
}

}  // namespace
}  // namespace gambol::test
