#include "solver/hall.hpp"

namespace gambol::test {
namespace {

class BundledPuzzles : public ::testing::TestWithParam<std::string> {};

TEST_P(BundledPuzzles, AreWonByTheSolver) {
  Diagnostics diagnostics;
  const runtime::Game game = runtime::open_game(source_path("games") / GetParam(), diagnostics).value();
  const solver::Findings findings = solve_game(game, {.quick = true, .threads = 2});
  expect_win(game, findings);
  EXPECT_EQ(findings.rooms.size(), game.def->rooms.size());
  for (const solver::DeadEnd& dead_end : findings.dead_ends)
    ADD_FAILURE() << fmt::format("{}: {}", dead_end.room, fmt::join(texts_of(dead_end.steps), "; "));
}

INSTANTIATE_TEST_SUITE_P(, BundledPuzzles, ::testing::Values("companion", "tilt"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace gambol::test
