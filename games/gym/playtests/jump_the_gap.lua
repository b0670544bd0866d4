setup(function() game.player:teleport(vec(9, 1.8, 6), 0) end)

hold("sprint")
hold("forward")
wait_until(function() return not game.player.mover.grounded end, "the player to run off the ledge")
-- Late, as people are.
wait_ticks(3)
press("jump")
wait_for("landed", { entity = "player" })
expect_equal(game.player.mover.ground, "far_ledge", "the ground")
