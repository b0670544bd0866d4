#include <fmt/format.h>

#include "support.hpp"

namespace gambol::test {
namespace {

std::string words_spoken_from(const std::string& cues, int ticks = 900) {
  runtime::Session session = TestGame{village(cues, "speaker.words_per_s = 20")}.begin();
  return hear_words(session, ticks);
}

std::vector<std::string> cue_errors(const std::string& cues, const std::string& entries = "", Files files = {}) {
  return TestGame{village(cues, entries, std::move(files))}.errors();
}

TEST(CueFiles, ReadTheSameHoweverTheyAreTyped) {
  const std::string plain =
      "say \"It's me.\"\nwalk to old_well\nset times_met to 2\nif times_met is 2, skip to the_end\nsay No.\n"
      "== the_end ==\nturn left\nwait 1.5 seconds\nsay Bye.\n";
  const std::string untidy =
      "\ufeff# A note.\r\n\r\n  SAY   \u201cIt\u2019s   me.\u201d  # Another.\r\n\tWalk To the Old Well.\r\n"
      "Set Times Met to two\r\n\r\nIF times\u00a0met IS 2.0 THEN Skip to The End\r\nSay: No.\r\n==The End==\r\n"
      "Turn left.\r\nwait for 1.5s\r\nsay 'Bye.'";
  runtime::Session one = TestGame{village(plain)}.begin();
  runtime::Session other = TestGame{village(untidy)}.begin();
  std::string all;
  for (int tick = 0; tick < 600; ++tick) {
    const std::string words = hear_words(one, 1);
    ASSERT_EQ(hear_words(other, 1), words) << tick;
    all += words;
  }
  EXPECT_EQ(all, "It's me. Bye. ");
  EXPECT_EQ(one.world().transform(one.world().find("baker")), other.world().transform(other.world().find("baker")));
}

TEST(CueFiles, KeepWhatIsSpokenAsText) {
  EXPECT_EQ(words_spoken_from("say We're #1, if you walk to it. # Not this."), "We're #1, if you walk to it. ");
  EXPECT_EQ(words_spoken_from("say \"A # and [[b]] with voice\""), "A # and [b] with voice ");
  EXPECT_EQ(words_spoken_from("say \"Yes\" or \"No\"\rsay \"I said \"no\" once\""),
            "\"Yes\" or \"No\" I said \"no\" once ");
  EXPECT_EQ(words_spoken_from("set ÉTÉ to 3\nif été is 3, say {été} and {{x}}"), "3 and {x} ");
}

TEST(CueFiles, BranchOnValues) {
  std::string cues = "set coins to 3\nadd 2 to coins\ntake 1 from coins\nset mood to Sad\nset met to yes\n";
  for (const char* question : {"met", "met is yes", "coins is 4", "coins are at least 4", "coins is at most 4",
                               "coins is more than 3.5", "mood is \"sad\"", "unset is no", "unset is below 1",
                               "not unset", "unset or met and coins", "player has no key"})
    cues += fmt::format("unless {0}, say Not {0}?\n", question);
  for (const char* question : {"unset", "met is not yes", "coins is above 4", "coins is less than 4", "mood is glad",
                               "mood is above 0", "met and unset", "the player has a key", "me is doing wave"})
    cues += fmt::format("if {0}, say {0}?\n", question);
  EXPECT_EQ(words_spoken_from(cues + "if met, say Right."), "Right. ");
}

TEST(CueFiles, TakeOneBranchOfAChain) {
  EXPECT_EQ(words_spoken_from(R"(
    == again ==
    add 1 to round
    if round is 1, say one
    otherwise if round is below 3, say two
    otherwise say many
    unless round is 3, go back to again
    stop reading
    say never)"),
            "one two many ");
}

TEST(CueFiles, CannotHangTheGameWithALoop) {
  const Files other{{"cues/other.cue", "read baker"}};
  for (const char* loop : {"== top ==\nadd 1 to turns\ngo back to top", "add 1 to turns\nread other",
                           "== top ==\nadd 1 to turns\nmeanwhile wait 9\nmeanwhile say a\nwait 0\nskip to top"}) {
    EXPECT_EQ(play_village(village(loop, "", other), "wait_ticks(100) expect_equal(game.state.turns, 100)"), "")
        << loop;
  }
}

TEST(CueCheck, NamesTheLineAndSuggestsWhatWasMeant) {
  const std::string entries = R"(
    [[marker]]
    name = "tower"
    fixed_camera = true
    [[prop]]
    name = "lever"
    prefab = "lever"
    position = [9, 1, 0])";
  const Files files{{"prefabs/player.toml", "inherits = 'player'\nactions.crouch.locked = true"},
                    {"cues/notes.cue.txt", ""}};
  const auto slips = std::to_array<std::pair<const char*, const char*>>({
      {"wlak to old well", "'wlak to old well' is not a command; did you mean 'walk to'?"},
      {"walk old well", "'walk old well' is not a command; write it as 'walk to PLACE'"},
      {"Hello, you.", "to have these words spoken, put 'say' before them"},
      {"wait for plyer", "did you mean 'wait for player'?"},
      {"wait for player to tlak", "did you mean 'wait for player to talk'?"},
      {"walk to old wel", "nothing in room 'main' is named 'old_wel'; did you mean 'old_well'?"},
      {"walk to bench", "it is in another room"},
      {"Bakr: Hello", "did you mean 'baker'?"},
      {"set my room to mil", "no room named 'mil'; did you mean 'mill'?"},
      {"set my rom to mill", "did you mean 'set my room to'?"},
      {"set my spawn point to old wel", "did you mean 'old_well'?"},
      {"set my next cue file to bakr", "no cue file named 'bakr'; did you mean 'baker'?"},
      {"read notes", "rename cues/notes.cue.txt so that it ends in .cue"},
      {"skip to strat", "no part of this file named 'strat'; did you mean 'start'?"},
      {"do wvae", "no action named 'wvae'; did you mean 'wave'?"},
      {"do crouch", "'npc' has no action named 'crouch'"},
      {"unlock cruch", "did you mean 'crouch'?"},
      {"play sound pikup", "no sound named 'pikup'; did you mean 'pickup'?"},
      {"say Hi. with voice pikup", "did you mean 'pickup'?"},
      {"start theme", "'npc' has no theme"},
      {"change camera to towr", "did you mean 'tower'?"},
      {"cut to old well", "'old_well' has no camera"},
      {"give kye to player", "no item named 'kye'; did you mean 'key'?"},
      {"wait until levr is on", "did you mean 'lever'?"},
      {"switch on tower", "'tower' is never on or off"},
      {"animate bow", "has no message named 'bow'"},
      {"tower, walk to lever", "cannot move"},
      {"otherwise wave", "there is no 'if' on the line before"},
      {"wait 1,5", "'1,5' is not a time"},
      {"wait -1", "too short"},
      {"add nan to x", "'nan' is not a number"},
      {"set x to 1,5", "'1,5' is not a number"},
      {"if x is abve 3, wave", "'abve 3' is not one value"},
      {"if x > 3, wave", "compare with 'is', 'is above' or 'is below'"},
      {"if x wave", "nothing marks where the question ends"},
      {"if x and, wave", "a question is missing"},
      {"if x,", "there is nothing to do on this line"},
      {"if player's pase is above 1, wave", "did you mean 'pace'?"},
      {"say \"Hello", "a quotation mark is never closed"},
      {"say It\x92s me", "'It\ufffds' has a letter that is not in UTF-8; save the file again, as UTF-8"},
      {"say Hello [wvae] you", "did you mean 'wave'?"},
      {"say Hello [walk to old wel]", "did you mean 'old_well'?"},
      {"say Press {control:jmup}", "did you mean 'jump'?"},
      {"say story.tlak", "did you mean 'story.talk'?"},
      {"== Start ==", "another part is already named 'start'"},
      {"player, leave the scene", "one character cannot do this for another"},
  });
  std::string cues = "# A note.\r\n== start ==\r\n";
  for (const auto& [line, message] : slips) cues += fmt::format("{}\r\n\r\n", line);
  const std::vector<std::string> errors = cue_errors(cues, entries, files);
  EXPECT_EQ(errors.size(), slips.size());
  for (int line = 1; const auto& [text, message] : slips) {
    const std::string start = fmt::format("cues/baker.cue:{}: ", line += 2);
    EXPECT_THAT(errors, ::testing::Contains(AllOf(::testing::StartsWith(start), HasSubstr(message)))) << text;
  }
}

TEST(CueCheck, ReportsEveryLineAtOnceAndFilesThatNobodyReads) {
  EXPECT_EQ(cue_errors("wlak\nwalk to nowhere\nread nothing\nsya hi", "", {{"cues/spare.cue", "walk to bnch"}}).size(),
            5U);
  EXPECT_THAT(cue_errors("", "cues.theme = 'meadw'\nspeaker = { voice = 'vioce', mouth = 'jwa' }"),
              ::testing::UnorderedElementsAre(HasSubstr("'meadow'?"), HasSubstr("'voice'?"), HasSubstr("'jaw'?")));
  EXPECT_THAT(cue_errors("", "[[prop]]\nprefab = 'npc'\ncues.file = 'cues/bakr.cue'"),
              ElementsAre(AllOf(HasSubstr("levels/main.toml:"), HasSubstr("did you mean 'baker'?"))));
}

TEST(CueCheck, FollowsACharacterIntoItsNextRoom) {
  const std::string moves = "set room to mill\nset spawn point to bench\nset next file to later\nleave the scene";
  EXPECT_THAT(cue_errors(moves, "", {{"cues/later.cue", "walk to bench"}}), IsEmpty());
  EXPECT_THAT(cue_errors(moves, "", {{"cues/later.cue", "walk to old well"}}),
              ElementsAre(HasSubstr("cues/later.cue:1: nothing in room 'mill' is named 'old_well'")));
  EXPECT_THAT(cue_errors("\nset my room to mill"),
              ElementsAre(HasSubstr(":2: nothing says where in that room to stand")));
  // It cannot know that the first part is never read in the mill, so it allows it.
  EXPECT_THAT(cue_errors("if moved, skip to later\nwalk to old well\nset moved to yes\nset room to mill\n"
                         "set spawn point to bench\nleave the scene\n== later ==\nwalk to bench"),
              IsEmpty());
  EXPECT_THAT(cue_errors("face the cat", "", {{"game.toml", "start_room = 'main'\nstory.spawned = ['cat']"}}),
              IsEmpty());
}

TEST(CueCheck, WarnsOfAValueOrSignalThatLooksMisspelt) {
  const TestGame game{
      village("set coins to 1\nif cions, signal bell\nwait for signal bel\nset rom to mill\n"
              "wait for signal jumped\nif from script, wave",
              "", {{"scripts/any.lua", "-- Sets game.state.from_script."}})};
  EXPECT_THAT(game.warnings(),
              ElementsAre("cues/baker.cue:2: nothing sets the value 'cions'; did you mean 'coins'?",
                          "cues/baker.cue:4: nothing reads the value 'rom'; did you mean 'set my room to'?",
                          "cues/baker.cue:3: nothing sends the signal 'bel'; did you mean 'bell'?"));
}

TEST(CueCheck, TakesALongLineInItsStride) {
  std::string line = "give";
  for (int word = 0; word < 1000; ++word) line += " to";
  EXPECT_THAT(cue_errors(line), Not(IsEmpty()));
  EXPECT_THAT(cue_errors("say " + std::string(5000, 'a')), ElementsAre(HasSubstr("make it several lines")));
}

}  // namespace
}  // namespace gambol::test
