setup(function()
  game.destroy("door")
  game.spawn("door", vec(5.1, 0, 0), { name = "leaf", yaw_deg = 90 })
  game.spawn("walker", vec(3, 0, 2), { name = "w" }):push_action("move_to", { position = vec(8, 0, 2), patience_s = 9 })
  game.spawn("schedule", vec(0, 0, -40)).state.items = {
    { tick = 120, set = "leaf", component = "switch", field = "on", value = true },
  }
end)
wait_ticks(119)
expect_equal(game.obstacle_before("w", vec(8, 0, 2)), "leaf")
wait_for("arrived", {}, 5)
