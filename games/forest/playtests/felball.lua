-- The felball comes every 5 s, in an arc. It deals 50 to one who stands still, and misses one who steps aside.
local stage = require("shared.stage")

setup(function()
  stage.clear()
  stage.wounded(stage.rooted("boss", "boss", 14), 50)
end)

wait_for("action_began", { action = "felball" })
local first = game.tick
local ball = wait_for("spawned", { prefab = "felball" }).entity
local start_m = ball.position.y
expect_above(start_m, 3, "the height of his hand, now that he has grown")
wait(0.4)
expect_above(ball.position.y, start_m + 1, "its height")
expect_above(ball.body.spin_rad_per_s:length(), 1, "its spin")
expect_equal(wait_for("damage", { ability = "felball", target = "player" }, 2).amount, 50)

wait_for("action_began", { action = "felball" })
expect_equal(game.tick - first, 5 * 60, "the ticks between throws")
ball = wait_for("spawned", { prefab = "felball" }).entity
local heading = ball.body.velocity_mps:horizontal():normalized()
move_towards(game.player.position + vec(10, 0, 0))
wait(0.6)
move(0, 0)
expect_near(ball.body.velocity_mps:horizontal():normalized(), heading, 1e-3, "its heading")
wait_for("bounced", { entity = ball })
wait_for("bounced", { entity = ball })
local speed_mps
wait_until(function()
  speed_mps = ball.alive and ball.body.velocity_mps:length() or speed_mps
  return not ball.alive
end)
expect_below(speed_mps, 1.6, "its speed just before it burst")
expect_equal(#events("damage", { ability = "felball" }), 1, "the direct hits")
