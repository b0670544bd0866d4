-- A felball that bursts within 4 m burns her for 4 s.
local stage = require("shared.stage")

---@param place Vector
local function drop_ball(place)
  local ball = game.spawn("felball", stage.origin + place)
  ball.projectile.velocity_mps = vec(0, 0, 0)
  ball.body.velocity_mps = vec(0, 0, 0)
  ball.body.spin_rad_per_s = vec(0, 0, 0)
end

setup(function()
  stage.clear()
  drop_ball(vec(0, 0.5, 4.1))
  drop_ball(vec(3.9, 4, 0))
end)

wait_for("burst")
expect(not game.player:has_status("burn"), "no burn from 4.1 m")
wait_for("burst")
local since = game.tick
expect(game.player:has_status("burn"), "a burn from 3.9 m")
wait_for("effect_removed", { effect = "burn" })
expect_equal(game.tick - since, 4 * 60)
expect_equal(#events("damage", { ability = "burn", amount = 6 }), 4)
expect_equal(game.player.stats.health, 5000 - 24)
