#include <fmt/format.h>

#include "support/support.hpp"

namespace gambol::test {
namespace {

/// Plays in the flat level plus `entries`. `p` is the player, and `watch` runs a check on each of some ticks.
std::string move_in(const std::string& entries, const std::string& lua) {
  return TestGame{TestGame::with_level(entries)}.play(
      R"(local p = game.player; local function watch(ticks, f) for _ = 1, ticks do wait_ticks(1) f() end end )" + lua);
}

const std::string high_ledge = "[[box]]\nposition = [0, 0, 10]\nsize_m = [4, 3, 4]";

TEST(Mover, SpeedsUpToAWalkAndASprintAndStops) {
  EXPECT_EQ(move_in("", R"(hold("forward") wait_ticks(2) expect_below(p.mover.velocity_mps.z, 1)
    wait(1) expect_near(p.mover.velocity_mps.z, 1.6, 1e-4)
    hold("sprint") wait(1) expect_near(p.mover.velocity_mps.z, 5.5, 1e-4)
    release("forward") wait(0.5) expect_equal(p.mover.velocity_mps, vec(0, 0, 0)))"),
            "");
}

TEST(Mover, JumpsToTheHeightInItsPrefab) {
  EXPECT_EQ(move_in("", R"(local top = 0 press("jump") watch(60, function() top = math.max(top, p.position.y) end)
    expect_near(top, 1.1, 0.01) expect(p.mover.grounded) expect_equal(#events("jumped"), 1) expect_equal(#events("landed"), 1))"),
            "");
}

TEST(Mover, CanJumpJustAfterALedgeButNotLater) {
  for (const auto& [late_ticks, jumps] : {std::pair{5, 1}, {12, 0}}) {
    EXPECT_EQ(move_in(high_ledge, fmt::format(R"(setup(function() p:teleport(vec(0, 3, 10)) end) hold("forward")
      wait_until(function() return not p.mover.grounded end) wait_ticks({}) press("jump") wait(2) expect_equal(#events("jumped"), {}))",
                                              late_ticks, jumps)),
              "");
  }
}

TEST(Mover, RemembersAJumpJustBeforeLandingButNotEarlier) {
  for (const auto& [height_m, jumps] : {std::pair{0.7, 1}, {2.5, 0}}) {
    EXPECT_EQ(move_in("", fmt::format(R"(setup(function() p:teleport(vec(0, 3, 0)) end)
      wait_until(function() return p.position.y < {} end) press("jump") wait(2) expect_equal(#events("jumped"), {}))",
                                      height_m, jumps)),
              "");
  }
}

TEST(Mover, WalksUpAndDownStairsWithoutLeavingThemOrSlowing) {
  for (const char* pace : {"", "hold('sprint')"}) {
    EXPECT_EQ(move_in("[[stairs]]\nposition = [0, 0, 5]\nsize_m = [4, 2, 3]\n[[stairs]]\nposition = [0, 0, 8]\nyaw_deg "
                      "= 180\nsize_m = [4, 2, 3]",
                      std::string{pace} + R"(
      local top = 0 hold("forward") wait(0.4)
      local speed = p.mover.velocity_mps.z
      while p.position.z < 11 do
        wait_ticks(1) top = math.max(top, p.position.y)
        expect(p.mover.grounded, "the player to stay grounded") expect_near(p.mover.velocity_mps.z, speed, 0.01)
      end
      expect_near(top, 2, 1e-3) expect_near(p.position.y, 0, 1e-3))"),
              "");
  }
}

TEST(Mover, IsStoppedByAStepThatIsTooHigh) {
  EXPECT_EQ(move_in("[[box]]\nposition = [0, 0, 3]\nsize_m = [9, 0.6, 2]",
                    R"(hold("forward") wait(3) expect_below(p.position.z, 2) expect_near(p.position.y, 0, 1e-3))"),
            "");
}

TEST(Mover, StandsStillOnASlopeWithItsSolesOnIt) {
  EXPECT_EQ(move_in("[[ramp]]\nposition = [0, 0, 6]\nsize_m = [4, 8, 8]", R"(walk_to(vec(0, 4, 6)) wait(0.5)
    local at = p.position wait(5) expect_near(p.position, at, 1e-4) expect_near(at.y, at.z - 2, 1e-3))"),
            "");
}

TEST(Mover, CannotWalkOrHopUpASlopeOverItsLimit) {
  EXPECT_EQ(move_in("[[ramp]]\nposition = [0, 0, 5]\nsize_m = [40, 10, 6]", R"(hold("forward") hold("sprint")
    for _ = 1, 40 do press("jump") watch(10, function() expect_below(p.position.y, 2) end) end
    release("forward") wait(2) expect_near(p.position.y, 0, 1e-3))"),
            "");
}

TEST(Mover, SlidesAlongAWallOfManyPiecesOverAFloorOfManyPieces) {
  std::string pieces;
  for (int z = 0; z < 30; ++z)
    pieces += fmt::format(
        "[[box]]\nposition = [1, 0, {0}]\nsize_m = [1, 3, 1]\n[[box]]\nposition = [0, 0, {0}]\nsize_m = [1, 0.1, 1]\n",
        z);
  EXPECT_EQ(move_in(pieces, R"(move(-0.6, 0.8) wait(1)
    watch(600, function() expect_near(p.mover.velocity_mps.z, 1.28, 0.02) expect_near(p.position.y, 0.1, 1e-4) expect_below(p.position.x, 0.21) end))"),
            "");
}

TEST(Mover, RestsInASharpCornerWithoutShaking) {
  EXPECT_EQ(
      move_in(
          "[[box]]\nposition = [1, 0, 4]\nyaw_deg = -20\nsize_m = [0.2, 3, 8]\n[[box]]\nposition = [-1, 0, 4]\nyaw_deg "
          "= 20\nsize_m = [0.2, 3, 8]",
          R"(hold("forward") hold("sprint") wait(3) local at = p.position expect_below(at.z, 6.7) watch(60, function() expect_near(p.position, at, 0.005) end))"),
      "");
}

TEST(Mover, HitsItsHeadAndComesDown) {
  EXPECT_EQ(
      move_in("[[box]]\nposition = [0, 2, 0]\nsize_m = [4, 1, 4]",
              R"(press("jump") watch(20, function() expect_below(p.position.y, 0.26) end) expect(p.mover.grounded))"),
      "");
}

TEST(Mover, NeverFallsThroughAThinFloor) {
  EXPECT_EQ(
      move_in(
          "[[box]]\nposition = [0, 5, 0]\nsize_m = [4, 0.01, 4]",
          R"(setup(function() p:teleport(vec(0, 200, 0)) end) wait_for("landed") expect_near(p.position.y, 5.01, 1e-3))"),
      "");
}

TEST(Mover, KeepsItsRadiusOnATurntable) {
  EXPECT_EQ(move_in("[[cylinder]]\nposition = [2, 0, 0]\nsize_m = [6, 0.2, 6]\nplatform = { spin_deg_per_s = 90 }",
                    R"(wait(1) expect_above(math.abs(p.position.z), 1.9)
    watch(2400, function() expect_near(p.position:distance(vec(2, 0.2, 0)), 2, 0.01) end))"),
            "");
}

TEST(Mover, StaysOnALiftGoingUpAndDown) {
  EXPECT_EQ(move_in("[[box]]\nname = 'lift'\nsize_m = [3, 0.2, 3]\nplatform = { path_m = [[0, 4, 0]], speed_mps = 2, "
                    "wait_s = 0 }",
                    R"(local top = 0
    watch(600, function() top = math.max(top, p.position.y) expect(p.mover.grounded) expect_near(p.position.y - game.position_of("lift").y, 0.2, 0.01) end)
    expect_near(top, 4.2, 0.05))"),
            "");
}

TEST(Mover, LandsWhereItJumpedOnAMovingPlatform) {
  EXPECT_EQ(
      move_in(
          "[[box]]\nname = 'ferry'\nsize_m = [3, 0.2, 3]\nplatform = { path_m = [[40, 0, 0]], speed_mps = 4, wait_s = "
          "0 }",
          R"(wait(1) press("jump") wait(1) expect_near(p.position.x, game.position_of("ferry").x, 0.1) expect_above(p.position.x, 7))"),
      "");
}

TEST(Mover, PushesACrateButNotAnotherCharacter) {
  EXPECT_EQ(move_in("[[prop]]\nname = 'crate'\nprefab = 'crate'\nposition = [0, 0, 2]",
                    R"(hold("forward") wait(3) expect_above(game.position_of("crate").z, 4))"),
            "");
  EXPECT_EQ(move_in("[[prop]]\nname = 'other'\nprefab = 'character'\nposition = [0, 0, 2]", R"(hold("forward")
    watch(180, function() expect_above(p.position:distance(game.position_of("other")), 0.58) end) expect_near(game.position_of("other"), vec(0, 0, 2), 0.02))"),
            "");
}

TEST(Mover, ComesBackAfterFallingOutOfTheLevel) {
  EXPECT_EQ(
      move_in(
          "",
          R"(setup(function() p:teleport(vec(500, 0, 0)) end) wait_for("fell", { entity = "player" }) expect_near(p.position, vec(0, 0, 0), 1e-3))"),
      "");
}

}  // namespace
}  // namespace gambol::test
