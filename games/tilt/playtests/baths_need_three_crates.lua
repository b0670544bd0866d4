local pebble = require("shared.pebble")

pebble.start_in("baths", "roll", "tilt")
pebble.tilt("SE")
local lost = 0
for _, crate in ipairs(game.find_tagged("crate")) do lost = lost + (crate.position.y < -0.9 and 1 or 0) end
expect_equal(lost, 1, "the crates in the small pool")

hold("reset")
wait_for("room_reset")
release("reset")
pebble.tilt("NENENW")
expect(pebble.is_open(), "a reset to make the room whole")
