-- Plays Ada by the controls. Every wait in here also checks that Pim never jumps from one place to another.
local ada = {}

local LONGEST_STEP_M = 0.35 -- A stair, in one tick.
local last = {}

local function watch_pim()
  local now = { room = game.room, tick = game.tick, position = game.position_of("pim") }
  if now.room == last.room and now.tick == last.tick + 1 then
    expect_below(now.position:distance(last.position), LONGEST_STEP_M, "how far Pim moved in one tick")
  end
  last = now
end

function ada.wait_until(holds, what, timeout_s)
  wait_until(function()
    watch_pim()
    return holds()
  end, what, timeout_s)
end

function ada.wait(seconds)
  local end_s = game.time_s + seconds
  ada.wait_until(function() return game.time_s >= end_s end, "time to pass", seconds + 1)
end

--- Does something, and waits for the event that comes of it.
function ada.cause(event, fields, deed)
  local before = #events(event, fields)
  deed()
  ada.wait_until(function() return game.tick % 10 == 0 and #events(event, fields) > before end, event)
  return events(event, fields)[before + 1]
end

local function tap(control)
  hold(control)
  ada.wait(0.05)
  release(control)
  ada.wait(0.05)
end
ada.tap = tap

function ada.is_on(name) return game.find(name).switch.on end

function ada.wait_on(name) ada.wait_until(function() return ada.is_on(name) end, name .. " to come on") end

function ada.from_pim_m() return game.position_of("pim"):distance(game.player.position) end

--- Walks through places on the floor, given as x, z, x, z and so on, or until she is in another room.
function ada.go(...)
  local room, path = game.room, { ... }
  for i = 1, #path, 2 do
    ada.wait_until(function()
      local goal = vec(path[i], game.player.position.y, path[i + 1])
      move_towards(goal)
      return game.room ~= room or goal:distance(game.player.position) < 0.25
    end, string.format("Ada to reach %g, %g", path[i], path[i + 1]))
  end
  move(0, 0)
end

--- Runs and jumps at a place for a while, as someone would who hoped to get through.
function ada.charge(x, z, seconds)
  local end_s = game.time_s + seconds
  hold("sprint")
  ada.wait_until(function()
    move_towards(vec(x, 0, z))
    if game.tick % 40 < 5 then hold("jump") else release("jump") end
    return game.time_s >= end_s
  end, "the charge to end")
  release("sprint")
  release("jump")
  move(0, 0)
  ada.wait(0.5)
end

--- Turns the camera until a named thing or a position is in the middle of the screen.
function ada.aim(place, within_deg)
  aim_at(place, { up_m = type(place) == "string" and 0.2 or 0, within_deg = within_deg })
  ada.wait(0.35)
end

function ada.send(place)
  ada.aim(place)
  tap("send")
end

function ada.queue(place)
  hold("queue")
  ada.send(place)
  release("queue")
end

--- Sends Pim, and returns the reason why he gives up.
function ada.send_in_vain(place) return ada.cause("order_failed", {}, function() ada.send(place) end).reason end

function ada.call()
  tap("call")
  ada.wait_until(function() return ada.from_pim_m() < 2.2 end, "Pim to come")
end

function ada.take_hand() ada.cause("hands_joined", {}, function() tap("hand") end) end

function ada.let_go() ada.cause("hands_parted", {}, function() tap("hand") end) end

--- Walks at a thing until it has the prompt.
function ada.approach(name)
  ada.wait_until(function()
    move_towards(name)
    return game.player.use_prompt.target == game.find(name)
  end, "the prompt on " .. name)
  move(0, 0)
end

function ada.use(name)
  ada.approach(name)
  ada.cause("interacted", { entity = "player" }, function() tap("interact") end)
  ada.wait_until(function() return not game.is_doing("player", "use") end, "her hand to come back")
end

--- Tries a thing, and returns the reason why she cannot use it.
function ada.use_in_vain(name)
  ada.approach(name)
  return ada.cause("use_refused", { target = name }, function() tap("interact") end).reason
end

--- Walks into the passage at a place, and on until both children are in the next room.
function ada.leave(x, z, room)
  ada.go(x, z)
  ada.wait_until(function() return game.room == room end, "the way to " .. room)
  ada.wait(0.5)
  expect_below(ada.from_pim_m(), 2, "how far off Pim arrives")
end

--- For a playtest of one room.
function ada.start_in(room)
  setup(function() game.travel(room) end)
  wait_for("room_entered", { room = room })
  wait(0.5)
end

--- Waits a moment for a hint, or with no key for there to be none.
function ada.expect_hint(key)
  ada.wait_until(function()
    local shown = game.notices("hint")[1]
    return (shown and shown.text.key) == key
  end, key or "no hint", 1)
end

--- The kinds of Pim's orders, in turn.
function ada.orders()
  local kinds = {}
  for i, order in ipairs(game.find("pim").companion.orders) do kinds[i] = order.kind end
  return kinds
end

return ada
