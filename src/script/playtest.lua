-- The functions that a playtest is written in; see docs/playtests.md.

---@alias Event table<string, any>
---@alias Place string|userdata A name, an entity or a position.

---@type table<string, function>
local native = ...

local TICKS_PER_SECOND = 60
local DEFAULT_TIMEOUT_S = 30

---@type Event[]
local history = {}
--- The names that entities had in their events, since a destroyed one soon loses its own.
---@type table<userdata, string>
local names = {}
--- Where the events of the last tick begin, if that was a press and no wait has had them yet.
---@type integer?
local first_of_press

---@param value any
---@return boolean
local function is_entity(value) return type(value) == "userdata" and pcall(function() return value.alive end) end

---@param value any
---@return string
local function show(value)
  if type(value) == "string" then return '"' .. value .. '"' end
  if math.type(value) == "float" then return string.format("%.4g", value) end
  if type(value) ~= "table" then return value ~= nil and names[value] or tostring(value) end
  local parts = {}
  for key, item in pairs(value) do
    local label = type(key) == "string" and key .. " = " or ""
    parts[#parts + 1] = label .. (type(item) == "table" and "{...}" or show(item))
  end
  return "{ " .. table.concat(parts, ", ") .. " }"
end

---@param expected string
---@param seen string
local function fail(expected, seen)
  error(string.format("expected %s; saw %s, at tick %d", expected, seen, game.tick), 0)
end

---@param given? table
---@param defaults table
---@return table
local function with_defaults(given, defaults)
  for key, value in pairs(given or {}) do
    if defaults[key] == nil then error("there is no option '" .. key .. "'; the defaults are " .. show(defaults), 0) end
    defaults[key] = value
  end
  return defaults
end

---@param event Event
local function remember(event)
  history[#history + 1] = event
  for _, value in pairs(event) do
    if is_entity(value) and (value.alive or not names[value]) then names[value] = value.name end
  end
end

local function tick()
  first_of_press = nil
  native.yield()
  native.last_events(remember)
end

---@param seen any
---@param expected any
---@return boolean
local function same(seen, expected)
  if type(seen) ~= "table" or type(expected) ~= "table" then
    return seen == expected or (is_entity(seen) and (names[seen] or seen.name) == expected)
  end
  for key, value in pairs(seen) do
    if not same(value, expected[key]) then return false end
  end
  for key in pairs(expected) do
    if seen[key] == nil then return false end
  end
  return true
end

-- Setting up.

--- Runs a function that may change the game. It must come before anything that waits.
---@type fun(prepare: fun())
setup = native.set_up

--- What each required file returned, or false while it is still running.
---@type table<string, any>
local required = {}

--- Runs a file of playtests/ once, and gives what it returned: "shared.bot" is playtests/shared/bot.lua.
---@param name string
---@return any
function require(name)
  if required[name] == false then error("'" .. name .. "' ends up requiring itself; break the circle", 0) end
  if required[name] == nil then
    local run = native.load(name)
    required[name] = false
    required[name] = run() or true
  end
  return required[name]
end

function print(...)
  local words = table.pack(...)
  for i = 1, words.n do words[i] = type(words[i]) == "string" and words[i] or show(words[i]) end
  native.print(table.concat(words, " "))
end

-- Time.

---@param ticks integer
function wait_ticks(ticks)
  for _ = 1, ticks do tick() end
end

---@param seconds number
function wait(seconds) wait_ticks(math.floor(seconds * TICKS_PER_SECOND + 0.5)) end

---@generic T
---@param condition fun(): T?
---@param timeout_s number
---@return T?
local function poll(condition, timeout_s)
  local last_tick = game.tick + timeout_s * TICKS_PER_SECOND
  while true do
    local result = condition()
    if result or game.tick >= last_tick then return result end
    tick()
  end
end

---@param condition fun(): any
---@param what? string
---@param timeout_s? number
function wait_until(condition, what, timeout_s)
  timeout_s = timeout_s or DEFAULT_TIMEOUT_S
  if poll(condition, timeout_s) then return end
  fail(string.format("%s within %g s", what or "the condition to hold", timeout_s), "it never happen")
end

-- Controls.

---@param control string
function hold(control) native.set_held(control, true) end

---@param control string
function release(control) native.set_held(control, false) end

--- Holds a control for one tick.
---@param control string
function press(control)
  local first = #history + 1
  hold(control)
  tick()
  first_of_press = first
  release(control)
end

--- Tilts the stick, until told otherwise.
---@type fun(right: number, forward: number)
move = native.set_stick

--- Turns the camera, in one tick.
---@param right_deg number
---@param up_deg? number
function look(right_deg, up_deg)
  native.look(right_deg, up_deg)
  tick()
end

---@param place Place
---@return userdata
local function position_of(place)
  if type(place) == "string" or is_entity(place) then return game.position_of(place) end
  return place
end

--- Tilts the stick towards a place, until told otherwise.
---@param place Place
---@param tilt? number
function move_towards(place, tilt)
  local way = (position_of(place) - game.player.position):horizontal():normalized() * (tilt or 1)
  native.steer(way.x, way.z)
end

local DEFAULT_AIM_DEG = 0.1
local AIM_TIMEOUT_S = 2

---@param way userdata
---@return number yaw_deg
---@return number pitch_deg
local function angles_of(way)
  return math.deg(math.atan(way.x, way.z)), math.deg(math.atan(way.y, way:horizontal():length()))
end

--- Turns the camera until a place is in the middle of the screen. That takes several looks, as each moves it too.
---@param place Place
---@param options? { up_m?: number, within_deg?: number }
function aim_at(place, options)
  options = with_defaults(options, { up_m = 0, within_deg = DEFAULT_AIM_DEG })
  local miss_deg
  for _ = 1, AIM_TIMEOUT_S * TICKS_PER_SECOND do
    local ray = game.aim_ray()
    local yaw_deg, pitch_deg = angles_of(ray.direction)
    local to_yaw_deg, to_pitch_deg = angles_of(position_of(place) + vec(0, options.up_m, 0) - ray.origin)
    local right_deg, up_deg = (yaw_deg - to_yaw_deg + 180) % 360 - 180, to_pitch_deg - pitch_deg
    miss_deg = math.max(math.abs(right_deg), math.abs(up_deg))
    if miss_deg <= options.within_deg then return end
    look(right_deg, up_deg)
  end
  fail(string.format("to aim at %s within %g s", show(place), AIM_TIMEOUT_S),
    string.format("the camera %.2f degrees off", miss_deg))
end

local REPLAN_TICKS = 15
local CORNER_REACHED_M = 0.2

--- Makes a function that gives the next corner on the player's way to a goal.
---@param within_m number
---@return fun(goal: userdata): userdata
local function corner_finder(within_m)
  local route, planned_tick
  return function(goal)
    if not route or game.tick >= planned_tick + REPLAN_TICKS then
      route, planned_tick = game.find_route(game.player, goal, { within_m = within_m }), game.tick
    end
    local corners, position = route.corners, game.player.position
    while corners[1] and (corners[1] - position):horizontal():length() < CORNER_REACHED_M do
      table.remove(corners, 1)
    end
    if route.complete and #corners <= 1 then return goal end
    return corners[1] or position
  end
end

--- Steers at a place until the player is there, or has gone through a doorway: straight, or with `route` round
--- whatever is in the way.
---@param place Place
---@param options? { within_m?: number, timeout_s?: number, route?: boolean }
function walk_to(place, options)
  options = with_defaults(options, { within_m = 0.25, timeout_s = DEFAULT_TIMEOUT_S, route = false })
  local room, goal = game.room, position_of(place)
  local next_corner = options.route and corner_finder(options.within_m)
  local arrived = poll(function()
    if game.room ~= room then return true end
    local thing = type(place) == "string" and game.find(place) or place
    if is_entity(thing) and thing.alive then goal = thing.position end
    local gap = goal - game.player.position
    local distance_m = gap:horizontal():length()
    if distance_m <= options.within_m and math.abs(gap.y) <= options.within_m + 1 then return true end
    local corner = next_corner and next_corner(goal) or goal
    move_towards(corner, corner == goal and math.min(1, 0.2 + distance_m) or 1)
  end, options.timeout_s)
  move(0, 0)
  if arrived then return end
  local position = game.player.position
  local no_way = options.route and not game.find_route(game.player, goal, { within_m = options.within_m }).complete
  fail(string.format("to reach %s within %g s", show(place), options.timeout_s),
    string.format("the player at %s, %.2f m away%s", position, position:distance(goal),
      no_way and ", with no route" or ""))
end

-- Events.

---@param event_type string
---@param fields? table
---@param first integer
---@return Event[]
local function events_from(event_type, fields, first)
  local found = {}
  for i = first, #history do
    local matches = history[i].type == event_type
    for key, value in pairs(matches and fields or {}) do matches = matches and same(history[i][key], value) end
    if matches then found[#found + 1] = history[i] end
  end
  return found
end

--- The events so far of one type, with these fields. An entity may be given by its name.
---@param event_type string
---@param fields? table
---@return Event[]
function events(event_type, fields) return events_from(event_type, fields, 1) end

---@param event_type string
---@param fields? table
---@param first integer
---@param when string
local function fail_for_event(event_type, fields, first, when)
  local others = events_from(event_type, nil, first)
  fail(string.format("the event '%s'%s%s", event_type, fields and " with " .. show(fields) or "", when),
    #others == 0 and "none" or string.format("%d others, the last being %s", #others, show(others[#others])))
end

--- Waits for the next such event. Straight after a press, what that press caused counts too.
---@param event_type string
---@param fields? table
---@param timeout_s? number
---@return Event
function wait_for(event_type, fields, timeout_s)
  timeout_s = timeout_s or DEFAULT_TIMEOUT_S
  local first = first_of_press or #history + 1
  local unread = first
  first_of_press = nil
  local event = poll(function()
    local found = events_from(event_type, fields, unread)[1]
    unread = #history + 1
    return found
  end, timeout_s)
  return event or fail_for_event(event_type, fields, first, string.format(" within %g s", timeout_s))
end

-- Expectations.

---@param holds any
---@param seen any
---@param expected string
---@param what? string
local function check(holds, seen, expected, what)
  if not holds then fail((what and what .. " to be " or "") .. expected, show(seen)) end
end

---@param condition any
---@param what? string
function expect(condition, what) check(condition, condition, what or "true") end

---@param seen any
---@param expected any
---@param what? string
function expect_equal(seen, expected, what) check(same(seen, expected), seen, show(expected), what) end

--- For two numbers, or two vectors.
---@param seen number|userdata
---@param expected number|userdata
---@param tolerance number
---@param what? string
function expect_near(seen, expected, tolerance, what)
  local gap = type(expected) == "number" and math.abs(seen - expected) or seen:distance(expected)
  check(gap <= tolerance, seen, string.format("within %g of %s", tolerance, show(expected)), what)
end

---@param seen number
---@param limit number
---@param what? string
function expect_above(seen, limit, what) check(seen > limit, seen, "above " .. show(limit), what) end

---@param seen number
---@param limit number
---@param what? string
function expect_below(seen, limit, what) check(seen < limit, seen, "below " .. show(limit), what) end

--- Expects such an event to have happened by now.
---@param event_type string
---@param fields? table
function expect_event(event_type, fields)
  if #events(event_type, fields) == 0 then fail_for_event(event_type, fields, 1, "") end
end
