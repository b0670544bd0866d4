setup(function()
  game.spawn("racer", vec(0, 0, -40), { name = "w" })
    :push_action("move_to", { position = vec(10.1, 0, -40), within_m = 0.05 })
end)
local w = game.find("w")
wait_for("arrived")
expect_equal(game.tick, 51)
local position, yaw_deg = w.position, w.yaw_deg
for _ = 1, 120 do
  wait_ticks(1)
  expect_equal(w.position, position)
  expect_equal(w.yaw_deg, yaw_deg)
end
expect_equal(#events("arrived"), 1)
expect_event("action_ended", { action = "move_to", reason = "finished" })
