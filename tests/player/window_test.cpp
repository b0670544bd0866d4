#include "gambol/player/window.hpp"

#include <SDL.h>
#include <nlohmann/json.hpp>

#include "gambol/player/playback.hpp"
#include "gambol/render/image.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

TEST(Playback, DrawsEvenStepsAt144HzAndSimulatesAlikeAtAnyRate) {
  const TestGame game{Files{{"prefabs/player.toml", "inherits = 'player'\nmover.walk_speed_mps = 6"}}};
  std::set<std::uint64_t> hashes;
  for (const int hertz : {30, 60, 144}) {
    auto session = game.begin();
    player::Playback playback{session.world(), [&] {
                                return session.world().tick() < 240 && (session.step({.move = {0, 1}}), true);
                              }};
    const auto drawn_z = [&] {
      const render::Frame frame = playback.frame();
      return Vec2{frame.view.eye().z,
                  std::ranges::find(frame.models, session.world().player(), &render::Frame::Model::entity)
                      ->transform.position.z};
    };
    for (Vec2 last = drawn_z(); playback.advance(1.0 / hertz); last = drawn_z()) {
      if (session.world().tick() < 120) continue;
      ASSERT_NEAR((drawn_z() - last).x * static_cast<float>(hertz), 6.0f, 0.06f) << hertz;
      ASSERT_NEAR((drawn_z() - last).y * static_cast<float>(hertz), 6.0f, 0.06f) << hertz;
    }
    hashes.insert(session.world().hash());
  }
  EXPECT_EQ(hashes.size(), 1U);
}

TEST(Playback, DrawsMouseLookBeforeAnyTickTakesIt) {
  auto session = TestGame{}.begin();
  input::Mapper mapper{session.world().game().controls};
  const player::Playback playback{session.world(), [] { return true; }};
  mapper.move_mouse({100, 0});
  EXPECT_NEAR(playback.frame(mapper).view.yaw_rad, -to_radians(14.0f), 1e-4f);
  EXPECT_EQ(session.world().view().yaw_rad, 0.0f);
}

TEST(Playback, DoesNotSmearATeleport) {
  auto session = TestGame{}.begin();
  const render::Frame before = render::capture(session.world());
  session.world().teleport(session.world().player(), {{50, 0, 0}});
  const render::Frame frame = render::interpolate(before, render::capture(session.world()), 0.1f);
  EXPECT_EQ(frame.view.pivot.x, 50.0f);
  EXPECT_EQ(
      std::ranges::find(frame.models, session.world().player(), &render::Frame::Model::entity)->transform.position.x,
      50.0f);
}

TEST(Window, TakesAPadThatIsPluggedInUnpluggedAndPluggedInAgain) {
  ::setenv("SDL_VIDEODRIVER", "offscreen", 1);
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  const auto window = player::Window::open("pads").value();
  const runtime::Game game = TestGame{}.open();
  input::Mapper mapper{game.def->controls};
  const auto tick = [&] { return window->poll(mapper), mapper.take(world::tick_s); };
  for (int round = 0; round < 2; ++round) {
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* pad = SDL_JoystickOpen(device);
    tick();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -32767);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    const input::Commands pushed = tick();
    EXPECT_EQ(pushed.move, Vec2(0, 1));
    EXPECT_NE(pushed.pressed & game.def->controls.bit("jump"), 0U);
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
    const input::Commands unplugged = tick();
    EXPECT_EQ(unplugged.move, Vec2(0));
    EXPECT_EQ(unplugged.held, 0U);
  }
}

// The script prints as things happen, so the test waits for the game and never for the clock.
TEST(Window, MovesTheCharacterWithRealKeysAndRecordsItOnSigterm) {
  const TestGame game{{{"game.toml", "title = 'Keys'\nscript = 'game.lua'"},
                       {"game.lua", R"(return { on_landed = function() print("landed") end, on_tick = function()
                          if game.tick == 5 then print("ready") end
                          if game.player.position.z > 1 and not game.state.far then game.state.far = true print("walked") end
                          if game.player.orbit_camera.view.yaw_rad < -0.1 and not game.state.turned then game.state.turned = true print("turned") end end })"},
                       {"drive.sh", R"(gambol play . --no-title --record run.replay 2>log & game=$!
                          await() { for _ in $(seq 600); do grep -q "$1" log && return; sleep 0.1; done; echo "never $1" >&2; }
                          await ready
                          window=$(xdotool search --name '^Keys$')
                          xdotool windowsize "$window" 500 400 windowfocus --sync "$window" keydown w; await walked
                          xdotool keyup w key space; await landed
                          for _ in 1 2 3 4 5 6; do xdotool mousemove_relative 30 0; sleep 0.1; done; await turned
                          kill -TERM $game; wait $game)"}}};
  const Output played = game.shell("xvfb-run -a -s '-screen 0 1280x720x24' bash drive.sh");
  EXPECT_EQ(played.status, 0);
  EXPECT_EQ(played.err, "") << game.read("log");
  const Output replayed = game.gambol("replay run.replay --trace trace");
  ASSERT_EQ(replayed.status, 0) << replayed.err;
  EXPECT_EQ(replayed.out, played.out);
  EXPECT_GT(game.read_json_lines("trace").back()["player"]["position"][2], 1.0);
  EXPECT_EQ(
      game.shell("xvfb-run -a -s '-screen 0 640x480x24' gambol replay run.replay --watch --until 20").out.substr(0, 8),
      "tick 20,");
}

TEST(Window, WithNoDisplayPlayLeavesAScreenshotAndSaysWhere) {
  const Folder folder;
  const Output output = folder.gambol("play");
  EXPECT_EQ(output.status, 0) << output.err;
  EXPECT_THAT(output.out, HasSubstr((folder.path() / "gambol-screenshot.png").string()));
  const auto pixels = render::Image::decode(folder.read("gambol-screenshot.png")).value().pixels;
  EXPECT_GT(std::set(pixels.begin(), pixels.end()).size(), 150U);
}

}  // namespace
}  // namespace gambol::test
