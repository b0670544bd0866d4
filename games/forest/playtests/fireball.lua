-- A fireball hurts all within 3 m of its burst. The frozen take double, and only then thaw.
local stage = require("shared.stage")

--- Where it bursts: as soon as it touches the first in its way.
local BURST_M = 9.5
local target, in_the_way, within, beyond
setup(function()
  stage.clear()
  target = stage.rooted("boss", "target", 16)
  in_the_way = stage.rooted("boss", "in_the_way", BURST_M + 1)
  within = game.spawn("dummy", stage.origin + vec(2.8, 0, BURST_M))
  beyond = game.spawn("dummy", stage.origin + vec(-3.2, 0, BURST_M))
  within:add_status("frozen")
  beyond:add_status("frozen")
  game.player:set_target(target)
  game.player.stats.mana = 29.9
end)

press("fireball")
expect_near(game.player.stats.mana, 14.9, 1e-4)
local burst = wait_for("burst", { ability = "fireball", target = in_the_way }).position:horizontal()
expect_near(burst:distance(within.position:horizontal()), 2.8, 0.19)
expect_near(burst:distance(beyond.position:horizontal()), 3.2, 0.19)
expect_event("damage", { target = in_the_way, ability = "fireball", amount = 30 })
expect_event("damage", { target = within, ability = "fireball", amount = 60 })
expect_equal(#events("damage"), 2)
expect_equal({ within:has_status("frozen"), beyond:has_status("frozen") }, { false, true })
wait(1.5)
expect_equal(game.player:why_not("fireball"), "it lacks mana")
