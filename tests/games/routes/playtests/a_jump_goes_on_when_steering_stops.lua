setup(function()
  game.find("leap").route_link.enabled = true
  game.spawn("walker", vec(3.7, 0, 20), { name = "w" }):push_action("move_to", { position = vec(9, 0, 20) })
  game.spawn("schedule", vec(0, 0, -40)).state.items = {
    { tick = 15, stop = "w" },
  }
end)
wait_ticks(15)
expect(not game.find("w").mover.grounded)
wait(2)
expect_near(game.position_of("w"), vec(6.2, 0, 20), 0.2)
