#include "gambol/player/playback.hpp"
#include "gambol/world/controls.hpp"
#include "input/support.hpp"

namespace gambol::test {
namespace {

TEST(WorldControls, JumpsOnceForATapWhetherTheFrameRunsNoTickOneOrFour) {
  const TestGame game;
  for (const double frame_ticks : {0.3, 1.0, 4.0}) {
    auto session = game.begin();
    step(session, 5);
    input::Mapper mapper{session.world().game().controls};
    std::ptrdiff_t jumps = 0;
    player::Playback playback{session.world(), [&] {
                                session.step(mapper.take(world::tick_s));
                                jumps += std::ranges::count(session.world().events(), "jumped", &world::Event::type);
                                return session.world().tick() < 120;
                              }};
    mapper.set_button(button_named("space"), true);
    mapper.set_button(button_named("space"), false);
    while (playback.advance(frame_ticks / 60)) {
    }
    EXPECT_EQ(jumps, 1) << frame_ticks;
  }
}

TEST(WorldControls, LetsAScriptDisableSomeOrAll) {
  const TestGame game;
  EXPECT_EQ(game.play(R"(setup(function() game.disable_controls("jump", "look") end)
    wait_ticks(5) press("jump") look(90) hold("forward") wait(1)
    expect_equal(#events("jumped"), 0) expect_above(game.player.position.z, 1.5)
    expect(game.control_works("move") and not game.control_works("look_up") and not game.control_works("all")))"),
            "");
  EXPECT_EQ(game.play(R"(setup(function() game.disable_controls("all") game.enable_controls("jump") end)
    move(0, 1) hold("interact") wait_ticks(5) press("jump") wait(1)
    expect_event("jumped") expect_near(game.player.position.z, 0, 1e-4) expect(not game.held("interact")))"),
            "");
}

TEST(WorldControls, KeepsNestedScenesAndDisabledControlsInASave) {
  auto session = TestGame{}.begin();
  const input::ControlsDef& controls = session.world().game().controls;
  const input::Commands everything{{0, 1}, {0.1f, 0.1f}, 1.0f, controls.bit("jump") | controls.bit("interact")};
  world::begin_scene(session.world());
  world::begin_scene(session.world());
  world::set_control_enabled(session.world(), "jump", false);
  auto loaded = reload(session);
  for (int scenes = 2; scenes > 0; --scenes) {
    loaded.step(everything);
    EXPECT_EQ(loaded.world().commands(), input::Commands{.held = controls.bit("interact")});
    world::end_scene(loaded.world());
  }
  loaded.step(everything);
  EXPECT_EQ(loaded.world().commands(), (input::Commands{{0, 1}, {0.1f, 0.1f}, 1.0f, controls.bit("interact")}));
}

TEST(WorldControls, GivesAnEarlyPressOnceAndForgetsAnOldOne) {
  const TestGame game{{{"game.toml", "script = 'game.lua'"}, {"game.lua", R"(return { on_tick = function()
    if game.tick % 60 >= 30 and game.take_press("interact") then game.send("used") end end })"}}};
  EXPECT_EQ(game.play(R"(wait_ticks(24) press("interact") wait_ticks(45) expect_equal(#events("used"), 1)
    press("interact") wait(1) expect_equal(#events("used"), 1))"),
            "");
}

TEST(WorldControls, RumblesOnlyAsAnEvent) {
  const TestGame game;
  auto session = game.begin();
  auto calm = game.begin();
  player::Playback playback{session.world(), [&] { return session.step({}), calm.step({}), true; }};
  world::rumble(session.world(), {.strength = 0.8f, .duration_s = 0.4f, .sharpness = 0.25f});
  playback.advance(0.02);
  EXPECT_EQ(playback.rumble(), (input::Motors{0.8f, 0.4f}));
  EXPECT_EQ(session.world().hash(), calm.world().hash());
  for (int i = 0; i < 3; ++i) playback.advance(0.1);
  EXPECT_NEAR(playback.rumble().low, 0.4f, 1e-4f);
  playback.advance(0.11);
  EXPECT_EQ(playback.rumble(), input::Motors{});
}

TEST(WorldControls, NamesEachMistake) {
  const TestGame wrong{Files{{"game.toml", "[controls]\nscene = ['interakt']\nbindings.map = ['escape']"}}};
  EXPECT_THAT(wrong.errors(), ElementsAre("game.toml:2: no control named 'interakt'; did you mean 'interact'?",
                                          HasSubstr("game.toml:3: 'escape' pauses the game")));
  const TestGame game;
  const auto fault = [&](const std::string& lua) { return game.play("setup(function() " + lua + " end)"); };
  EXPECT_THAT(fault("game.disable_controls('jump', 'mvoe')"), HasSubstr("did you mean 'move'?"));
  EXPECT_THAT(fault("game.disable_controls()"), HasSubstr("control must be text"));
  EXPECT_THAT(fault("game.end_scene()"), HasSubstr("no scene to leave"));
  EXPECT_THAT(fault("game.rumble({ strength = 3 })"), HasSubstr("the most it can be is 1"));
}

}  // namespace
}  // namespace gambol::test
