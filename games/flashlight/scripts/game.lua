-- Turns what happens into beats of the story, and keeps the music and the supplies in step with the danger.
local story = require("story")

local night = {}

local HUNTING = { stalk = true, chase = true, attack = true }
local DANGER_M = 30
local FAINT_HEALTH = 35
local DREGS = 20  -- A flat battery creeps back to this, so that there is always a way to win.

---@return boolean
local function hunted()
  for _, shade in ipairs(game.find_tagged("shade")) do
    if HUNTING[shade.brain.state] and shade.position:distance(game.player.position) < DANGER_M then return true end
  end
  return false
end

function night.on_tick()
  story.speak()
  if game.tick % 30 ~= 0 then return end
  local stats = game.player.stats
  game.player.sound_loop.on = stats.health <= FAINT_HEALTH and not stats.dead
  if stats.battery < DREGS and not game.held("focus") then game.player:restore("battery", 1.5) end
  if game.state.told_started then return end
  local piece = hunted() and "hunted" or "dark"
  if piece ~= game.state.piece then game.play_music(piece, piece == "hunted" and 1 or 4) end
  game.state.piece = piece
end

---@param _ Entity
---@param event Event
function night.on_room_entered(_, event) story.tell(event.room) end

---@param _ Entity
---@param event Event
function night.on_entered(_, event)
  if event.target.alive then story.tell(event.target.name) end
end

--- Each gun opens the way on, or lets in what is waiting.
---@param _ Entity
---@param event Event
function night.on_weapon_taken(_, event)
  story.tell(event.prefab)
  if event.weapon.emitter then event.weapon.emitter.on = false end
  local relay = game.find(event.prefab .. "_taken")
  if relay then relay.switch.on = true end
  if game.player:has_status("sheltered") then game.checkpoint() end
end

---@param _ Entity
---@param event Event
function night.on_picked_up(_, event)
  local item = event.target
  item.emitter.on = false
  game.find(item.name .. "_taken").switch.on = true
end

---@param _ Entity
---@param event Event
function night.on_interacted(_, event)
  if event.target.alive then story.tell(event.target.name) end
end

---@param _ Entity
---@param event Event
function night.on_exposed(_, event)
  if event.entity.prefab == "clot" then story.tell("burnt") end
end

function night.on_battery_emptied() story.tell("flat") end

function night.on_dry_fired()
  if game.player.shooter.reserve == 0 then story.tell("no_rounds") end
end

---@param _ Entity
---@param event Event
function night.on_shot_hit(_, event)
  if event.surface == "shield" and game.state.told_first_kill then story.tell("shielded") end
end

---@param _ Entity
---@param event Event
function night.on_damage(_, event)
  if event.target == game.player and game.state.told_first_kill then story.tell("struck") end
end

--- A shadow leaves something behind only for one who has all but run out.
---@param _ Entity
---@param event Event
function night.on_died(_, event)
  if event.entity == game.player then
    game.player.follow_camera.enabled = true
    return game.hide_hud()
  end
  if game.state.told_dawn then return end
  story.tell("first_kill")
  local stats = game.player.stats
  local need = stats.battery < DREGS and "spare_batteries" or stats.bullets + stats.shells == 0 and "spare_rounds"
  if need then game.spawn(need, event.entity.position + vec(0, 0.1, 0)) end
end

return night
