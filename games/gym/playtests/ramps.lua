walk_to(vec(-7.5, 0, -1.5))
walk_to("steep_foot")
move_towards(vec(-10, 0, 9))
wait(3)
expect_below(game.player.position.y, 0.6, "the height reached on the steep ramp")

walk_to("slope_foot")
walk_to("slope_top")
expect_near(game.player.position.y, 2, 0.01, "the height reached on the gentle one")
