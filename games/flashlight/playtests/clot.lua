-- The dark across the cutting stops Nora, and her wide beam does nothing to it.
local nora = require("shared.nora")

setup(function() game.player:teleport(vec(7, 0, -44), 0) end)
move(0, 1)
wait(6)
expect_below(game.player.position.z, -37.5, "how far she has come")
expect_equal(game.find("first_clot").light_sensitive.exposure, 0)

nora.burn("first_clot", vec(7, 0, -42))
walk_to(vec(7, 0, -34))
expect_equal(game.find("first_clot"), nil)
