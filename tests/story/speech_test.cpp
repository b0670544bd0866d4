#include "gambol/hud/reading.hpp"
#include "gambol/hud/theme.hpp"
#include "gambol/render/frame.hpp"
#include "gambol/sound/soundscape.hpp"
#include "sound/wav_file.hpp"
#include "support.hpp"

namespace gambol::test {
namespace {

TEST(Speech, ComesWordByWordWithAVoiceAndASubtitle) {
  EXPECT_EQ(play_village(village("say Good morning to you.\nmutter Hm.", "speaker.label = 'Baker'"), R"(
    for count, text in ipairs({ "Good", "morning", "to", "you." }) do
      local word = wait_for("word", { entity = "baker" })
      local subtitle = game.notices("subtitle")[1]
      expect_equal({ word.text, subtitle.words, subtitle.speaker }, { text, count, "Baker" })
      expect_equal(#events("sound_played", { sound = "voice", entity = "baker" }), count)
    end
    expect_near(game.time_s, 0.8, 0.1)
    wait(1)
    expect_equal(#game.notices("subtitle"), 1)
    wait_for("word")
    wait_ticks(2)
    expect_equal({ #game.notices("subtitle"), game.notices("bubble")[1].over }, { 0, "baker" }))"),
            "");
}

TEST(Speech, KeepsAnAccentAndAnEmojiWholeAndStepsThroughJapanese) {
  const std::string family = "\U0001F468\u200D\U0001F469\u200D\U0001F467";
  runtime::Session emoji = TestGame{village("say Hi e\u0301 " + family)}.begin();
  EXPECT_EQ(hear_words(emoji, 120), "Hi e\u0301 " + family + " ");
  runtime::Session japanese = TestGame{village("say あいうえおかきくけこ。さしす")}.begin();
  EXPECT_EQ(hear_words(japanese, 300), "あ い う え お か き く け こ。 さ し す ");
}

TEST(Speech, MovesTheJawAndShutsItAfterwards) {
  runtime::Session session = TestGame{village("wait 0.5\nsay Aaah.")}.begin();
  const auto jaw_deg = [&] {
    const render::Frame frame = render::capture(session.world());
    const auto& model = *std::ranges::find(frame.models, session.world().find("baker"), &render::Frame::Model::entity);
    const anim::Skeleton& skeleton = model.def->asset->skeleton;
    const Mat4 on_head = glm::inverse(model.joint(skeleton.find("head"))) * model.joint(skeleton.find("jaw"));
    return to_degrees(std::atan2(on_head[1].z, on_head[1].y));
  };
  step(session, 30);
  EXPECT_NEAR(jaw_deg(), 0.0f, 0.01f);
  step(session, 9);
  EXPECT_NEAR(jaw_deg(), 14.0f, 0.5f);
  step(session, 20);
  EXPECT_NEAR(jaw_deg(), 0.0f, 0.01f);
}

TEST(Speech, IsHurriedByOnePressAndEndedByTheNext) {
  EXPECT_EQ(play_village(village("say This is a long line, with many words in it.\nsay Next."), R"(
    wait(0.3)
    press("interact")
    wait(0.3)
    expect_equal(said(), "This is a long line, with many words in it.")
    press("interact")
    expect_equal(events("word")[11].text, "Next."))"),
            "");
}

TEST(Speech, KeepsTimeWithARecordingAndStopsItWhenHurried) {
  const Files files{{"game.toml", "start_room = 'main'\nsounds.greeting.file = 'greeting.wav'"},
                    {"greeting.wav", WavFile::tone(300, 4).bytes()}};
  const TestGame game{village("say \"Well, well, well, well\" with voice Greeting", "", files)};
  EXPECT_EQ(game.play(village_lua + R"(
    wait_for("sound_played", { sound = "greeting", entity = "baker" }, 0.1)
    wait_for("word", { text = "well" })
    expect_near(game.time_s, 3.3, 0.1)
    wait_for_end()
    expect_near(game.time_s, 5.1, 0.1)
    expect_equal(#events("sound_played"), 1)
    expect_equal(#events("sound_stopped"), 0))"),
            "");
  EXPECT_EQ(game.play(R"(
    wait(0.5) press("interact") wait(0.2) press("interact")
    expect_event("sound_stopped", { sound = "greeting", entity = "baker" }))"),
            "");
}

TEST(Speech, IsTranslatedThroughTheTextTables) {
  const Files texts{
      {"text/en.toml", "baker.bye = 'Bye, {name}.'"},
      {"text/fr.toml", "[lines]\n'You owe {coins} coins.' = 'Vous me devez {coins} pièces.'\n'Helo.' = 'Salut.'"}};
  const TestGame game{
      village("set coins to 3\nsay You owe {coins} coins.\nset name to \"Bo\"\nsay baker.bye\nsay Hello.", "", texts)};
  EXPECT_THAT(game.warnings(),
              ElementsAre(AllOf(HasSubstr("text/fr.toml:3: "), HasSubstr("did you mean 'lines.Hello.'?")),
                          HasSubstr("cues/baker.cue:5: this line has no translation into 'fr'")));
  runtime::Session session = game.begin();
  EXPECT_EQ(hear_words(session, 20), "You owe ");
  const hud::Notice subtitle = hud::hud_of(session.world())->notices.at(0);
  EXPECT_EQ(hud::def_of<hud::Text>(session.world().game()).translate_to_words(subtitle.text, "fr"),
            "Vous me devez 3 pièces.");
  EXPECT_EQ(subtitle.progress, 0.5f);
  EXPECT_EQ(hear_words(session, 400), "3 coins. Bye, Bo. Hello. ");
}

TEST(Speech, LeavesALongHintUpForLonger) {
  const auto is_up_after_8_s = [](const std::string& words) {
    return play_village(village("show hint " + words), "wait(8) expect_equal(#game.notices('hint'), 1)").empty();
  };
  EXPECT_FALSE(is_up_after_8_s("Go north."));
  EXPECT_TRUE(is_up_after_8_s("Go north past the mill, take the second lane on the left, and ask for me at the door."));
}

TEST(Speech, FiresACueOnTheWordThatItHangsOn) {
  EXPECT_EQ(play_village(village("say [signal a] One two [signal b] [if no, signal c] three [wave]."), R"(
    wait_for("a", {}, 0.05)
    wait_for("word", { text = "two" })
    expect_equal(#events("b"), 0)
    wait_for("b", {}, 0.01)
    wait_for("word", { text = "three." })
    wait_for("action_began", { action = "wave" }, 0.01)
    expect_equal({ said(), #events("c") }, { "One two three.", 0 }))"),
            "");
}

}  // namespace
}  // namespace gambol::test
