local rooms = require("shared.rooms")

for _, room in ipairs({ "shore", "colonnade", "garden", "baths", "aqueduct", "theatre", "quarry", "temple" }) do
  expect_equal(game.room, room)
  rooms[room]()
end
wait_for("won", nil, 90)

for _, ability in ipairs({ "roll", "tilt", "dash" }) do
  expect_event("unlocked", { ability = ability })
  expect_event("action_began", { entity = "player", action = ability })
end
expect_event("rammed", { target = "cracked" })
expect_event("switched", { entity = "bridge", on = true })
expect_equal(#events("room_reset"), 0)
expect_above(game.time_s, 120)
