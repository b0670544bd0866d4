-- The nova grows to 6 m, deals 2, and freezes for 3.5 s. The frozen neither move nor attack.
local stage = require("shared.stage")

local FROZEN_TICKS = 210
local clawing, running, within, beyond
setup(function()
  stage.clear()
  clawing = stage.enemy("imp", "clawing", 1.5, 90)
  running = stage.enemy("imp", "running", 6, 0)
  within = stage.rooted("imp", "within", 5.95, -40)
  beyond = stage.rooted("imp", "beyond", 6.05, 40)
  game.player.stats.mana = 20
end)

press("frost_nova")
expect_equal(game.player.stats.mana, 0)
local sphere = wait_for("spawned", { prefab = "look_nova" }).entity
wait_for("effect_added", { entity = clawing, effect = "frozen" })
local since, small = game.tick, sphere.model.size
wait_for("effect_added", { entity = within, effect = "frozen" })
expect_above(sphere.model.size, 3 * small, "the sphere's size by then")
expect_below(sphere.material.opacity, 1)

local place, blows = running.position, #events("damage", { target = "player" })
wait_ticks(since + FROZEN_TICKS - 1 - game.tick)
expect_near(running.position, place, 0.01)
expect_equal(#events("damage", { target = "player" }), blows)
expect_equal({ within.stats.health, beyond.stats.health, beyond:has_status("frozen") }, { 58, 60, false })
expect(clawing:has_status("frozen"), "it to be frozen a tick short of 3.5 s")
wait_ticks(1)
expect(not clawing:has_status("frozen"), "it to thaw at 3.5 s")
wait_for("damage", { source = clawing }, 2.5)
expect_above(running.position:distance(place), 0.5)
wait_until(function() return game.player:why_not("frost_nova") == "it lacks mana" end, "the end of the cooldown", 9)
