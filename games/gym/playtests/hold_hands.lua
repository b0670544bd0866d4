setup(function() game.travel("studio") end)
wait(1)

walk_to(vec(-1, 0, -4))
press("hold_hands")
wait_for("hands_joined", { target = "pip" })
walk_to(vec(-1, 0, 3))
expect_below(game.position_of("pip"):distance(game.player.position), 0.8, "how far the child is")

hold("sprint")
move_towards(vec(10, 0, 6))
wait_for("hands_parted", { target = "pip" }, 2)
