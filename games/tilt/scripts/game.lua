-- Objectives and hints, the lake that puts Pebble back on dry land, and the ending.
local rules = {}

local WATER_Y = -0.35
local SUNK_Y = -0.7
local ADVICE_S = 50
local LESSON_S = 14
-- The rooms whose objective is met for as long as their gate is open.
local CRATE_ROOMS = { garden = true, baths = true, aqueduct = true, quarry = true }

local function remember_dry_land()
  game.state.dry_land = game.player.position
end

---@param _ Entity
---@param event Event
function rules.on_room_entered(_, event)
  remember_dry_land()
  game.state.wet = {}
  game.hide_hint()
  if event.room == "shore" then game.show_hint("lesson.hurry") end
  game.show_objective("room", "objective." .. event.room)
  game.after(ADVICE_S, "advice_due", { room = event.room })
  game.checkpoint()
end

rules.on_checkpoint_reached = remember_dry_land
rules.on_room_reset = remember_dry_land

--- Tells a room's secret, for as long as the player stays in it.
---@param _ Entity
---@param event Event
function rules.on_advice_due(_, event)
  if event.room ~= game.room or game.state.lit then return end
  if not game.in_scene() and not (CRATE_ROOMS[game.room] and game.find("gate_west").switch.on) then
    game.show_hint("advice." .. event.room, { duration_s = LESSON_S, icon = "question" })
  end
  game.after(ADVICE_S, "advice_due", { room = event.room })
end

---@param _ Entity
---@param event Event
function rules.on_unlocked(_, event)
  game.state.moves = game.state.moves or {}
  game.state.moves[event.ability] = true
  game.play_effect(game.player, "unlock")
  game.show_hint("lesson." .. event.ability, { duration_s = LESSON_S, icon = event.ability })
end

---@param _ Entity
---@param event Event
function rules.on_switched(_, event)
  if event.entity.name == "sun_disc" then
    game.state.lit = true
    game.complete_objective("room")
    game.hide_hint()
  elseif event.entity.name == "lever" and event.on then
    game.show_hint("hint.race")
  elseif event.entity.name == "gate_west" and CRATE_ROOMS[game.room] then
    if event.on then game.complete_objective("room") else game.show_objective("room", "objective." .. game.room) end
  end
end

--- A lesson that has been learnt is only in the way.
---@param ability string
local function end_lesson(ability)
  local hint = game.notices("hint")[1]
  if hint and hint.text.key == "lesson." .. ability then game.hide_hint() end
end

function rules.on_tilted() end_lesson("tilt") end
function rules.on_crumbled() end_lesson("dash") end

--- Shows the whole puzzle. Pebble cannot walk while it holds the world, so the HUD shows the way out too.
---@param tilting boolean
local function show_tilt_mode(tilting)
  local overview = game.find("overview")
  if overview then overview.follow_camera.enabled = tilting end
  game.state.tilting = tilting
end

---@param _ Entity
---@param event Event
function rules.on_action_began(_, event)
  if event.action == "tilt" then show_tilt_mode(true) end
end

---@param _ Entity
---@param event Event
function rules.on_action_ended(_, event)
  if event.action == "tilt" then show_tilt_mode(false) end
end

function rules.on_finale_over() game.win() end

---@param entity Entity
local function splash_on_sinking(entity)
  local place, wet = entity.position, game.state.wet
  local is_wet = place.y < WATER_Y
  if is_wet and not wet[entity.name] then game.send("sank", { position = vec(place.x, WATER_Y, place.z) }) end
  wet[entity.name] = is_wet or nil
end

function rules.on_tick()
  game.state.in_scene = game.in_scene()
  game.state.wet = game.state.wet or {}
  for _, tag in ipairs({ "player", "crate", "ball" }) do
    for _, entity in ipairs(game.find_tagged(tag)) do splash_on_sinking(entity) end
  end
  if game.player.position.y < SUNK_Y then game.player:teleport(game.state.dry_land, 180) end
end

return rules
