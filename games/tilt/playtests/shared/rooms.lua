-- The way through each room, by the controls alone.
local pebble = require("shared.pebble")
local rooms = {}

function rooms.shore()
  pebble.listen()
  pebble.walk(5.5, 16.5)
  pebble.learn("roll")
  press("roll")
  pebble.roll_to(5.5, 12.6)
  pebble.roll_to(15.5, 12)
  pebble.roll_to(16, 10)
  pebble.roll_to(16, 3)
  press("roll")
  pebble.leave()
end

function rooms.pull_the_lever()
  pebble.walk(24, 4, 17, 4, 15, 6, 11, 6, 3, 3.2)
  press("interact")
  wait_for("switched", { entity = "lever", on = true })
end

function rooms.colonnade()
  rooms.pull_the_lever()
  press("roll")
  for _, place in ipairs({ { 11.5, 5.9 }, { 14.5, 5.7 }, { 18, 4.1 }, { 24, 3.4 }, { 25, 1.6 } }) do
    pebble.roll_to(table.unpack(place))
  end
  press("roll")
  pebble.leave()
end

function rooms.garden()
  pebble.learn("tilt")
  pebble.walk(7, 5)
  pebble.tilt("ENWNW")
  pebble.leave()
end

function rooms.baths()
  pebble.walk(4.5, 11.5)
  pebble.chat()
  pebble.tilt("NENENW")
  pebble.walk(4.5, 4.5)
  expect(#events("sank") > 0)
  pebble.walk(7, 3.5)
  pebble.leave()
end

function rooms.aqueduct()
  pebble.walk(6, 13.5)
  pebble.chat()
  pebble.tilt("SEN")
  pebble.tilt("W")
  pebble.walk(8, 10, 8, 3.5, 5.5, 3.5)
  expect(game.has_tag(game.player.mover.ground, "crate"), "to stand on a crate")
  pebble.walk(3, 3.5)
  pebble.tilt("S")
  pebble.leave()
end

local function steer_the_ball(x, z)
  local ball = game.find("ball")
  wait_until(function()
    local way = vec(x, 0, z) - ball.position:horizontal()
    local tilt = way * 2 - ball.body.velocity_mps
    move(tilt.x / math.max(tilt:length(), 1), -tilt.z / math.max(tilt:length(), 1))
    return way:length() < 0.5
  end, "the ball to get there")
end

function rooms.bring_the_ball()
  pebble.walk(13, 11)
  press("tilt")
  steer_the_ball(3, 13.8)
  steer_the_ball(5.5, 13.5)
  steer_the_ball(8.6, 12.8)
  move(1, 0)
  wait(1)
  move(0, 0)
  press("tilt")
  pebble.walk(13, 10.3)
end

function rooms.theatre()
  pebble.walk(13, 13.5)
  pebble.chat()
  rooms.bring_the_ball()
  press("roll")
  press("tilt")
  move(0, 1)
  wait_until(function() return game.player.position.z < 2.5 end, "to roll over the bridge", 10)
  move(0, 0)
  press("tilt")
  press("roll")
  pebble.leave()
end

function rooms.quarry()
  pebble.learn("dash")
  pebble.walk(4.5, 10)
  pebble.dash("N", 0.4)
  pebble.walk(1.5, 5)
  pebble.dash("N", 0.25)
  pebble.walk(1.5, 5.5, 7.5, 6.5, 9.4, 6.5, 9.5, 5.5)
  pebble.dash("E", 0.2)
  pebble.walk(9.5, 5.5, 9.5, 7.5, 5, 7.5)
  pebble.tilt("WSENW")
  pebble.walk(4.5, 3.5)
  pebble.leave()
end

function rooms.open_the_temple()
  pebble.walk(5.5, 27.5, 5.5, 26.5)
  pebble.dash("E", 0.4)
  pebble.walk(5.5, 26.5, 5.5, 30.5)
  pebble.tilt("WSWNENW")
  pebble.walk(6, 26.5, 6, 23)
end

function rooms.temple()
  rooms.open_the_temple()
  press("roll")
  hold("dash")
  pebble.roll_to(6, 10)
  release("dash")
  press("roll")
  pebble.walk(6, 3.2)
  pebble.hurry(function() return #game.notices("subtitle") == 0 end)
  press("interact")
  pebble.hurry(function() return game.outcome == "won" end)
end

return rooms
