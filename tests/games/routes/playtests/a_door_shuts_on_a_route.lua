setup(function()
  game.teleport("door", vec(5.1, 2.3, 0))
  game.spawn("walker", vec(0, 0, 0), { name = "w" })
    :push_action("move_to", { position = vec(10, 0, 0), patience_s = 20 })
  game.spawn("schedule", vec(0, 0, -40)).state.items = {
    { tick = 60, move = "door", to = vec(5.1, 0, 0) },
    { tick = 300, move = "door", to = vec(5.1, 2.3, 0) },
  }
end)
local w = game.find("w")
wait_ticks(59)
expect(w.navigator.journey.route.complete)
wait_ticks(2)
expect_equal(w.navigator.journey.progress, "unreachable")
expect_equal(w:obstacle_before(vec(10, 0, 0)), "door")
while game.tick < 299 do
  wait_ticks(1)
  expect_below(w.position.x, 4.7001)
end
expect_above(w.position.x, 4.5)
wait_for("arrived", { entity = "w" }, 4)
expect_near(w.position, vec(10, 0, 0), 0.05)
