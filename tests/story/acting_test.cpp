#include <fmt/format.h>

#include "gambol/render/frame.hpp"
#include "support.hpp"

namespace gambol::test {
namespace {

/// The player speaks with a control of its own, and can drop and offer things.
Files stage_set(const std::string& cues, const std::string& entries = "") {
  return village(cues, entries,
                 {{"game.toml", R"(start_room = "main"
                    controls.bindings = { speak = ["q"], drop = ["g"], offer = ["f"] }
                    story = { speak_control = "speak", hurry_control = "" })"},
                  {"prefabs/player.toml", R"(inherits = "player"
                    actions.sit = { control = "crouch" }
                    actions.offer = { control = "offer", duration_s = 20 }
                    actions.drop = { control = "drop" })"}});
}

const std::string speaking_lua = R"(
  local function speak(words, gap_s)
    for _ = 1, words do press("speak") wait(gap_s) end
  end
)";

std::string play_scene(const std::string& cues, const std::string& lua, const std::string& entries = "") {
  return play_village(stage_set(cues, entries), speaking_lua + lua);
}

TEST(Delivery, TakesOnePressForEachWordAndLeavesThePlayerFree) {
  EXPECT_EQ(play_scene("Player: I have to go.\nPlayer: Now.\nsay Go, then.", R"(
    wait(20)
    expect_equal({ said(), game.notices("prompt")[1].text.key }, { "", "story.speak" })
    hold("forward")
    speak(2, 0.5)
    expect_equal({ said(), game.notices("subtitle")[1].words }, { "I have", 2 })
    expect_above(game.player.position.z, 1)
    release("forward")
    save_game()
    speak(1, 0.1)
    load_game()
    press("speak")
    expect_equal(events("word")[4].text, "to")
    speak(2, 0)
    expect_equal(said("player"), "I have to to go. Now.")
    wait_for("word", { entity = "baker" })
    expect_equal(#game.notices("subtitle"), 2))"),
            "");
}

TEST(Delivery, GoesOnWhileTheControlIsHeld) {
  EXPECT_EQ(play_scene("Player: One two three four five six seven eight.", R"(
    hold("speak") wait(0.3)
    expect_equal(said(), "One")
    wait(0.5) release("speak") wait(3)
    expect_equal(said(), "One two three")
    hold("speak")
    wait_for_end()
    expect_equal(#events("word"), 8))"),
            "");
}

TEST(Delivery, CanBePromptedSpokenOverAndCutShort) {
  const std::string scene = R"(
    when the player's silence is above 3, say Go on.
    Player: I only [say Yes?] meant [cut in] to help.
    say Enough.
    == later ==
    wait 9)";
  EXPECT_EQ(play_scene(scene, R"(
    speak(1, 5) speak(4, 0.2) wait_for_end()
    expect_equal(said(), "I Go on. only Yes? meant Enough."))"),
            "");
  EXPECT_EQ(play_scene(scene, R"(
    speak(5, 0.2) wait_for_end()
    expect_equal(said(), "I only Yes? meant Enough."))"),
            "");
}

TEST(Delivery, CanCutAnotherOffWhereTheFileAllowsIt) {
  const std::string scene =
      "say You never [player may cut in] once asked me.\nPlayer: Stop.\nif player has cut in, say Rude.";
  EXPECT_EQ(play_scene(scene, R"(
    press("speak")
    wait_for("word", { text = "once" })
    press("speak") wait_for_end()
    expect_equal(said(), "You never once Stop. Rude."))"),
            "");
  EXPECT_EQ(play_scene(scene, R"(
    wait(4) press("speak") wait_for_end()
    expect_equal(said(), "You never once asked me. Stop."))"),
            "");
}

TEST(Delivery, ShowsWhenAPressWouldSpeakOrCutIn) {
  EXPECT_EQ(play_scene("say Now, [player may cut in] as I was saying to the miller.\nPlayer: Not now.\nwait 9", R"(
    local function prompt()
      wait(0.3)
      return (game.notices("prompt")[1] or { text = {} }).text.key
    end
    expect_equal(prompt(), "story.cut_in")
    press("speak")
    expect_equal(prompt(), "story.speak")
    press("speak")
    expect_equal(prompt(), nil))"),
            "");
}

TEST(Delivery, LeavesALineThatIsCutOffUpToBeRead) {
  EXPECT_EQ(play_scene("Player: I only [cut in] meant to.\nwait 9", R"(
    speak(2, 0.1) wait(0.6)
    expect_equal(game.notices("subtitle")[1].words, 2)
    wait(1)
    expect_equal(#game.notices("subtitle"), 0))"),
            "");
}

TEST(Delivery, IsNotPromptedForASilenceThatWasNotThePlayers) {
  EXPECT_EQ(play_scene("wait 5\nwhen the player's silence is above 3, say Well?\nPlayer: Yes.", R"(
    wait_for("word")
    expect_near(game.time_s, 8, 0.1))"),
            "");
}

TEST(Delivery, TurnsHeadsToTheSpeakerButLeavesABackTurned) {
  // The baker faces away from the player, and the miller stands side on to the baker.
  const std::string miller = "[[prop]]\nname = 'miller'\nprefab = 'npc'\nposition = [2, 0, 5]";
  runtime::Session session = TestGame{stage_set("wait 1\nsay Good morning to you.\nwait 9", miller)}.begin();
  const auto head_deg = [&](const char* name) {
    const render::Frame frame = render::capture(session.world());
    const auto& model = *std::ranges::find(frame.models, session.world().find(name), &render::Frame::Model::entity);
    return to_degrees(yaw_of(Vec3{model.joint(model.def->asset->skeleton.find("head"))[2]}));
  };
  step(session, 50);
  EXPECT_NEAR(head_deg("miller"), 0.0f, 6.0f);
  step(session, 70);
  EXPECT_LT(head_deg("miller"), -60.0f);
  EXPECT_NEAR(head_deg("baker"), 0.0f, 6.0f);
  step(session, 240);
  EXPECT_NEAR(head_deg("miller"), 0.0f, 6.0f);
}

TEST(Performance, IsMeasuredInTimeAndSpace) {
  EXPECT_EQ(play_scene("Player: One two three.\nPlayer: Four five.\nwait 9", R"(
    wait(2)
    press("speak") wait_ticks(29) press("speak") wait_ticks(89) press("speak")
    local first = game.performance("baker")
    expect_equal({ first.hesitation, first.pace, first.pause, first.distance, first.approach }, { 2, 1, 1.5, 5, 0 })
    wait(1)
    walk_to(vec(0, 0, 2), { within_m = 0.02 })
    press("speak") wait_ticks(14) press("speak") wait(2)
    local second = game.performance("baker")
    expect_equal({ second.pace, second.pause, second.longest_pause, second.silence }, { 4, 0.25, 1.5, 2 })
    expect_near(second.overall_pace, 3 / 2.25, 1e-6)
    expect_near(second.approach, 2, 0.05)
    walk_to(vec(0, 0, -1), { within_m = 0.02 })
    expect_near(game.performance("baker").retreat, 1, 0.05)
    expect_equal(game.performance("baker").approach, 0))"),
            "");
}

TEST(Performance, ChangesTheReplyAndNotThePlayersWords) {
  const std::string scene = R"(
    Player: Here I am.
    if player's pace is above 3, say Quick.
    if player's distance is below 3, say Near.
    if player is not facing me, say Turned.
    if player is sitting, say Seated.
    if player is sitting on the stool, say There.
    if player is sitting on the throne, say Treason.
    if player is holding the key, say Holding.
    if player is offering the key, say Offering.
    if player has put down the key, say Down.
    if player has offered the key, say Offered.)";
  const std::string entries = R"(interactable.does = "trade"
    [[prop]]
    prefab = "key"
    position = [0, 0, 0.7]
    [[prop]]
    prefab = "chair"
    name = "stool"
    position = [2, 0, -2]
    [[prop]]
    prefab = "chair"
    name = "throne"
    position = [-9, 0, 9])";
  const std::string take = "wait(0.2) press('interact') wait_for('picked_up') wait(1) ";
  const auto manners = std::to_array<std::pair<std::string, const char*>>({
      {"speak(3, 0.5)", ""},
      {"speak(3, 0.1)", "Quick."},
      {"walk_to(vec(0, 0, 3)) speak(3, 0.5)", "Near."},
      {"walk_to(vec(0, 0, -1)) speak(3, 0.5)", "Turned."},
      {"press('crouch') wait_for('sat') speak(3, 0.5)", "Seated. There."},
      {take + "walk_to(vec(0, 0, 3)) press('offer') wait_for('offered') speak(3, 0.5)",
       "Near. Holding. Offering. Offered."},
      {take + "speak(3, 0.5)", "Holding."},
      {take + "press('drop') wait(2) speak(3, 0.5)", "Down."},
      {take + "walk_to(vec(0, 0, 4)) press('interact') wait_for('handed_over') wait(1) speak(3, 0.5)",
       "Near. Offered."},
  });
  for (const auto& [manner, reply] : manners) {
    const std::string lua = fmt::format(
        "{} wait_for_end() expect_equal({{ said('player'), said('baker') }}, {{ 'Here I am.', '{}' }})", manner, reply);
    EXPECT_EQ(play_scene(scene, lua, entries), "") << manner;
  }
}

}  // namespace
}  // namespace gambol::test
