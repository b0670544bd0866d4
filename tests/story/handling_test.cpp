#include "support.hpp"

namespace gambol::test {
namespace {

const std::string snug = R"(
  [[box]]
  name = "table"
  position = [-2, 0, 5]
  size_m = [1, 0.75, 0.8]
  [[prop]]
  prefab = "glass"
  name = "glass"
  position = [-1.7, 0.75, 5]
  [[prop]]
  prefab = "glass"
  name = "book"
  position = [-2, 0.75, 4.75]
  grip.rim_m = 0
  [[prop]]
  prefab = "chair"
  name = "chair"
  position = [2, 0, 7]
  [[prop]]
  prefab = "knob_door"
  name = "door"
  position = [5, 0, 2]
)";

std::string play_in_snug(const std::string& cues, const std::string& lua) {
  return play_village(village(cues, snug), lua);
}

TEST(HandlingCommands, SitDrinkStandAndPutDown) {
  EXPECT_EQ(play_in_snug("pick up the glass\nsit on the chair\ndrink\nstand up\nput the glass on the table\n"
                         "pick up the glass\nwalk to the old well\nput down the glass",
                         R"(
    wait_for("drank", { entity = "baker" })
    expect_equal(game.seat_of("baker"), game.find("chair"))
    wait_for("stood")
    wait_for("dropped")
    expect_near(game.position_of("glass").y, 0.75, 0.01)
    wait_for_end()
    expect_near(game.position_of("glass"), vec(4, 0, 5), 0.5)
    expect_no_failure())"),
            "");
}

TEST(HandlingCommands, LeaveACameraOnASitterAndNotOnTheirFeet) {
  const std::string camera = "[[marker]]\nname = 'side'\nposition = [5, 1.1, 7]\nfixed_camera.target = 'baker'";
  EXPECT_EQ(play_village(village("cut to the side\nsit down\nwait 9", snug + camera), R"(
    wait_for("sat") wait(2)
    expect_near(game.camera().forward, vec(-1, 0, 0), 0.03))"),
            "");
}

TEST(HandlingCommands, GiveUpWhatTheyLackTheThingFor) {
  EXPECT_EQ(play_in_snug("put down the book\npick up the book\ndrink", R"(
    wait_for_end()
    local failed = events("cue_failed")
    expect_equal({ #failed, failed[1].reason, #events("drank") }, { 2, "it is not carrying 'book'", 0 }))"),
            "");
}

TEST(HandlingCommands, OfferWhatThePlayerMayTakeOrLeave) {
  const std::string scene =
      "pick up the glass\noffer the glass to the player\nif the player has the glass, say Cheers.";
  EXPECT_EQ(play_in_snug(scene, R"(
    wait_for("offered") press("interact") wait_for_end()
    expect_equal(said(), "Cheers."))"),
            "");
  EXPECT_EQ(play_in_snug(scene, R"(
    wait_for("offered") wait_for_end()
    expect_equal({ said(), game.find_item("baker", "glass") }, { "", game.find("glass") })
    expect_no_failure())"),
            "");
}

TEST(HandlingCommands, KeepTheirHeadUpAsTheyHandSomethingOver) {
  EXPECT_EQ(play_in_snug("pick up the glass\nlook at the player\noffer the glass to the player", R"(
    wait_for("offered") wait(0.5)
    local eye_above_head = game.joint_position("baker", "left_eye") - game.joint_position("baker", "head")
    expect_below(eye_above_head:horizontal():length(), 0.04))"),
            "");
}

TEST(HandlingCommands, OpenAndShutADoorOnlyIfItNeedsIt) {
  EXPECT_EQ(play_in_snug("shut the door\nopen the door\nopen the door\nshut the door", R"(
    wait_for_end()
    local swings = events("switched", { entity = "door" })
    expect_equal({ #swings, swings[1].on, swings[2].on }, { 2, true, false })
    expect_no_failure())"),
            "");
}

TEST(HandlingCommands, HoldShouldersForATimeOrUntilLetGo) {
  EXPECT_EQ(play_in_snug("hold the player by the shoulders for 2 seconds\nwait 1\n"
                         "meanwhile hold the player by the shoulders\nwait 6\nlet go\nwait 9",
                         R"(
    for _, seconds in ipairs({ 2, 5 }) do
      wait_for("shoulders_held", { entity = "baker", target = "player" })
      local began_s = game.time_s
      wait_for("shoulders_released")
      expect_near(game.time_s - began_s, seconds, 0.3)
    end)"),
            "");
}

TEST(HandlingCommands, StopBesideAMarkThatThePlayerIsStandingOn) {
  EXPECT_EQ(play_in_snug("walk to the spawn", R"(
    wait_for_end()
    expect_below(game.position_of("baker"):distance(game.player.position), 0.9)
    expect_below(game.time_s, 4)
    expect_no_failure())"),
            "");
}

}  // namespace
}  // namespace gambol::test
