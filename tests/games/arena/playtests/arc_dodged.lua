setup(function()
  local rat = game.spawn("rat", vec(0, 0, 12), { yaw_deg = 180 })
  rat:start_action("lob", { target = "player" })
end)
local bomb = wait_for("spawned", { prefab = "bomb" }).entity
walk_to(vec(1.8, 0, 0))
wait_for("bounced")
expect_near(bomb.position.x, 0, 0.05, "its unsteered line")
hold("sprint")
local speed_mps
wait_until(function()
  if not bomb.alive then return true end
  speed_mps = bomb.body.velocity_mps:length()
  move_towards(bomb.position + vec(1.8, 0, 0))
end)
expect_above(#events("bounced"), 1)
expect_below(speed_mps, 1.5)
expect_equal(#events("damage", { ability = "lob" }), 0)
expect(game.player:has_status("burn"), "her to burn, since she kept beside it")
