-- Plays the game by its controls. It knows only what is on screen or on the HUD.
local bot = {}

--- Where the imps gather, in the order in which it hunts them.
local HAUNTS = { "ring_pack", "grove_pack", "camp_pack", "hollow_pack" }
local BOSS_LEVEL = 4
local SAFE_M = 5

local function gap(thing) return thing.position:distance(game.player.position) end
local function ready(ability) return game.why_not("player", ability) == nil end

local function living_enemies(around, within_m)
  local found = {}
  for _, enemy in ipairs(game.find_tagged("monster")) do
    if not enemy.stats.dead and enemy.position:distance(around) < within_m then found[#found + 1] = enemy end
  end
  return found
end

local function nearest(tag, within_m)
  local best
  for _, thing in ipairs(game.find_tagged(tag)) do
    if gap(thing) < (best and gap(best) or within_m) then best = thing end
  end
  return best
end

--- Lets a tick pass, and turns the camera a little towards a place.
local function watch(place)
  local forward = game.camera().forward:horizontal():normalized()
  local way = (place - game.player.position):horizontal():normalized()
  local right_deg = math.deg(math.atan(way:cross(forward).y, way:dot(forward)))
  look(math.max(-2, math.min(2, (right_deg + 15) * 0.05)))
end

--- Steers round trees, until told otherwise.
function bot.run_to(place)
  local corners = game.player:find_route(place, { within_m = 0.5 }).corners
  for _, corner in ipairs(corners) do
    if corner:distance(game.player.position) > 0.7 then return move_towards(corner) end
  end
  move_towards(place)
end

--- Works the controls for one tick, if there is a felball or a charge to get out of the way of.
local function evade()
  local wren, boss = game.player, game.find("boss")
  local ball = nearest("felball", 12)
  local threat = boss and boss:is_doing("charge") and boss or ball
  if not threat then return false end
  local away = (wren.position - threat.position):horizontal():normalized()
  local speed = threat == ball and ball.body.velocity_mps or boss.mover.velocity_mps
  if speed:length() > 3 and speed:dot(away) > 0 then
    local aside = speed:horizontal():normalized():cross(vec(0, 1, 0))
    move_towards(wren.position + (aside:dot(away) < 0 and aside * -1 or aside))
    if gap(threat) < 4 and ready("dodge") then press("dodge") else wait_ticks(1) end
    return true
  end
  if gap(threat) > SAFE_M then return false end
  move_towards(wren.position + away)
  wait_ticks(1)
  return true
end

local function wanted_potion(within_m)
  local stats = game.player.stats
  return stats.health <= stats.max_health - 20 and nearest("health", within_m)
    or stats.mana <= stats.max_mana - 20 and nearest("mana", within_m)
end

--- The attack to make now, if any.
local function choose_attack(style, target)
  if style.magic then
    local crowd = #living_enemies(game.player.position, 5)
    local big = target.prefab == "boss"
    if (crowd >= 2 or big and gap(target) < 5 and target:has_status("enraged")) and ready("frost_nova") then
      return "frost_nova"
    end
    local frozen = target:has_status("frozen")
    if not big and frozen and #living_enemies(target.position, 3) >= 2 and ready("fireball") then return "fireball" end
    local worth_burning = (big or target.prefab == "hexer") and not frozen
    if worth_burning and game.player.stats.mana >= 55 and ready("fireball") then return "fireball" end
  end
  return ready("sword") and "sword" or nil
end

local function fight(style, enemy)
  local target = game.player.fighter.target
  if not target or gap(target) > gap(enemy) + 1 then return press("target") end
  local stats = game.player.stats
  local stands_fast = not style.dodges and nearest("felball", 12)  -- To run for a potion then would be to dodge.
  local potion = not stands_fast and stats.health < stats.max_health * 0.55 and nearest("health", 20)
  if potion then
    bot.run_to(potion.position)
  elseif gap(target) > 2.2 then
    bot.run_to(target.position)
  else
    move(0, 0)
  end
  local attack = choose_attack(style, target)
  if attack then press(attack) else watch(target.position) end
end

local function unlit_shrine()
  local shrine = nearest("shrine", 15)
  return shrine and shrine.checkpoint.enabled and not shrine.light.on and shrine
end

--- Where to go next, when nothing is attacking.
local function errand()
  local thing = game.find("rabbit") or wanted_potion(22) or unlit_shrine() or nearest("treat", 18)
    or game.player.experience.level >= BOSS_LEVEL and game.find("boss")
  if thing then return thing.position end
  for _, name in ipairs(HAUNTS) do
    local place = game.position_of(name)
    if #living_enemies(place, 12) > 0 then return place end
  end
  return nearest("monster", 200).position
end

--- Plays the forest until the game is won or lost. `style` says whether it uses `magic`, and whether it `dodges`.
function bot.hunt(style)
  hold("sprint")
  while game.outcome == "playing" do
    expect_below(game.time_s, 420, "the time taken")
    local enemy = not game.find("rabbit") and game.player:nearest_enemy(14)
    if not (style.dodges and evade()) then
      if enemy then
        fight(style, enemy)
      else
        local place = errand()
        bot.run_to(place)
        for _ = 1, 5 do watch(place) end
      end
    end
  end
  move(0, 0)
end

--- Does the lessons of the glade, and goes through the arch.
function bot.learn()
  local function learn(lesson, control)
    while #events("objective_done", { objective = lesson }) == 0 do
      expect_below(game.time_s, 60, "the time taken to learn " .. lesson)
      if control == "target" or game.why_not("player", control) == nil then press(control) end
      wait(0.2)
    end
  end
  walk_to(game.position_of("first_dummy") - vec(0, 0, 2))
  learn("target", "target")
  learn("sword", "sword")
  walk_to(game.position_of("first_dummy") - vec(-2, 0, 5))
  learn("fireball", "fireball")
  walk_to(nearest("mana", 30), { within_m = 0.5 })
  walk_to("dummy_ring")
  learn("frost_nova", "frost_nova")
  press("target")
  learn("shatter", "fireball")
  wait(0.7)
  move_towards(game.player.position + vec(4, 0, -1))
  learn("dodge", "dodge")
  for _ = 1, 2 do
    local potion = wanted_potion(15)
    if potion then walk_to(potion, { within_m = 0.5, route = true }) end
  end
  walk_to(game.position_of("arch") - vec(0, 0, 3), { route = true })
  walk_to("arch")
  wait_until(function() return game.room == "forest" end, "the forest")
end

return bot
