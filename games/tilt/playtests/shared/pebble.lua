-- What a player does with the controls, in the words of the game. North is up the screen.
local pebble = {}

local STICK = { N = { 0, 1 }, S = { 0, -1 }, E = { 1, 0 }, W = { -1, 0 } }

function pebble.at(x, z) return vec(x, game.player.position.y, z) end

--- Walks through each pair of x and z in turn.
function pebble.walk(...)
  local path = { ... }
  for i = 1, #path, 2 do walk_to(pebble.at(path[i], path[i + 1])) end
end

--- Steers against its own momentum, as a ball must, until it is near.
function pebble.roll_to(x, z, within_m)
  local room = game.room
  wait_until(function()
    local way = pebble.at(x, z) - game.player.position
    if game.room ~= room or way:length() < (within_m or 0.9) then return true end
    move_towards(game.player.position + way:normalized() * 7 - game.player.mover.velocity_mps)
  end, string.format("to roll to %g, %g", x, z), 15)
  move(0, 0)
end

local function all_at_rest()
  for _, crate in ipairs(game.find_tagged("crate")) do
    if crate.body.velocity_mps:length() > 0.1 then return false end
  end
  return true
end

--- Tilts each way in turn, such as "NEN", until the crates have stopped.
function pebble.tilt(ways)
  press("tilt")
  for way in ways:gmatch(".") do
    move(table.unpack(STICK[way]))
    wait(0.5)
    wait_until(all_at_rest, "the crates to stop")
    move(0, 0)
    wait(0.4)
  end
  press("tilt")
end

function pebble.dash(way, seconds)
  move(table.unpack(STICK[way]))
  hold("dash")
  wait(seconds)
  release("dash")
  move(0, 0)
  wait(0.4)
end

--- Reads each line quickly and hurries it on, until `is_over`.
function pebble.hurry(is_over)
  for _ = 1, 120 do
    if is_over() then return end
    wait(0.6)
    if #game.notices("subtitle") > 0 then press("interact") end
  end
  expect(false, "the talk to end")
end

--- Hears out whoever has stopped the game to speak.
function pebble.listen()
  wait(0.5)
  pebble.hurry(function() return game.control_works("move") end)
end

--- Asks Shard, who must be near, for this room's story.
function pebble.chat()
  local function waits() return game.cue_line("shard").text == "wait for the player to talk" end
  wait_until(waits, "Shard to be ready to talk")
  press("interact")
  wait_for("word", { entity = "shard" })
  pebble.hurry(waits)
end

function pebble.learn(ability)
  wait_until(function() return game.is_unlocked(ability) end, ability .. " to be taught", 90)
  pebble.listen()
end

function pebble.leave()
  local room = game.room
  walk_to("exit")
  wait_until(function() return game.room ~= room end, "the next room")
  pebble.listen()
end

--- For the tests of one room: starts there, with the moves that are named. Shard has not come on ahead.
function pebble.start_in(room, ...)
  local abilities = { ... }
  setup(function()
    for _, ability in ipairs(abilities) do game.unlock(ability) end
    game.travel(room)
  end)
  wait_for("room_entered", { room = room })
  pebble.listen()
end

--- Holds the stick north, and expects that to end in the lake.
function pebble.expect_to_sink()
  move(0, 1)
  wait_until(function() return game.player.position.y < -0.5 end, "a fall into the water", 8)
  move(0, 0)
  wait(1)
  expect_above(game.player.position.y, -0.01, "the height on coming back")
end

function pebble.is_open() return game.find("gate_west").switch.on end

return pebble
