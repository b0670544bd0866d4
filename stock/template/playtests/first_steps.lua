-- `gambol test` plays this with no window.
local start = game.player.position

hold("forward")
wait(0.5)
release("forward")
expect_above(game.player.position:distance(start), 0.3, "the distance walked")

press("jump")
wait_for("landed", { entity = "player" })
expect_equal(game.state.jumps, 1, "the number of jumps")
