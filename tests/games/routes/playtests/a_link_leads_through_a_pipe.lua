setup(function()
  game.spawn("walker", vec(0, 0, 141), { name = "w" }):push_action("move_to", { position = vec(10, 0, 141) })
  game.spawn("giant", vec(-1, 0, 139), { name = "giant" })
  game.spawn("schedule", vec(0, 0, -40)).state.items = {
    { tick = 300, stop = "w" },
    { tick = 330, send = "w", to = vec(10, 0, 141) },
  }
end)
local w = game.find("w")
expect(not game.find_route("giant", vec(10, 0, 140)).complete)
wait_ticks(320)
expect_near(w.position, vec(4.6, 0, 140), 0.5)
wait_for("arrived", {}, 10)
