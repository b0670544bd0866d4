setup(function()
  game.spawn("walker", vec(0, 0, 0), { name = "w" }):push_action("move_to", { position = vec(10, 0, 0) })
  game.spawn("schedule", vec(0, 0, -40)).state.items = {
    { tick = 30, set = "door", component = "body", field = "solid", value = false },
  }
end)
local w = game.find("w")
wait_ticks(29)
expect_equal(w.navigator.journey.progress, "unreachable")
wait_ticks(1)
expect_equal(w.navigator.journey.progress, "moving")
wait_for("arrived", {}, 6)
