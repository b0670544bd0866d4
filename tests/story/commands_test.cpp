#include "gambol/story/commands.hpp"

#include "gambol/sound/soundscape.hpp"
#include "gambol/world/controls.hpp"
#include "support.hpp"

namespace gambol::test {
namespace {

TEST(CueCommands, WalkRoundAWallTurnAndWait) {
  const std::string wall = "[[box]]\nposition = [2, 0, 5]\nsize_m = [0.5, 2, 3]";
  EXPECT_EQ(play_village(village(R"(
    walk to the old well
    signal there
    turn to player
    signal facing
    wait 0.1
    turn right 270 degrees
    signal turned
    wait 2 seconds
    signal rested
    run to player)",
                                 wall),
                         R"(
    local baker = game.find("baker")
    wait_for("there")
    expect_near(baker.position, vec(4, 0, 5), 0.11)
    wait(0.2)
    local spot = baker.position
    wait_for("facing")
    local to_player = (-baker.position):normalized()
    expect_near(baker.forward, to_player, 0.02)
    wait_for("turned")
    local turned = game.tick
    expect_near(baker.forward, vec(to_player.z, 0, -to_player.x), 0.04)
    expect_near(baker.position, spot, 0.001)
    wait_for("rested")
    expect_equal(game.tick - turned, 120)
    wait_until(function() return baker.mover.velocity_mps:length() > 3 end)
    wait_for_end()
    expect_near(baker.position:length(), 1.2, 0.5)
    expect_no_failure())"),
            "");
}

TEST(CueCommands, GiveUpALineThatCannotBeDoneAndGoOn) {
  const std::string entries = R"(
    [[marker]]
    name = "moon"
    position = [0, 30, 9]
    [[marker]]
    name = "cat")";
  EXPECT_EQ(play_village(village("walk to the moon\nface the cat\nsay Oh well.", entries), R"(
    setup(function() game.destroy("cat") end)
    wait_for_end()
    expect_equal(events("cue_failed")[1].reason, "there is no way to 'moon'")
    expect_equal(events("cue_failed")[2].reason, "nothing in room 'main' is named 'cat'")
    expect_equal(said(), "Oh well."))"),
            "");
}

TEST(CueCommands, WaitForThePlayerAndGiveBackTheControlsToDoSo) {
  EXPECT_EQ(play_village(village(R"(
    lock the controls
    wait 1
    wait for the player
    signal near
    wait for player to talk
    signal talked
    wait for player at the old well
    signal at well
    wait for player to crouch
    signal low
    wait for player to leave)",
                                 "",
                                 {{"prefabs/player.toml",
                                   "inherits = 'player'\nactions.crouch = { control = 'crouch', mode = 'hold' }"}}),
                         R"(
    hold("forward")
    wait(0.9)
    expect_below(game.player.position.z, 0.05)
    wait_for("near")
    expect_near(game.player.position.z, 2, 0.05)
    wait(0.6)
    release("forward")
    wait(1)
    expect_equal(game.notices("prompt")[1].text.key, "story.talk")
    expect_equal(#events("talked"), 0)
    press("interact")
    expect_event("talked")
    walk_to("old_well")
    expect_event("at_well")
    expect_equal(#events("low"), 0)
    press("crouch") wait_ticks(2)
    expect_event("low")
    expect(game.cue_line("baker").line)
    walk_to(vec(7, 0, 5))
    expect_equal(game.cue_line("baker").line, nil))"),
            "");
}

TEST(CueCommands, LetTwoCharactersTakeTurns) {
  const std::string miller =
      "[[prop]]\nname = 'Old Miller'\nprefab = 'npc'\nposition = [-2, 0, 5]\ncues.file = 'miller'";
  // The signal comes while the miller is still busy, and is not lost.
  EXPECT_EQ(
      play_village(village("signal ready\nwait for signal done\nOld Miller: Two.\nOld Miller, wave at me\nsay Three.",
                           miller, {{"cues/miller.cue", "wait 1\nwait for signal ready\nsay One.\nsignal done"}}),
                   R"(
    wait_for_end()
    expect_equal(said(), "One. Two. Three.")
    expect_equal(said("baker"), "Three.")
    expect_event("action_ended", { entity = "Old Miller", action = "wave", reason = "finished" }))"),
      "");
}

TEST(CueCommands, UseGiveUnlockAndAskAboutThem) {
  const std::string entries = R"(
    [[prop]]
    name = "lever"
    prefab = "lever"
    position = [-3, 1.1, 4]
    [[prop]]
    name = "lamp"
    prefab = "lamp"
    position = [-9, 2, 4])";
  const Files files{
      {"prefabs/player.toml", "inherits = 'player'\nactions.crouch = { control = 'crouch', locked = true }"}};
  EXPECT_EQ(play_village(village(R"(
    if crouch is unlocked, say Early.
    use the lever
    wait until the lever is on
    switch on the lamp
    give a key to the player
    unlock crouch
    meanwhile point at the lamp
    if player has a key and crouch is unlocked and lamp is not off, say Yours.
    make a checkpoint)",
                                 entries, files),
                         R"(
    press("crouch")
    expect(not game.is_doing("player", "crouch"))
    wait_for("word")
    expect(game.is_doing("baker", "point"))
    wait_for("checkpoint_reached")
    expect_equal(said(), "Yours.")
    expect_event("interacted", { entity = "baker", target = "lever" })
    expect_event("handed_over", { entity = "baker", target = "player" })
    press("crouch")
    expect(game.is_doing("player", "crouch"))
    expect_no_failure())"),
            "");
}

TEST(CueCommands, ChangeTheCameraAndLeaveNothingHeldAtTheEnd) {
  const std::string tower = "[[marker]]\nname = 'tower'\nposition = [0, 6, -6]\nfixed_camera.target = 'player'";
  EXPECT_EQ(
      play_village(village("lock controls\nwait 1\nchange camera to me\nwait 2\ncut to the tower\nwait 1", tower), R"(
    wait(1.2)
    expect_equal({ game.camera().entity, game.camera().rig, game.camera().blending }, { "baker", "two_shot_camera", true })
    wait_for("camera_changed", { entity = "tower" })
    expect_near(game.camera().position, vec(0, 6, -6), 0.01)
    expect(game.in_scene())
    wait_for_end()
    expect(not game.in_scene())
    expect_equal(game.camera().entity, "player"))"),
      "");
}

TEST(CueCommands, PlayAThemeOnlyWhileItsCharacterIsHere) {
  const TestGame game{
      village("start my theme\nlock controls\nwait 1\nstop my theme\nwait 1\nstart theme hearth\nwait 99",
              "cues.theme = 'hollow'")};
  runtime::Session session = game.begin();
  const auto music_after = [&](int ticks) {
    step(session, ticks);
    sound::Soundscape soundscape;
    soundscape.hear(session.world());
    for (const auto& [name, sound] : sound::sounds_of(session.world().game())) {
      if (&sound == soundscape.music()) return name;
    }
    return std::string{};
  };
  EXPECT_EQ(music_after(30), "hollow");
  EXPECT_EQ(music_after(60), "meadow");
  EXPECT_EQ(music_after(60), "hearth");
  visit_room(session, "mill");
  EXPECT_EQ(music_after(1), "meadow");
  EXPECT_FALSE(world::in_scene(session.world()));
  visit_room(session, "main");
  EXPECT_EQ(music_after(1), "hearth");
  session.world().destroy(session.world().find("baker"));
  EXPECT_EQ(music_after(1), "meadow");
  EXPECT_FALSE(world::in_scene(session.world()));
}

const Files ringing_game{{"game.toml", R"(start_room = "main"
    [story.commands.ring]
    form = ["ring {bell:thing}", "ring {bell:thing} {times:number} times"]
    file = "ring.lua"
    [story.commands.blow_up]
    file = "blow_up.lua")"},
                         {"ring.lua", R"(return {
      on_update = function(_, run)
        if game.tick % 30 ~= 0 then return end
        run.bell:send("rung")
        run.times = (run.times or 1) - 1
        return run.times == 0
      end,
      on_end = function(_, _, reason) game.state.reason = reason end })"},
                         {"blow_up.lua", "return { on_begin = function(self) self:destroy() end }"}};

TEST(GameCommands, AreWrittenInLuaAndCarryOnFromASave) {
  EXPECT_EQ(
      play_village(village("Ring the Old Well 3 times\nring me\nsay Done.\nblow up\nsay Never.", "", ringing_game), R"(
    wait_for("rung", { target = "old_well" })
    save_game()
    load_game()
    wait_for("destroyed", { name = "baker" })
    wait(1)
    expect_equal(#events("rung", { target = "old_well" }), 3)
    expect_equal(#events("rung"), 4)
    expect_equal({ said(), game.state.reason }, { "Done.", "finished" }))"),
      "");
}

TEST(GameCommands, AreCheckedLikeAnyOther) {
  EXPECT_THAT(
      TestGame{village("rnig me\nring old wel\nring me some times", "", ringing_game)}.errors(),
      ElementsAre(HasSubstr(":1: 'rnig me' is not a command; did you mean 'ring'?"),
                  HasSubstr(":3: 'some' is not a number"), HasSubstr(":2: nothing in room 'main' is named 'old_wel'")));
  const Files wrong{
      {"game.toml", "start_room = 'main'\n[story.commands.ring]\nform = 'ring {n:numbr}'\nfile = 'rnig.lua'"},
      {"ring.lua", "return {}"}};
  EXPECT_THAT(TestGame{village("", "", wrong)}.errors(),
              ElementsAre("game.toml:3: no kind of blank is named 'numbr'; did you mean 'number'?",
                          "game.toml:4: there is no file 'rnig.lua'; did you mean 'ring.lua'?"));
}

TEST(GameCommands, QuestionsAndMeasuresCanComeFromCpp) {
  world::Registry registry = runtime::standard_registry();
  registry.add_extension(story::Command{"win", {"win the game"}, story::runs_at_once([](story::CueContext& context) {
                                          context.world.finish(world::Outcome::Won);
                                          return Result<>{};
                                        })});
  registry.add_extension(
      story::Question{{"{thing} is ahead"}, [](const story::CueContext& context) {
                        return context.world.transform(context.argument<Entity>("thing")).position.z > 1;
                      }});
  registry.add_extension(story::Measure{"age", [](const world::World& world, Entity) { return world.tick() / 60.0; }});
  const TestGame game{
      village("wait until player's age is 1\nif old well is ahead and player is not ahead, win the game")};
  Diagnostics diagnostics;
  runtime::Session session{runtime::open_game(game.path(), diagnostics, registry).value(), 1};
  step(session, 59);
  EXPECT_EQ(session.world().outcome(), world::Outcome::Playing);
  step(session, 1);
  EXPECT_EQ(session.world().outcome(), world::Outcome::Won);
}

}  // namespace
}  // namespace gambol::test
