local rooms = require("shared.rooms")

for _, room in ipairs({ "shore", "colonnade", "garden", "baths", "aqueduct", "theatre", "quarry", "temple" }) do
  expect_equal(game.room, room)
  expect_equal(game.find("cairn") ~= nil, room == "shore" or room == "temple", "whether Cairn is in the " .. room)
  if room ~= "shore" and room ~= "colonnade" then expect_equal(game.cue_line("shard").file, "shard/" .. room) end
  rooms[room]()
end
expect_equal(game.outcome, "won")

for _, ability in ipairs({ "roll", "tilt", "dash" }) do
  expect_event("unlocked", { ability = ability })
  expect_event("action_began", { entity = "player", action = ability })
end
for teacher, lessons in pairs({ cairn = 1, shard = 2 }) do
  expect_equal(#events("cue_began", { entity = teacher, command = "unlock" }), lessons, teacher .. "'s lessons")
  expect_event("cue_began", { entity = teacher, command = "start_theme" })
end
expect_event("word", { entity = "shard", text = "listened" })
expect_equal(events("cue_failed"), {})
expect_event("rammed", { target = "cracked" })
expect_event("switched", { entity = "bridge", on = true })
expect_equal(#events("room_reset"), 0)
expect_above(game.time_s, 120)
