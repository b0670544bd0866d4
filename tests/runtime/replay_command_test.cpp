#include <nlohmann/json.hpp>

#include "support/support.hpp"

namespace gambol::test {
namespace {

Files two_room_game(const std::string& on_tick = "") {
  return {{"game.toml", "title = 'Two'\nstart_room = 'main'\nscript = 'game.lua'"},
          {"game.lua", "return { on_tick = function() game.state.ticks = game.tick " + on_tick + " end }"},
          {"levels/main.toml", flat_level + "[[prop]]\nprefab = 'lamp'\nname = 'lamp'\nposition = [5, 2, 0]"},
          {"levels/cellar.toml", flat_level}};
}

TEST(ReplayShow, PrintsAnEntityAtAnyTickInAnyRoom) {
  const TestGame game{two_room_game("if game.tick == 100 then game.travel('cellar') end")};
  ASSERT_EQ(game.gambol("run . --bot walk --ticks 150 --record a.replay --trace trace").status, 0);
  const Json shown = game.gambol("replay a.replay --until 77 --show player --show world --json").json()["shown"];
  EXPECT_EQ(shown["player"]["transform"]["position"], game.read_json_lines("trace")[76]["player"]["position"]);
  EXPECT_EQ(shown["world"]["tick"], 77);
  EXPECT_THAT(game.gambol("replay --show player a.replay --until 77").out,
              AllOf(HasSubstr("\nplayer.mover.grounded = true\n"),
                    HasSubstr("\nplayer.animator.graph_state.layers.base.playheads[1].state = \"stand\"\n")));

  const Output elsewhere = game.gambol("replay a.replay --show lamp");
  EXPECT_EQ(elsewhere.status, 1);
  EXPECT_THAT(elsewhere.err, HasSubstr("on tick 150 there is no entity named 'lamp'; did you mean 'main/lamp'?"));
  EXPECT_THAT(game.gambol("replay a.replay --show main/lamp").out, HasSubstr("main/lamp.switch.on = "));
  EXPECT_THAT(game.gambol("replay a.replay --until 900 --show player").err, HasSubstr("so this is tick 150"));
}

TEST(ReplayAgainst, NamesTheTickAndFieldThatAnEditChanges) {
  const TestGame game{two_room_game()};
  const TestGame edited{two_room_game("if game.tick == 83 then game.find('lamp').light.intensity = 7 end")};
  ASSERT_EQ(game.gambol("run . --bot monkey --ticks 150 --record a.replay").status, 0);
  const std::string against = "replay a.replay --against " + quote(edited.path());
  const Output output = game.gambol(against + " --json");
  EXPECT_EQ(output.status, 1);
  const Json difference = output.json()["difference"];
  EXPECT_EQ(difference["tick"], 83);
  EXPECT_EQ(difference["input_tick"], nullptr);
  ASSERT_EQ(difference["fields"].size(), 1U) << difference;
  EXPECT_EQ(difference["fields"][0]["field"], "lamp.light.intensity");
  EXPECT_EQ(difference["fields"][0]["second"], 7);

  const Output early = game.gambol(against + " --until 82");
  EXPECT_EQ(early.status, 0);
  EXPECT_THAT(early.out, HasSubstr("They are the same up to tick 82."));
}

TEST(ReplayAgainst, SaysWhereTheInputOfTwoRecordingsParts) {
  const TestGame game{{{"playtests/still.lua", "wait_ticks(90)"},
                       {"playtests/jumps.lua", "wait_ticks(40) press('jump') wait_ticks(49)"}}};
  ASSERT_EQ(game.gambol("test . --record .").status, 0);
  EXPECT_EQ(game.gambol("replay still.replay --against still.replay --json").json()["difference"], nullptr);
  const Output output = game.gambol("replay still.replay --against jumps.replay");
  EXPECT_EQ(output.status, 1);
  EXPECT_THAT(output.err, AllOf(HasSubstr("on tick 41 it first differs from jumps.replay, in player."),
                                HasSubstr("their input differs from tick 41")));
  EXPECT_THAT(game.gambol("replay still.replay --against missing.replay").err, HasSubstr("missing.replay: "));
}

}  // namespace
}  // namespace gambol::test
