#include <nlohmann/json.hpp>

#include "gambol/character/sockets.hpp"
#include "gambol/hud/hud.hpp"
#include "gambol/script/script.hpp"
#include "gambol/world/controls.hpp"
#include "support.hpp"

namespace gambol::test {
namespace {

const std::string moving_house = R"(
  set my room to the mill
  set my spawn point to the bench
  set my next cue file to At Mill
  say Follow me.
  leave the scene)";
const Files at_mill{{"cues/at_mill.cue", "say Here again."}};

void expect_baker_at_the_mill(runtime::Session& session) {
  visit_room(session, "mill");
  const Entity baker = session.world().find("baker");
  ASSERT_TRUE(baker);
  EXPECT_CLOSE(session.world().transform(baker).position, Vec3(3, 0, 6), 0.01f);
  EXPECT_CLOSE(session.world().transform(baker).rotation * z_axis, x_axis, 0.01f);
  EXPECT_EQ(reload(session).world().hash(), session.world().hash());
  EXPECT_EQ(hear_words(session, 200), "Here again. ");
  visit_room(session, "main");
  EXPECT_FALSE(session.world().find("baker"));
}

TEST(CueSaves, ACharacterThatChangedRoomsIsThereOnItsNewFileInANewProcess) {
  const std::string door = "[[marker]]\nposition = [0, 0, 3]\ndoorway = { room = 'mill', size_m = 2 }";
  const TestGame game{village(moving_house, door, at_mill)};
  ASSERT_EQ(game.gambol("run . --ticks 200 --save left.save").status, 0);
  ASSERT_EQ(game.gambol("run . --load left.save --bot walk --ticks 200 --events events.jsonl").status, 0);
  std::vector<std::string> heard;
  for (const Json& event : game.read_json_lines("events.jsonl")) {
    if (event["type"] == "room_entered") heard.push_back(event["room"]);
    if (event["type"] == "word" && event["entity"] == "baker") heard.push_back(event["text"]);
  }
  EXPECT_THAT(heard, ElementsAre("mill", "Here", "again."));
}

TEST(CueSaves, ACharacterMovesWithItsStateAndWhatItCarries) {
  const std::string entries = "script.state.loaves = 2\n[[prop]]\nname = 'key'\nprefab = 'key'\nposition = [1, 0, 5]";
  runtime::Session session = TestGame{village("pick up the key" + moving_house, entries, at_mill)}.begin();
  const Entity baker = session.world().find("baker");
  session.world().get<script::Script>(baker)->state.set("loaves", 7);
  EXPECT_EQ(hear_words(session, 500), "Follow me. ");
  EXPECT_FALSE(session.world().find("baker"));
  EXPECT_FALSE(session.world().find("key"));

  runtime::Session loaded = reload(session);
  expect_baker_at_the_mill(loaded);
  visit_room(loaded, "mill");
  step(loaded, 2);
  EXPECT_EQ(loaded.world().get<script::Script>(baker)->state["loaves"], Value{7});
  EXPECT_EQ(character::holder_of(loaded.world(), loaded.world().find("key")), baker);
}

TEST(CueSaves, ACharacterStillMovesIfThePlayerRunsAhead) {
  runtime::Session session = TestGame{village(moving_house, "", at_mill)}.begin();
  step(session, 1);
  expect_baker_at_the_mill(session);
}

TEST(CueSaves, ACharacterThatIsCutOffKeepsItsPlaceAndOneThatFinishedStartsAgain) {
  runtime::Session session = TestGame{village("say First.\nif yes, wave\notherwise say And second, slowly.")}.begin();
  EXPECT_EQ(hear_words(session, 90), "First. And ");
  visit_room(session, "mill");
  step(session, 3);
  EXPECT_TRUE(hud::hud_of(session.world())->notices.back().has_ended(session.world().tick()));
  visit_room(session, "main");
  EXPECT_EQ(hear_words(session, 300), "And second, slowly. ");
  visit_room(session, "mill");
  visit_room(session, "main");
  EXPECT_EQ(hear_words(session, 10), "First. ");
}

TEST(CueSaves, OneThatLeavesComesBackUnlessItIsForGood) {
  runtime::Session session =
      TestGame{village("if seen, leave for good\nset seen to yes\nrun to old well\nleave the scene")}.begin();
  step(session, 200);
  EXPECT_FALSE(session.world().find("baker"));
  visit_room(session, "main");
  const Entity baker = session.world().find("baker");
  ASSERT_TRUE(baker);
  EXPECT_CLOSE(session.world().transform(baker).position, Vec3(0, 0, 5), 0.01f);
  step(session, 1);
  EXPECT_FALSE(session.world().exists(baker));
}

TEST(CueSaves, GoOnExactlyFromAnyTick) {
  const TestGame game{village(R"(
    lock controls
    start theme hollow
    change camera to me
    when player's silence is above 1, mutter Well?
    meanwhile run to the old well
    say Off I [wave] go.
    turn around
    give key to player
    player: Thank you.
    wait 0.5)" + moving_house,
                              "", at_mill)};
  runtime::Session session = game.begin();
  const input::ControlBits interact = session.world().game().controls.bit("interact");
  std::string all;
  for (int round = 0; round < 70; ++round) {
    runtime::Session loaded = reload(session);
    input::Commands commands;
    commands.pressed = round > 45 ? interact : 0;
    for (const int ticks : {1, 16}) {
      const std::string words = hear_words(session, ticks, commands);
      ASSERT_EQ(hear_words(loaded, ticks, std::exchange(commands, {})), words);
      ASSERT_EQ(loaded.world().hash(), session.world().hash()) << "at tick " << session.world().tick();
      all += words;
    }
  }
  EXPECT_EQ(all, "Off I go. Well? Thank you. Follow me. ");
}

/// Saves after "two" in the second line of the part `talk`, edits the file, and hears the rest.
std::string words_after_edit(const std::string& edited) {
  const TestGame game{village("say a\n== talk ==\nsay one two three\nsay b\nsay one two three\nsay c")};
  runtime::Session session = game.begin();
  for (std::string heard; heard != "a one two three b one two " && session.world().tick() < 1000;)
    heard += hear_words(session, 1);
  const runtime::Save save = session.save();
  game.write({{"cues/baker.cue", edited}});
  runtime::Session resumed = runtime::Session::resume(game.open(), save).value();
  return hear_words(resumed, 600);
}

TEST(CueSaves, OutlastAnEditToTheFile) {
  EXPECT_EQ(
      words_after_edit("# New.\nsay x\nsay y\nsay a\n== talk ==\nsay one two three\nsay b\nSAY  one two three\nsay d"),
      "three d ");
  EXPECT_EQ(words_after_edit("say a\n== talk ==\nsay one two three\nsay b\nsay four five\nsay c"), "four five c ");
  EXPECT_EQ(words_after_edit("say a\n== talk ==\nsay b\nsay c"), "c ");
  EXPECT_EQ(words_after_edit("say a\n== talk ==\nsay all\nsay new"), "all new ");
  EXPECT_EQ(words_after_edit("say nothing\nsay alike"), "nothing alike ");
  EXPECT_EQ(words_after_edit(""), "");
}

TEST(CueSaves, OutlastTheLossOfAFileOrACharacter) {
  const TestGame game{village("read other", "", {{"cues/other.cue", "lock controls\nsay A long, long line."}})};
  runtime::Session session = game.begin();
  step(session, 5);
  const runtime::Save save = session.save();
  game.write({{"cues/baker.cue", "say Afresh."}});
  std::filesystem::remove(game.path() / "cues/other.cue");
  runtime::Session without_file = runtime::Session::resume(game.open(), save).value();
  EXPECT_EQ(hear_words(without_file, 20), "Afresh. ");
  EXPECT_FALSE(world::in_scene(without_file.world()));

  game.write({{"levels/main.toml", flat_level}, {"cues/other.cue", "lock controls\nsay A long, long line."}});
  runtime::Session without_baker = runtime::Session::resume(game.open(), save).value();
  EXPECT_EQ(hear_words(without_baker, 100), "");
  EXPECT_FALSE(world::in_scene(without_baker.world()));
}

TEST(CueSaves, AScriptCanHandACharacterAnotherFile) {
  EXPECT_EQ(play_village(village("say Never.", "", at_mill), R"(
    setup(function() game.read_cues("baker", "cues/at_mill.cue") end)
    wait_ticks(1)
    expect_equal(game.cue_line("baker"), { file = "at_mill", line = 1, text = "say here again." })
    wait_for_end()
    expect_equal(said(), "Here again."))"),
            "");
}

}  // namespace
}  // namespace gambol::test
