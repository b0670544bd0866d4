local pebble = require("shared.pebble")

pebble.start_in("temple", "roll", "tilt", "dash")
save_game()
pebble.tilt("WSWNENW")
expect(not pebble.is_open(), "one crate not to be enough")
load_game()

require("shared.rooms").open_the_temple()
save_game()
hold("dash")
pebble.expect_to_sink()
release("dash")

load_game()
press("roll")
pebble.expect_to_sink()
expect_near(game.player.position.z, 23, 1.5, "where Pebble comes back: past the gate")
