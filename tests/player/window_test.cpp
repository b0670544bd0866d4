

#include <csignal>

#include "gambol/render/image.hpp"
#include "support/support.hpp"

namespace gambol::test {
namespace {

// The window's title names the open page, and the game prints as things happen, so these tests wait for the program
// and never for the clock.
const std::string x11_tools = R"sh(
export HOME=$PWD ALSOFT_DRIVERS=null
until_true() { for _ in $(seq 400); do "$@" && return; sleep 0.1; done; echo "never: $*" >&2; kill $game; exit 1; }
logged() { until_true grep -q "$1" log; }
# A search fails noisily if a window closes under it.
found() { window=$(xdotool search --name "^$1\$" 2>/dev/null); }
page() { until_true found "$1"; }
start() { title=$1; shift; gambol "$@" 2>log & game=$!; page "$title"; xdotool windowsize $window 400 360 windowfocus --sync $window; }
press() { title=$1; shift; xdotool key "$@"; page "$title"; }
)sh";

Output drive(const Folder& folder, const std::string& script) {
  folder.write({{"drive.sh", x11_tools + script}});
  return folder.shell("LC_ALL=C.UTF-8 xvfb-run -a -s '-screen 0 1280x720x24' bash drive.sh");
}

const Files telling_game{{"game.toml", "title = 'Keys'\nscript = 'game.lua'"}, {"game.lua", R"(
  local function once(name, happened) if happened and not game.state[name] then game.state[name] = true print(name) end end
  return { on_landed = function() print("landed") end, on_tick = function()
    once("ready", game.tick == 5)
    once("walked", game.player.position.z > 1)
    once("turned", game.player.orbit_camera.view.yaw_rad < -0.1)
    if game.pressed("interact") then print(game.state.walked and "far" or "near") end end })"}};

TEST(RealWindow, PlaysPausesRebindsSavesQuitsAndLoadsByKeysAndMouse) {
  const TestGame game{telling_game};
  const Output played = drive(game, R"sh(
    start Keys play . --record first.replay
    xdotool key Return; logged ready
    xdotool keydown w; logged walked
    xdotool keyup w
    turn() { xdotool mousemove_relative 30 0; grep -q turned log; }; until_true turn
    press 'Keys - Paused' Escape
    press 'Keys - Options' Down Down Down Return
    press 'Keys - Keys and buttons' e e Up Return
    press 'Keys - Jump' Down Down Down Down Return
    press 'Keys - Keys and buttons' j
    press 'Keys - Paused' Escape Escape
    press Keys Escape
    xdotool key j; logged landed
    press 'Keys - Paused' Escape
    press 'Keys - Save' Down Return
    xdotool mousemove --window $window 200 180 click 1; page 'Keys - Paused'
    xdotool key Up Up Return; wait $game

    start Keys play . --record second.replay
    xdotool key Return
    ask() { xdotool key e; grep -q far log; }; until_true ask
    xdotool key j; logged landed
    kill -TERM $game; wait $game)sh");
  EXPECT_EQ(played.status, 0);
  ASSERT_EQ(played.err, "") << game.read("log");
  const Output replayed = game.shell("gambol replay first.replay && gambol replay second.replay");
  EXPECT_EQ(replayed.status, 0) << replayed.err;
  EXPECT_EQ(replayed.out, played.out);
}

TEST(RealWindow, SkipsTheTitleWhenAskedAndWatchesAReplay) {
  const TestGame game{telling_game};
  const Output played = drive(game, R"sh(
    gambol run . --ticks 3 --save early.save >/dev/null
    for flag in --no-title '--load early.save'; do start Keys play . $flag; logged ready; kill -TERM $game; wait $game; done >/dev/null
    gambol run . --ticks 6000 --bot walk --record walk.replay >/dev/null 2>&1
    start 'Keys .replay.' replay walk.replay --watch; logged ready
    press 'Keys .replay. - Paused' Escape
    xdotool key Down Return; wait $game)sh");
  EXPECT_EQ(played.status, 0);
  EXPECT_EQ(played.err, "") << game.read("log");
  EXPECT_THAT(played.out, AllOf(HasSubstr("tick "), Not(HasSubstr("tick 6000"))));
}

TEST(RealWindow, LeavesAReplayBehindWhenItCrashes) {
  const TestGame game{telling_game};
  const Output played = drive(game, R"sh(
    ulimit -c 0; export XDG_DATA_HOME=$PWD/data
    start Keys play . --no-title; logged ready
    xdotool key space; logged landed
    kill -SEGV $game; wait $game)sh");
  EXPECT_EQ(played.status, 128 + SIGSEGV);
  EXPECT_THAT(game.read("log"), HasSubstr("crash.replay: Gambol crashed (segmentation fault)"));
  EXPECT_THAT(game.gambol("replay data/gambol/games/*/crash.replay").err, HasSubstr("landed"));
}

TEST(RealWindow, WithNoGameOpensTheLauncherAndComesBackToIt) {
  const Folder folder;
  const Output played = drive(folder, R"sh(
    start Gambol play --record run.replay
    xdotool key Return; left() { ! found Gambol; }; until_true left
    press Gambol Escape
    xdotool key Up Return; wait $game)sh");
  EXPECT_EQ(played.status, 0);
  EXPECT_EQ(played.err, "") << folder.read("log");
  EXPECT_EQ(folder.gambol("replay run.replay").out, played.out);
}

TEST(RealWindow, WithNoDisplayPlayLeavesAScreenshotAndSaysWhere) {
  const Folder folder;
  const Output output = folder.gambol("play");
  EXPECT_EQ(output.status, 0) << output.err;
  EXPECT_THAT(output.out, HasSubstr((folder.path() / "gambol-screenshot.png").string()));
  const auto pixels = render::Image::decode(folder.read("gambol-screenshot.png")).value().pixels;
  EXPECT_GT(std::set(pixels.begin(), pixels.end()).size(), 150U);
}

}  // namespace
}  // namespace gambol::test
