-- With a trunk in the way of his arm he still lobs it from on high, so even at his feet she has time to dodge.
local stage = require("shared.stage")

setup(function()
  stage.clear()
  local boss = stage.wounded(stage.rooted("boss", "boss", 1.6), 50)
  game.spawn("tree", boss.position + vec(1, 0, -1.4))
end)

local ball = wait_for("spawned", { prefab = "felball" }).entity
expect_above(ball.position.y, 2.8, "its height")
wait(0.5)
expect_equal(#events("damage", { ability = "felball" }), 0, "the hits in half a second")
