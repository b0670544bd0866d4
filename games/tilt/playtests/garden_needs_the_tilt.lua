local pebble = require("shared.pebble")

pebble.start_in("garden", "roll", "tilt")
pebble.walk(7, 7.5, 1.5, 7.5)
move(0, 1)
wait(2)
expect_near(game.position_of("crate_west"), vec(1.5, 0, 6.5), 0.02, "the crate that Pebble has pushed")

pebble.walk(3.5, 7.5, 3.5, 2.5, 1.5, 2.5)
wait(0.5)
expect(not game.find("plate_west").switch.on, "Pebble to be too light for a plate")

pebble.walk(7, 3.5)
pebble.tilt("N")
expect(game.find("plate_east").switch.on and not pebble.is_open(), "one plate not to be enough")
