setup(function()
  game.find("lift").platform.enabled = true
  game.spawn("walker", vec(0, 0, 80), { name = "w" })
    :push_action("move_to", { position = vec(9, 3, 80), patience_s = 20 })
end)
wait_for("arrived", {}, 9)
expect_near(game.position_of("w"), vec(9, 3, 80), 0.06)
expect_equal(#events("landed"), 0)
