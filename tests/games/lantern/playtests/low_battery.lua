-- She waits until it will last, and does not spend it in flickers.
setup(function()
  game.find("wick").stats.battery = 0
  game.spawn("imp", vec(3, 0, 4), { name = "near" }).brain.enabled = false
end)
wait_for("shield_broken", { entity = "near" })
expect_equal(#events("action_began", { action = "ward" }), 1)
expect_equal(#events("battery_emptied"), 0)
