#include "gambol/interact/item.hpp"
#include "solver/hall.hpp"

/// Each fault is planted in a room that is first shown to be sound without it.
namespace gambol::test {
namespace {

using ::testing::Contains;
using ::testing::StartsWith;

void expect_sound(const Files& files) {
  const runtime::Game game = TestGame{files}.open();
  const solver::Findings findings = solve_game(game);
  expect_win(game, findings);
  EXPECT_TRUE(findings.complete);
  EXPECT_EQ(findings.dead_ends.size(), 0U);
  EXPECT_EQ(findings.reset_only.size(), 0U);
}

Files locked_hall(double key_z) {
  return Hall{2}
      .wall(0, 1.1)
      .prop("door", "door", {0, 0, 4}, "interactable.needs_on = 'lock'")
      .fitting("key_lock", "lock", 1, 2)
      .prop("key", "key", {-2, 0, key_z})
      .goal()
      .game();
}

TEST(SolverFinds, AKeyBehindItsOwnDoor) {
  expect_sound(locked_hall(1));
  const solver::Findings findings = solve_game(TestGame{locked_hall(6)}.open());
  EXPECT_EQ(findings.solvable, false);
  EXPECT_TRUE(findings.complete);
  ASSERT_EQ(findings.dead_ends.size(), 1U);
  EXPECT_THAT(findings.dead_ends[0].steps, IsEmpty());
  EXPECT_THAT(findings.dead_ends[0].losses, ElementsAre("key is never picked up", "door never comes on"));
}

/// The first bay is a ledge, with the key on it.
Files hall_with_a_drop(double drop_m) {
  Hall hall{3, false};
  hall.box({0, -4, 1}, {8, 4, 6}).box({0, -4, 10}, {8, 4 - drop_m, 12});
  for (const double x : {-2.5, 2.5}) hall.box({x, -drop_m, 10}, {3, 4, 0.4});
  return hall.prop("gate", "gate", {0, -drop_m, 10}, "switch.inputs = 'lock'")
      .prop("key_lock", "lock", {4, 1 - drop_m, 8}, "yaw_deg = -90")
      .prop("key", "key", {-2, 0, 0})
      .goal(-drop_m)
      .game();
}

TEST(SolverFinds, AOneWayDropBeforeANeededItem) {
  expect_sound(hall_with_a_drop(0.9));  // That can be jumped back up.
  const runtime::Game game = TestGame{hall_with_a_drop(2.5)}.open();
  const solver::Findings findings = solve_game(game);
  expect_win(game, findings);
  ASSERT_EQ(findings.dead_ends.size(), 1U);
  const solver::DeadEnd& trap = findings.dead_ends[0];
  EXPECT_THAT(texts_of(trap.steps), ElementsAre(StartsWith("Drop from")));
  EXPECT_THAT(trap.losses, Contains("key is never picked up"));

  const runtime::ReplayRun run = play_through(game, trap.replay);
  EXPECT_NEAR(run.world().transform(run.world().player()).position.y, -2.5f, 0.05f);
  EXPECT_THAT(interact::items_of(run.world(), run.world().player()), IsEmpty());
}

/// The spawn is on a table, with a chair beside it. In the far corner the floor is lower.
Files hall_with_a_pit(double depth_m) {
  Hall hall{3, false};
  hall.box({-1.5, -0.3, 1}, {5, 0.3, 6}).box({2, -1.5, 1}, {1.5, 0.3, 1.5});
  hall.box({0, -8, 5}, {8, 5, 14}).box({-1, -8, 14}, {6, 5, 4}).box({3, -8, 14}, {2, 5 - depth_m, 4});
  return hall.box({4.2, -8, 14}, {0.4, 4, 4}).box({3, -8, 16.2}, {2, 4, 0.4}).prop("goal", "goal", {-3, -3, 10}).game();
}

TEST(SolverFinds, APitOffTheWayButNotAPerchThatCanBeLeft) {
  expect_sound(hall_with_a_pit(0.8));
  const solver::Findings findings = solve_game(TestGame{hall_with_a_pit(3)}.open());
  EXPECT_EQ(findings.solvable, true);
  ASSERT_EQ(findings.dead_ends.size(), 1U);
  EXPECT_THAT(findings.dead_ends[0].steps.back().text, AllOf(StartsWith("Drop"), HasSubstr(", -6, ")));
}

Files wired_hall(const std::string& relay_keys) {
  return Hall{2}
      .fitting("lever", "lever", 1, 1)
      .prop("relay", "relay", {0, 0, 0}, relay_keys)
      .gate("gate", 0, "relay")
      .goal()
      .game();
}

TEST(SolverFinds, ACutWire) {
  expect_sound(wired_hall("switch.inputs = 'lever'"));
  const solver::Findings findings = solve_game(TestGame{wired_hall("")}.open());
  EXPECT_EQ(findings.solvable, false);
  ASSERT_EQ(findings.dead_ends.size(), 1U);
  EXPECT_THAT(findings.dead_ends[0].losses, ElementsAre("gate never comes on"));
}

// Once the crate is in a corner, it only ever goes round the four of them.
Files hall_with_a_corner(std::string_view more_actions) {
  return Hall{2}
      .pen({"....", ".cp#", "....", "...."}, "plate")
      .gate("gate", 0, "plate")
      .goal()
      .game(fmt::format("{}{}", Hall::tilting, more_actions));
}

TEST(SolverFinds, ACrateThatCanStickInACornerWithNoReset) {
  const runtime::Game game = TestGame{hall_with_a_corner("")}.open();
  const solver::Findings findings = solve_game(game);
  expect_win(game, findings);
  EXPECT_EQ(texts_of(findings.steps).front(), "Tilt towards +X, which turns on gate and plate");
  EXPECT_TRUE(findings.complete);
  EXPECT_EQ(findings.reset_only.size(), 0U);
  ASSERT_EQ(findings.dead_ends.size(), 1U);
  EXPECT_THAT(texts_of(findings.dead_ends[0].steps), ElementsAre(StartsWith("Tilt towards")));
  EXPECT_THAT(findings.dead_ends[0].losses, ElementsAre("gate never comes on"));
  play_through(game, findings.dead_ends[0].replay);
}

TEST(SolverFinds, ThatAResetEscapesTheCorner) {
  const runtime::Game game = TestGame{hall_with_a_corner("reset_room = { control = 'reset', mode = 'hold' }")}.open();
  const solver::Findings findings = solve_game(game);
  expect_win(game, findings);
  EXPECT_EQ(findings.dead_ends.size(), 0U);
  ASSERT_EQ(findings.reset_only.size(), 1U);
  play_through(game, findings.reset_only[0].replay);
}

TEST(SolverFinds, AKeyThatIsSpentOnTheWrongLock) {
  Hall hall{2};
  hall.prop("key", "key", {-2, 0, 1}).fitting("key_lock", "lock", 1, 2).fitting("key_lock", "cupboard", 1, 0);
  const solver::Findings findings = solve_game(TestGame{hall.gate("gate", 0, "lock").goal().game()}.open());
  EXPECT_EQ(findings.solvable, true);
  ASSERT_EQ(findings.dead_ends.size(), 1U);
  EXPECT_THAT(texts_of(findings.dead_ends[0].steps), ElementsAre("Pick up key", "Use cupboard"));
}

Files hall_and_vault(bool leads_back) {
  Hall vault{2};
  vault.fitting("key_lock", "lock", 1, 2).gate("gate", 0, "lock").goal();
  if (leads_back) vault.prop("doorway", "back", {-2.5, 0, 2}, "doorway.room = 'main'");
  return Hall{1}.prop("key", "key", {-2, 0, 1}).doorway_to("vault").game({}, {{"levels/vault.toml", vault.text()}});
}

TEST(SolverFinds, AKeyThatIsLeftInAnEarlierRoom) {
  expect_sound(hall_and_vault(true));
  const runtime::Game game = TestGame{hall_and_vault(false)}.open();
  const solver::Findings findings = solve_game(game);
  expect_win(game, findings);
  ASSERT_EQ(findings.dead_ends.size(), 1U);
  EXPECT_EQ(findings.dead_ends[0].room, "vault");
  EXPECT_THAT(texts_of(findings.dead_ends[0].steps), ElementsAre("Walk through exit, to vault"));
}

TEST(SolverFinds, AScriptThatFails) {
  const TestGame game{
      Hall{1}
          .fitting("lever", "lever", 1, 1, "script.file = 'scripts/lever.lua'")
          .game({}, {{"scripts/lever.lua", "return { on_interacted = function() error('snap') end }"}})};
  const auto findings = solver::solve(game.open());
  ASSERT_FALSE(findings);
  EXPECT_THAT(game.shorten(findings.error()),
              AllOf(HasSubstr("lever.lua:1"), HasSubstr("snap"), HasSubstr("Use lever")));
}

}  // namespace
}  // namespace gambol::test
