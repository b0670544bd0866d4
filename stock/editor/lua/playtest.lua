---@meta
-- `python3 tools/reference` makes this file.

--- For playtests. Runs `f` with the right to change the game.
---@type fun(prepare: fun())
setup = nil

--- For playtests. `wait(seconds)`, `wait_ticks(n)`: Lets game time pass.
---@param ticks integer
function wait_ticks(ticks) end

--- For playtests. `wait(seconds)`, `wait_ticks(n)`: Lets game time pass.
---@param seconds number
function wait(seconds) end

--- For playtests. Lets time pass until `f` returns true. A failure names `what`.
---@param condition fun(): any
---@param what? string
---@param timeout_s? number
function wait_until(condition, what, timeout_s) end

--- For playtests. Puts it down, until told otherwise.
---@param control control_name
function hold(control) end

--- For playtests. Lets it go.
---@param control control_name
function release(control) end

--- For playtests. Holds it for one tick.
---@param control control_name
function press(control) end

--- For playtests. `move(right, forward)`, `move_towards(place, tilt)`: Tilts the stick until told otherwise.
---@type fun(right: number, forward: number)
move = nil

--- For playtests. Turns the camera, in one tick. Aiming slows it, as it does the mouse.
---@param right_deg number
---@param up_deg? number
function look(right_deg, up_deg) end

--- For playtests. `move(right, forward)`, `move_towards(place, tilt)`: Tilts the stick until told otherwise.
---@param place Place
---@param tilt? number
function move_towards(place, tilt) end

--- For playtests. Turns it until the middle of the screen is on a place, or `up_m` above it, to 0.1 degrees by default.
--- It fails after 2 s.
---@param place Place
---@param options? { up_m?: number, within_deg?: number }
function aim_at(place, options) end

--- For playtests. Steers at a name, entity or position, until there or in another room: straight, or with `route =
--- true` round what is in the way.
---@param place Place
---@param options? { within_m?: number, timeout_s?: number, route?: boolean }
function walk_to(place, options) end

--- For playtests. Lists those so far.
---@param event_type event_name
---@param fields? table
---@return Event[]
function events(event_type, fields) end

--- For playtests. Returns the next such event, or one from the tick of a `press` just before. An entity may be given by
--- name.
---@param event_type event_name
---@param fields? table
---@param timeout_s? number
---@return Event
function wait_for(event_type, fields, timeout_s) end

--- For playtests. Fails unless it holds.
---@param condition any
---@param what? string
function expect(condition, what) end

--- For playtests. Compares tables by their contents.
---@param seen any
---@param expected any
---@param what? string
function expect_equal(seen, expected, what) end

--- For playtests. For numbers or vectors.
---@param seen number|Vec
---@param expected number|Vec
---@param tolerance number
---@param what? string
function expect_near(seen, expected, tolerance, what) end

--- For playtests. `expect_above(seen, limit, what)`, `expect_below(seen, limit, what)`: For numbers.
---@param seen number
---@param limit number
---@param what? string
function expect_above(seen, limit, what) end

--- For playtests. `expect_above(seen, limit, what)`, `expect_below(seen, limit, what)`: For numbers.
---@param seen number
---@param limit number
---@param what? string
function expect_below(seen, limit, what) end

--- For playtests. Fails unless there has been such an event.
---@param event_type event_name
---@param fields? table
function expect_event(event_type, fields) end

--- For playtests. `save_game()`, `load_game()`: Keep one save, in memory, and go back to it.
function save_game() end

--- For playtests. `save_game()`, `load_game()`: Keep one save, in memory, and go back to it.
function load_game() end

--- For playtests. Goes back to the last checkpoint, or to the start.
function retry() end

--- For playtests. `allow_falls()` says that, on this tick, falling out of the level is part of the game.
function allow_falls() end
