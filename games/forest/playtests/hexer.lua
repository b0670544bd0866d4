-- A hexer keeps from 7 to 11 m, and its bolts fly straight, so a step aside avoids them.
local stage = require("shared.stage")

local near, far
setup(function()
  stage.clear()
  near = stage.enemy("hexer", "near", 4, -25)
  far = stage.enemy("hexer", "far", 19, 22)
end)

wait(8)
expect_near(near.position:distance(game.player.position), 7, 0.6, "the near one's distance")
expect_near(far.position:distance(game.player.position), 11, 0.6, "the far one's distance")
for _, hexer in ipairs({ near, far }) do expect_event("damage", { source = hexer, ability = "bolt", amount = 6 }) end
expect_below(far.stats.mana, far.stats.max_mana, "its mana")

wait_for("ability_struck", { entity = far, ability = "bolt" })
local hits = #events("damage", { source = far })
move_towards(game.player.position + vec(-5, 0, 2))
wait(1.5)
expect_equal(#events("damage", { source = far }), hits, "its hits")
