walk_to("stairs_foot")
walk_to("stairs_top")
expect_near(game.player.position.y, 1.8, 0.01, "the player's height")
expect_equal(#events("landed", { entity = "player" }), 0, "the number of stumbles")
