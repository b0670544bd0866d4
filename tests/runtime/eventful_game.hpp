#pragma once

#include "gambol/runtime/bots.hpp"
#include "gambol/runtime/timeline.hpp"
#include "support/support.hpp"

namespace gambol::test {

/// Tumbling crates, an enemy, wiring, a talker, random numbers and a checkpoint that falls between two seconds.
inline Files eventful_game() {
  return TestGame::with_level(R"(
[[prop]]
prefab = "crate"
position = [3, 0, 3]
[[prop]]
prefab = "crate"
name = "top"
position = [3.4, 2, 3]
[[prop]]
prefab = "enemy"
name = "troll"
position = [0, 0, 9]
yaw_deg = 180
[[prop]]
prefab = "lever"
name = "lever"
position = [-4, 0, 0]
[[prop]]
prefab = "lamp"
name = "lamp"
position = [-4, 2, 3]
switch.inputs = ["not lever"]
[[prop]]
prefab = "npc"
name = "baker"
position = [-6, 0, -6]
cues.file = "baker"
)",
                              {{"game.toml", "title = 'Eventful'\nscript = 'game.lua'"},
                               {"prefabs/player.toml", "inherits = 'player'\nstats.max_health = 5000\nfighter = true"},
                               {"cues/baker.cue", "set oven to 1\nwait 1000 seconds\nset oven to 2"},
                               {"game.lua", R"(return { on_tick = function()
  game.state.roll = math.random(1000)
  if game.tick % 45 == 0 then game.find("top"):push(vec(0, 90, 40), vec(3, 1, 3)) end
  if game.tick == 100 then game.checkpoint() end
end })"}});
}

inline input::Commands monkey_input(const runtime::Session& session, std::uint64_t seed = 5) {
  return runtime::bot_commands(runtime::Bot::Monkey, session.game().def->controls, seed, session.world().tick() + 1);
}

inline Vec3 position_in(const runtime::Session& session, std::string_view name = "player") {
  return session.world().transform(session.world().find(name)).position;
}

}  // namespace gambol::test
