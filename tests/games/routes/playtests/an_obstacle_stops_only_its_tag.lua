setup(function()
  game.spawn("child", vec(0, 0, 99), { name = "child" }):push_action("move_to", { position = vec(10, 0, 99) })
  game.spawn("walker", vec(0, 0, 101), { name = "w" }):push_action("move_to", { position = vec(10, 0, 101) })
  game.spawn("schedule", vec(0, 0, -40)).state.items = {
    { tick = 400, set = "dark", component = "obstacle", field = "enabled", value = false },
    { tick = 400, send = "child", to = vec(10, 0, 99) },
  }
end)
expect_equal(wait_for("gave_up", { entity = "child" }).obstacle, "dark")
wait_for("arrived", { entity = "w" })
expect_below(game.position_of("child").x, 3)
expect(not game.find_route("child", vec(4, 0, 99)).complete, "even a short way in to be barred")
expect_below(game.reachable_spot("child", vec(4, 0, 99), 2).x, 3)
expect_equal(game.reachable_spot("child", vec(9, 0, 99), 2), nil)
wait_for("arrived", { entity = "child" })
