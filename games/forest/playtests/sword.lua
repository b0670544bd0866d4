-- The sword deals 15 within 2.5 m, and 30 to the frozen, whom it leaves frozen.
local stage = require("shared.stage")

local near, far
setup(function()
  stage.clear()
  near = stage.rooted("imp", "near", 2.45, 60)
  far = stage.rooted("imp", "far", 2.55, -60)
end)

press("target")
expect_equal(game.player:why_not("sword", { target = far }), "its target is too far")
press("sword")
expect_equal(wait_for("damage", { target = near, ability = "sword" }).amount, 15)
wait(0.5)
expect_equal({ near.stats.health, far.stats.health }, { 45, 60 })

press("frost_nova")
wait(0.8)
press("sword")
expect_equal(wait_for("damage", { target = near, ability = "sword" }).explanation, "15 (sword) x 2 (frozen) = 30")
expect(near:has_status("frozen"), "it to stay frozen")
