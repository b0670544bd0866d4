#include <fmt/format.h>

#include "support/support.hpp"

namespace gambol::test {
namespace {

const Files vault_game{
    {"game/game.toml", "script = 'game.lua'"},
    {"game/game.lua", R"(return { on_tick = function()
  if game.tick == 5 then game.state.old_hand = true print("ready") end
  if game.state.old_hand and not game.state.told and game.find("crate") and game.find("lamp").light.on then
    game.state.told = true
    print("rewired")
  end
end })"},
    {"game/prefabs/giant.toml", "inherits = 'character'\nmodel.scale = 2"},
    {"game/prefabs/slab.toml", "model = { shape = 'box', size_m = [1, 2, 3] }\nbody.friction = 0.25"},
    {"game/playtests/lever.lua", R"(
local gate, lamp = game.find("gate"), game.find("lamp")
expect_near(gate.position, vec(3, 0, 4), 1e-4)
expect(gate:has_tag("iron") and gate:has_tag("heavy"))
expect_equal(lamp.light.color, vec(0, 1, 0))
expect(game.find("slab").trigger and not game.find("slab").body)
wait(1)
expect(not gate.switch.on)
press("interact")
local pulled = wait_for("switched", { entity = 'levier, côté "est"', on = true }) and game.tick
wait_for("switched", { entity = "gate", on = true })
expect_near(game.tick - pulled, 19, 1, "the delay")
wait(0.2)
expect(lamp.light.on)
walk_to("plate")
wait_until(function() return not lamp.light.on end, "the plate to shut the gate", 1))"}};

/// `in_blender STEP` does one step of in_blender.py, with the add-on installed from a zip file as the manual says.
std::string blender_tools() {
  return fmt::format(R"sh(
set -e
export HOME=$PWD XDG_CONFIG_HOME=$PWD ALSOFT_DRIVERS=null PYTHONDONTWRITEBYTECODE=1
python3 -m zipfile -c gambol.zip {}
in_blender() {{ blender --background --factory-startup -noaudio --python-exit-code 1 --python {} -- $1 "$(command -v gambol)" >&2; }}
logged() {{ for _ in $(seq 600); do grep -q "$1" log && return; sleep 0.1; done; cat log >&2; false; }}
)sh",
                     quote(source_path("stock/blender/addons/gambol")),
                     quote(source_path("tests/editor/in_blender.py")));
}

TEST(Blender, BuildsAWiredRoomThatPlaysAndThatARunningGameTakesUpAgain) {
  const Folder folder{vault_game};
  if (folder.shell("command -v blender").status != 0)
    GTEST_SKIP() << "there is no Blender; install the packages blender and python3-numpy";
  // The game needs a room before Blender can learn its prefabs.
  folder.write({{"game/levels/hall.toml", flat_level}, {"steps.sh", blender_tools() + R"sh(
in_blender build
rm game/levels/hall.toml
gambol check game
gambol test game

gambol play game --no-title 2>log & game=$!
trap 'kill $game' EXIT
logged ready
in_blender rewire
logged rewired
kill $game; wait $game; trap - EXIT

in_blender blunder
)sh"}});
  const Output output = folder.shell("LC_ALL=C.UTF-8 xvfb-run -a -s '-screen 0 640x360x24' bash steps.sh 2>&1");
  EXPECT_EQ(output.status, 0) << output.out;
  EXPECT_THAT(output.out, AllOf(HasSubstr("0 errors, 0 warnings"), HasSubstr("1 passed")));
}

}  // namespace
}  // namespace gambol::test
