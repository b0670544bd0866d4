#include "gambol/runtime/playtests.hpp"
#include "support/support.hpp"

/// Mechanics that no bundled game puts together.
namespace gambol::test {
namespace {

Path lantern_path() { return source_path("tests/games/lantern"); }

class LanternPlaytest : public ::testing::TestWithParam<std::string> {};

TEST_P(LanternPlaytest, PassesAndGoesOnFromASave) {
  expect_pass_with_restores(begin_test_game("lantern"), GetParam(), 37);
}

INSTANTIATE_TEST_SUITE_P(, LanternPlaytest, ::testing::ValuesIn(runtime::playtest_names(lantern_path())),
                         [](const auto& test) { return test.param; });

TEST(Lantern, IsSolvedByLightAndByAShot) {
  const Output solved = Folder{}.gambol("solve --quick " + quote(lantern_path()));
  EXPECT_EQ(solved.status, 0) << solved.err;
  EXPECT_THAT(solved.out, AllOf(HasSubstr("Send wick to do shine at eye"), HasSubstr("Shoot gong")));
}

TEST(Lantern, CanBeginInItsSecondRoomWithItsCompanion) {
  const Folder folder;
  const std::string run = "run " + quote(lantern_path()) + " --ticks 600 --events log --room ";
  ASSERT_EQ(folder.gambol(run + "vault").status, 0);
  EXPECT_THAT(folder.read("log"), HasSubstr(R"("source":"imp_3","target":"wick")"));
  EXPECT_THAT(folder.gambol(run + "valt").err, HasSubstr("did you mean 'vault'?"));
}

TEST(OrdersToDo, NameAnActionThatTheCompanionHas) {
  const TestGame slip{{{"prefabs/pal.toml", "inherits = 'companion'\ncompanion.on_send.crate = 'wav'"}}};
  EXPECT_THAT(slip.errors(), ElementsAre(AllOf(HasSubstr("pal.toml:2"), HasSubstr("did you mean 'wave'?"))));

  const auto order = [](const std::string& arguments) {
    return TestGame{}.play("setup(function() game.spawn('companion', vec(1, 0, 0)):order(" + arguments +
                           ") end) wait_for('order_done')");
  };
  EXPECT_EQ(order("'do', { action = 'wave' }"), "");
  EXPECT_THAT(order("'do'"), HasSubstr("names an action"));
  EXPECT_THAT(order("'do', { action = 'fly' }"), HasSubstr("no action named 'fly'"));
  EXPECT_THAT(order("'do', { action = 'wait', target = 'player' }"), HasSubstr("cannot be ordered to do 'wait'"));
}

TEST(OrdersToDo, WarnOfAMisspeltThing) {
  const auto warnings = [](const std::string& line) {
    return TestGame{{{"prefabs/pal.toml", "inherits = 'companion'\n" + line}}}.warnings();
  };
  const auto suggests_crate = ElementsAre(AllOf(HasSubstr("pal.toml:2"), HasSubstr("did you mean 'crate'?")));
  EXPECT_THAT(warnings("companion.on_send.crat = 'wave'"), suggests_crate);
  EXPECT_THAT(warnings("companion.reasons.crat = 'Too heavy.'"), suggests_crate);
  EXPECT_THAT(warnings("companion.on_send = { crate = 'wave', spawn = 'wave', named_by_a_script = 'wave' }"),
              IsEmpty());
}

TEST(Kicks, PassOverABodyThatAnotherActionHasJustDestroyed) {
  const TestGame game{
      {{"smash.lua", "return { on_update = function() game.spawn('crate', vec(5, 0, 5)):destroy() end }"},
       {"prefabs/lout.toml", R"(inherits = "fighter"
actions.smash = { kind = "script", file = "smash.lua" }
actions.kick = { kind = "ability", reach_m = 1, hit.push_mps = 5 })"}}};
  EXPECT_EQ(game.play(R"(
    setup(function()
      game.spawn("lout", vec(-4, 0, 4)):start_action("smash")
      game.spawn("lout", vec(0, 0, 4)):start_action("kick")
    end)
    wait_for("ability_missed")
    wait_ticks(2))"),
            "");
}

TEST(LightBearers, CanKeepTheBeamOnAPhotocell) {
  const TestGame game{{{"prefabs/pal.toml", "inherits = ['light_bearer', 'companion']\nactions.shine.lingers = true"},
                       {"prefabs/cell.toml",
                        "model.shape = 'box'\nbody = true\nswitch = true\n"
                        "light_sensitive = { expose_s = 0.2, recover_s = 0.2 }"}}};
  EXPECT_EQ(game.play(R"(setup(function()
      game.spawn("cell", vec(1, 0, 4), { name = "cell" })
      game.spawn("pal", vec(1, 0, 0)):order("do", { action = "shine", target = "cell" })
    end)
    wait(5) expect(game.find("cell").switch.on))"),
            "");
}

}  // namespace
}  // namespace gambol::test
