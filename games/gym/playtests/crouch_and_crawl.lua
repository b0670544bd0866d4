setup(function() game.travel("studio") end)
wait(1)

walk_to(vec(-7, 0, -2))
move_towards(vec(-7, 0, 10))
wait(2)
expect_below(game.player.position.z, -0.5, "how far one gets standing")

press("crouch")
wait(5)
expect_near(game.player.position.z, 3.6, 0.3, "how far one gets crouching")

press("crawl")
walk_to(vec(-7, 0, 5))
press("crawl")
wait(0.5)
expect_equal(game.player.mover.stance, "crawl", "the stance, with no room to rise")
walk_to(vec(-7, 0, 7.5))
expect_equal(game.player.mover.stance, "stand")
