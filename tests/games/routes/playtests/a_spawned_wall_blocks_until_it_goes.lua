setup(function()
  game.teleport("door", vec(5.1, 2.3, 0))
  game.spawn("walker", vec(0, 0, 0), { name = "w" }):push_action("move_to", { position = vec(10, 0, 0) })
  game.spawn("crate", vec(2, 0, 0))
  game.spawn("schedule", vec(0, 0, -40)).state.items = {
    { tick = 30, spawn = "slab", to = vec(5.8, 0, 0) },
    { tick = 200, destroy = "slab" },
    { tick = 201, send = "w", to = vec(10, 0, 0) },
  }
end)
local w = game.find("w")
wait_ticks(29)
expect_above(#w:route_ahead(), 1, "the corners round the crate")
expect_equal(wait_for("gave_up").reason, "unreachable")
wait_ticks(1)
expect_equal(#w:route_ahead(), 0)
wait_for("arrived")
