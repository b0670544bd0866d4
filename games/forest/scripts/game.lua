-- Tells the story and gives the hints. The rules are all in game.toml, prefabs/, statuses/ and brains/.
local witherwood = {}

--- The hint that goes with whatever comes after each objective.
local NEXT_HINTS = {
  target = "hint.sword",
  sword = "hint.fireball",
  fireball = "hint.potion",
  potion = "hint.frost_nova",
  frost_nova = "hint.shatter",
  shatter = "hint.dodge",
}
local HINT_S = 8

---@param line string
local function say(line) game.show_subtitle("say." .. line, { speaker = "name.wren", duration_s = 5 }) end

---@param name string
local function hint_once(name)
  if game.state["hinted_" .. name] then return end
  game.state["hinted_" .. name] = true
  game.show_hint("hint." .. name, { duration_s = HINT_S })
end

--- The curse is broken, so whatever is left of the imps goes too.
local function rejoice()
  for _, monster in ipairs(game.find_tagged("monster")) do monster:destroy() end
  game.player:remove_status("burn")
  game.player:set_base_stat("damage_taken", 0)  -- A last wound must not fell her as she cheers.
  game.hide_hud()
  game.begin_scene()
  local thimble = game.find("rabbit")
  game.player:teleport(thimble.position + thimble.forward, (thimble.yaw_deg + 180) % 360)
  game.player:animate("win")
  game.use_camera(thimble, 0)
end

---@param _ Entity
---@param event Event
function witherwood.on_room_entered(_, event)
  say(event.room)
  if event.room == "glade" then return game.show_hint("hint.target", { duration_s = 0 }) end
  game.player.fighter.kills = 0  -- Straw does not count.
  game.hide_marker("way")
  hint_once("forest")
  game.checkpoint()
end

---@param _ Entity
---@param event Event
function witherwood.on_objective_done(_, event)
  local done = event.objective
  if NEXT_HINTS[done] then
    game.show_hint(NEXT_HINTS[done], { duration_s = 0 })
  elseif done == "dodge" then
    game.hide_hint()
    game.destroy("barrier")
    game.show_marker("way", "arch")
    say("barrier")
  elseif done == "imps" then
    game.show_marker("way", "lair", { icon = "skull" })
    hint_once("shrine")
    say("boss")
  elseif done == "boss" then
    game.show_marker("way", "rabbit", { icon = "forest_rabbit" })
    game.hide_hint()
    say("rabbit")
  elseif done == "rabbit" then
    rejoice()
  end
end

---@param _ Entity
---@param event Event
function witherwood.on_state_changed(_, event)
  if event.entity.alive and event.entity.prefab == "boss" and event.state == "chase" then game.hide_marker("way") end
end

---@param _ Entity
---@param event Event
function witherwood.on_action_began(_, event)
  if event.action == "felball" or event.action == "charge" then hint_once(event.action) end
end

---@param _ Entity
---@param event Event
function witherwood.on_action_refused(_, event)
  if game.room ~= "forest" or event.entity ~= game.player then return end
  if event.reason == "it has no target" then hint_once("retarget") end
  if event.reason == "it lacks mana" then hint_once("mana") end
end

---@param _ Entity
---@param event Event
function witherwood.on_effect_added(_, event)
  if event.effect == "invisible" or event.effect == "enraged" then hint_once(event.effect) end
end

---@param _ Entity
---@param event Event
function witherwood.on_level_gained(_, event)
  local above_her = event.entity.position + vec(0, 2.6, 0)
  game.show_popup(above_her, "hud.level_up", { values = { level = event.level }, color = "#ffd860", duration_s = 2 })
end

--- The HUD floats a bar over each of the wounded.
---@param _ Entity
---@param event Event
function witherwood.on_damage(_, event)
  local victim = event.target
  if victim.alive and victim ~= game.player then victim:set_tag("wounded", not victim.stats.dead) end
end

return witherwood
