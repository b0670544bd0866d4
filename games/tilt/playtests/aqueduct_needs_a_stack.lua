local pebble = require("shared.pebble")

-- Crates that try the crossing side by side both drop into the channel.
pebble.start_in("aqueduct", "roll", "tilt")
pebble.tilt("EN")
expect_near(game.position_of("crate_1").y, 1, 0.02)
expect_near(game.position_of("crate_2").y, 1, 0.02)
pebble.tilt("WS")
expect(not pebble.is_open())
