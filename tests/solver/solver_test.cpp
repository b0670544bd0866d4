#include <nlohmann/json.hpp>

#include "solver/hall.hpp"

namespace gambol::test {
namespace {

using ::testing::Contains;
using ::testing::StartsWith;

std::vector<std::string> winning_steps(const Files& files) {
  const runtime::Game game = TestGame{files}.open();
  const solver::Findings findings = solve_game(game, {.quick = true});
  expect_win(game, findings);
  return texts_of(findings.steps);
}

Files hall_of_levers() {
  Hall hall{2};
  for (int i = 0; i < 3; ++i) hall.fitting("lever", fmt::format("lever_{}", i), 1, 1.5 * i - 1);
  hall.prop("group", "code", {0, 0, 0},
            "group = { members = 'lever_0, lever_1, lever_2', rule = 'pattern', pattern = 'on, off, on' }");
  return hall.gate("gate", 0, "code").goal().game();
}

TEST(Solver, FindsTheSameOnAnyNumberOfThreads) {
  const runtime::Game game = TestGame{hall_of_levers()}.open();
  const solver::Findings one = solve_game(game, {.threads = 1});
  const solver::Findings four = solve_game(game, {.threads = 4});
  expect_win(game, one);
  EXPECT_EQ(one.steps.size(), 3U);
  EXPECT_EQ(texts_of(one.steps), texts_of(four.steps));
  EXPECT_EQ(one.rooms[0].ticks, four.rooms[0].ticks);
  EXPECT_EQ(one.replay.parts[0].checks.back().hash, four.replay.parts[0].checks.back().hash);
}

TEST(Solver, MergesStatesThatDifferOnlyInWhatIsForShow) {
  Hall hall{2};
  hall.fitting("lever", "lever", 1, 1).gate("gate", 0, "lever").goal();
  const int plain = solve_game(TestGame{hall.game()}.open()).rooms[0].states;
  hall.prop("trigger_zone", "zone", {3, 0, 1}, "switch.latch = true")
      .prop("lamp", "lamp", {0, 3, 0}, "switch.inputs = 'zone'");
  EXPECT_EQ(solve_game(TestGame{hall.game()}.open()).rooms[0].states, plain);
}

TEST(Solver, ClaimsNothingOnceItsBudgetIsSpent) {
  const solver::Findings findings = solve_game(TestGame{hall_of_levers()}.open(), {.minutes = 0.02});
  EXPECT_EQ(findings.solvable, std::nullopt);
  EXPECT_FALSE(findings.complete);
  EXPECT_EQ(findings.dead_ends.size(), 0U);
}

TEST(Solver, KeepsApartStatesThatDifferInAScriptsState) {
  const Files script{{"scripts/well.lua", R"(return { on_interacted = function()
    game.state.wishes = (game.state.wishes or 0) + 1
    if game.state.wishes == 3 then game.win() end
  end })"}};
  EXPECT_THAT(
      winning_steps(Hall{1}.fitting("button", "well", 1, 1, "script.file = 'scripts/well.lua'").game({}, script)),
      ElementsAre("Use well", "Use well", "Use well"));
}

TEST(Solver, HasTheCompanionHoldAPlate) {
  Hall hall{2};
  hall.prop("companion", "friend", {1, 0, 0})
      .prop("pressure_plate", "plate", {-3, 0, -1})
      .gate("gate", 0, "plate")
      .goal();
  EXPECT_THAT(winning_steps(hall.game(Hall::orders)),
              ElementsAre("Send friend onto plate, which turns on gate", "Walk into goal"));
}

TEST(Solver, LeadsTheCompanionThroughWhatItWillNotCross) {
  Hall hall{3};
  hall.prop("companion", "friend", {1, 0, 0}).doorway_to("end");
  hall.prop("relay", "dark", {0, 0, 6}, "obstacle = { size_m = [10, 3, 4], tag = 'companion' }");
  EXPECT_THAT(winning_steps(hall.game(Hall::orders, {{"levels/end.toml", Hall{1}.goal().text()}})),
              Contains(StartsWith("Lead friend")));
}

TEST(Solver, RidesALift) {
  Hall hall{2};
  hall.box({0, 0, 7}, {8, 3, 6}).prop("lift", "lift", {0, 0.05, 3}, "switch.inputs = 'lever'").goal(3);
  hall.fitting("lever", "lever", 1, 1).prop("companion", "friend", {1, 0, 0});
  EXPECT_THAT(winning_steps(hall.game(Hall::orders)),
              ElementsAre("Walk onto lift", "Send friend to use lever, which turns on lift", "Walk into goal"));
}

TEST(Solver, JumpsAGapAndClimbsALadder) {
  Hall hall{3, false};
  hall.box({0, -1, 1}, {8, 1, 6}).box({0, -1, 11}, {8, 1, 10}).box({0, 0, 13}, {8, 3, 6});
  hall.prop("ladder", "ladder", {0, 0, 10}).goal(3);
  EXPECT_THAT(winning_steps(hall.game("climb = { mode = 'auto' }")),
              ElementsAre(StartsWith("Jump from"), StartsWith("Go straight from"), "Walk into goal"));
}

TEST(Solver, CrawlsThroughALowPlace) {
  Hall hall{2};
  hall.wall(0, 2).box({0, 0.9, 4}, {2, 3, 1}).goal();
  EXPECT_THAT(winning_steps(hall.game("crawl = { control = 'crouch', mode = 'toggle' }")),
              ElementsAre(StartsWith("Crawl from"), "Walk into goal"));
}

TEST(Solver, LeavesAnItemOnAPlate) {
  Hall hall{2};
  hall.prop("pickup", "stone", {2, 0, 0}, "body = { collision = 'box', mass_kg = 2 }");
  hall.prop("pressure_plate", "plate", {-3, 0, -1}).gate("gate", 0, "plate").goal();
  EXPECT_THAT(winning_steps(hall.game("drop = { control = 'drop' }")),
              Contains("Put stone on plate, which turns on gate"));
}

TEST(Solver, TalksToWhoeverOpensTheWay) {
  Hall hall{2};
  hall.prop("npc", "porter", {2, 0, 2}, "cues.file = 'porter'")
      .prop("relay", "bolt", {0, 0, 0})
      .gate("gate", 0, "bolt");
  EXPECT_THAT(
      winning_steps(hall.goal().game({}, {{"cues/porter.cue", "wait for the player to talk\nswitch on the bolt\n"}})),
      ElementsAre(StartsWith("Talk to porter"), "Walk into goal"));
}

TEST(SolveCommand, RecordsASolutionThatWins) {
  const TestGame game{hall_of_levers()};
  const Output solved = game.gambol("solve . --json --record won.replay");
  ASSERT_EQ(solved.status, 0) << solved.err;
  EXPECT_EQ(solved.json()["solvable"], true);
  EXPECT_EQ(solved.json()["complete"], true);
  EXPECT_EQ(solved.json()["steps"].back()["text"], "Walk into goal");
  EXPECT_EQ(solved.json()["dead_ends"], Json::array());
  const Json replayed = game.gambol("replay won.replay --json").json();
  EXPECT_EQ(replayed["outcome"], "won");
  EXPECT_EQ(replayed["diverged_at"], nullptr);

  const Output hurried = game.gambol("solve . --json --minutes 0.02");
  EXPECT_EQ(hurried.status, 1);
  EXPECT_EQ(hurried.json().at("solvable"), nullptr);
  EXPECT_THAT(game.gambol("solve . mian").err, HasSubstr("did you mean 'main'?"));
  EXPECT_EQ(game.gambol("solve . --minutes 0").status, 2);
}

TEST(SolveCommand, FailsForADeadEndAndRecordsIt) {
  Hall hall{2};
  hall.fitting("lever", "bolt", 1, 1, "switch.latch = true").gate("gate", 0, "not bolt").goal();
  const TestGame game{hall.game()};
  const Output output = game.gambol("solve . --record won.replay");
  EXPECT_EQ(output.status, 1);
  EXPECT_THAT(output.out, HasSubstr("Dead end in main:\n   1. Use bolt\n      From there, gate never comes on"));
  EXPECT_EQ(game.gambol("replay won.dead_end_1.replay").status, 0);
}

TEST(SolveCommand, SearchesTheRoomsBehindOneThatItCannotLeave) {
  const TestGame game{
      Hall{2}.gate("gate", 0, "gate").doorway_to("end").game({}, {{"levels/end.toml", Hall{1}.goal().text()}})};
  const Json result = game.gambol("solve . --json").json();
  EXPECT_EQ(result["solvable"], false);
  ASSERT_EQ(result["rooms"].size(), 2U);
  EXPECT_EQ(result["rooms"][0]["solved"], false);
  EXPECT_EQ(result["rooms"][1]["alone"], true);
  EXPECT_EQ(result["rooms"][1]["solved"], true);
}

}  // namespace
}  // namespace gambol::test
