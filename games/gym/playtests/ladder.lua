setup(function() game.travel("studio") end)
wait(1)

walk_to(vec(5, 0, 7))
move_towards(vec(5, 0, 20))
wait_for("action_ended", { action = "climb" })
walk_to(vec(5, 3.3, 11))
expect_near(game.player.position.y, 3.3, 0.01, "the height at the top")

move_towards(vec(5, 0, 0))
wait_for("action_ended", { action = "climb" })
wait(0.3)
expect_near(game.player.position.y, 0, 0.01, "the height at the bottom")
expect_equal(#events("landed", { entity = "player" }), 0, "how many falls there were")
