-- The generator needs fuel. One who then only stands and waits is killed, and tries again from its starting.
local nora = require("shared.nora")

setup(function() game.travel("mill") end)
wait_for("room_entered", { room = "mill" })
expect_equal(game.why_not_use("player", "generator"), "Its tank is dry.")

hold("sprint")
nora.burn("store_clot", vec(13, 0, -27))
hold("sprint")
nora.use("fuel", vec(20.9, 0, -26))
nora.use("generator", vec(12.4, 0, 7.5))
wait_for("lost", nil, 100)
expect(not game.find("great_lamp").light.on, "the last light to be off")

retry()
local generator = game.find("generator")
expect(generator.switch.on, "the generator to be running")
expect_equal(generator.state.lit, 0)
