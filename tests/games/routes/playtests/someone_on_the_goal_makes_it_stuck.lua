setup(function()
  game.spawn("walker", vec(4, 0, -40))
  game.spawn("walker", vec(0, 0, -40)):push_action("move_to", { position = vec(4, 0, -40) })
end)
-- Two seconds to get there, and three to give up. Closing in as it circles may start those three again, once.
expect_equal(wait_for("gave_up", {}, 8).reason, "stuck")
