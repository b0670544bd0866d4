-- Plays Nora by the controls alone. It knows only what a player could see or hear.
local nora = {}

local CHEST = vec(0, 1.15, 0)
local NOTICES_M, BURNS_M, SHOTGUN_M, DODGES_M = 22, 11, 6.5, 2.8
local HEARS_M, VIEW_COSINE = 3.5, 0.7
local TURN_DEG = 4  -- In a tick.

local function gap(thing) return (thing.position - game.player.position):horizontal():length() end
local function clamp(value, most) return math.max(-most, math.min(most, value)) end

local function set(control, down)
  if down then hold(control) else release(control) end
end

--- Lets a tick pass, and turns the crosshair towards a place. Returns how many degrees off it was.
local function turn_to(place, share)
  expect(not game.player.stats.dead, "Nora to be alive")
  expect_below(game.time_s, 600, "the time taken")
  local ray = game.aim_ray()
  local way = (place - ray.origin):normalized()
  local flat, ahead = way:horizontal():normalized(), ray.direction:horizontal():normalized()
  local right_deg = math.deg(math.atan(flat:cross(ahead).y, flat:dot(ahead)))
  local up_deg = math.deg(math.asin(way.y) - math.asin(ray.direction.y))
  look(clamp(right_deg * share, TURN_DEG), clamp(up_deg * share, TURN_DEG))
  return math.abs(right_deg) + math.abs(up_deg)
end

local function nearest(tag, within_m, suits)
  local best
  for _, thing in ipairs(game.find_tagged(tag)) do
    if gap(thing) < (best and gap(best) or within_m) and suits(thing) then best = thing end
  end
  return best
end

local function in_sight(shade)
  if shade.stats.dead then return false end
  local hit = game.cast_ray(game.player.position + CHEST, shade.position + CHEST,
                            { blocks = "sight", ignore = game.player })
  return not hit or hit.entity == shade
end

--- One that is out of the picture goes unnoticed until it is close, or cries out as it rushes her.
local function noticed(shade)
  local way = (shade.position - game.player.position):horizontal():normalized()
  local in_view = way:dot(game.camera().forward:horizontal():normalized()) > VIEW_COSINE
  return (in_view or gap(shade) < HEARS_M or shade.brain.state == "chase") and in_sight(shade)
end

local quarry

--- She finishes what she has begun, unless another is much nearer.
local function threat()
  local closest = game.player.shooter.weapon and nearest("shade", BURNS_M, noticed)
  if not (closest and quarry and quarry.alive and in_sight(quarry) and gap(quarry) < gap(closest) + 2.5) then
    quarry = closest
  end
  return quarry
end

--- The rounds in a gun, and those with its spares.
local function ammunition(prefab)
  for _, gun in ipairs(game.player.shooter.weapons) do
    if gun.prefab == prefab then return gun.weapon.rounds, gun.weapon.rounds + game.player.stats[gun.weapon.ammo] end
  end
  return 0, 0
end

--- The shotgun for close work, unless only the other is loaded.
local function best_gun(close)
  local rounds, all_rounds = ammunition("revolver")
  local shells, all_shells = ammunition("shotgun")
  if shells > 0 and (close or rounds == 0) or all_rounds == 0 and all_shells > 0 then return "shotgun" end
  return (shells == 0 and all_rounds > 0) and "revolver" or game.player.shooter.weapon.prefab
end

local function try(action)
  if game.why_not("player", action) then return false end
  press(action)
  return true
end

local function lower_arms()
  release("focus")
  release("aim")
end

--- One tick of a fight: dodge, burn, draw the right gun, shoot.
local function fight(shade)
  local player, shooter = game.player, game.player.shooter
  local away = (player.position - shade.position):horizontal():normalized()
  release("sprint")
  if gap(shade) < 4 then move_towards(player.position + away) else move(0, 0) end
  local striker = nearest("shade", DODGES_M, function(one) return one:is_doing("punch") end)
  if striker and striker ~= shade then move_towards(player.position * 2 - striker.position) end
  if striker and try("dodge") then return end
  local shielded = shade:has_status("shielded")
  hold("aim")
  if best_gun(gap(shade) < SHOTGUN_M) ~= shooter.weapon.prefab and try("switch_weapon") then return end
  local off_deg = turn_to(shade.position + CHEST, 0.7)
  set("focus", shielded and off_deg < 12 and player.stats.battery > (shooter.focusing and 0 or 5))
  if shooter.rounds == 0 then
    try("reload")
  elseif not shielded and off_deg < 3 and shooter.aimed_at == shade then
    try("fire")
  end
end

--- Between fights she loads both guns. True if that took a tick.
local function tend_guns()
  local shooter = game.player.shooter
  for _, gun in ipairs(shooter.weapons) do
    local rounds, all = ammunition(gun.prefab)
    if rounds < math.min(all, gun.weapon.magazine) then
      return try(gun == shooter.weapon and "reload" or "switch_weapon")
    end
  end
  return false
end

--- A few ticks on the way to a place, reloading as she goes.
local function advance(place)
  lower_arms()
  tend_guns()
  local next_corner = place
  for _, corner in ipairs(game.player:find_route(place, { within_m = 0.5 }).corners) do
    if corner:distance(game.player.position) > 0.6 then
      next_corner = corner
      break
    end
  end
  local way = (next_corner - game.player.position):horizontal():normalized()
  for _ = 1, 6 do
    move_towards(game.player.position + way)
    turn_to(game.player.position + way * 12 + CHEST, 0.06)
  end
end

local function wanted(supply)
  local stats = game.player.stats
  for pool, amount in pairs(supply.collectible.restore) do
    if stats[pool] + amount / 2 <= stats["max_" .. pool] then return true end
  end
  return false
end

--- Fights what is near and gathers what she needs. Otherwise she goes to `place`, and waits there, until `done`.
function nora.until_done(place, done, gathers_m)
  while not done() do
    local shade = threat()
    local flat = game.player.stats.battery < 5
    local supply = (flat or not shade) and nearest("supply", gathers_m or 7, wanted)
    local stalker = game.player.shooter.weapon and nearest("shade", NOTICES_M, noticed)
    if shade and not (supply and shade:has_status("shielded")) then
      fight(shade)
    elseif supply or game.player.position:distance(place) > 0.8 then
      advance(supply and supply.position or place)
    else
      lower_arms()
      move(0, 0)
      if not tend_guns() then turn_to(stalker and stalker.position + CHEST or place + vec(0, 1.5, 20), 0.1) end
    end
  end
  lower_arms()
  move(0, 0)
end

function nora.go(place)
  nora.until_done(place, function() return game.player.position:distance(place) <= 0.8 and not threat() end)
end

--- Stands her ground at a place until no shadow is left in the room.
function nora.clear(place)
  nora.go(place)
  nora.until_done(place, function() return #game.find_tagged("shade") == 0 end)
end

function nora.leave_by(doorway)
  local room = game.room
  nora.until_done(game.position_of(doorway), function() return game.room ~= room end)
end

--- Walks up to a clot, finds no way round it, and keeps the focused beam on its knot until it is gone.
function nora.burn(name, from)
  local clot = game.find(name)
  nora.go(from)
  local beyond = clot.position + clot.forward * 2.5
  expect(not game.player:find_route(beyond).complete, "there to be no way round " .. name)
  while clot.alive and not clot.switch.on do
    expect_above(game.player.stats.battery, 0, "the battery")
    set("focus", turn_to(clot.position + CHEST, 0.2) < 5)
  end
  release("focus")
  wait_ticks(1)
end

function nora.use(name, from)
  nora.go(from)
  local thing = game.find(name)
  for _ = 1, 20 do
    move_towards(thing, 0.25)
    turn_to(thing.position, 0.15)
  end
  move(0, 0)
  expect_equal(game.player.use_prompt.target, thing, "the thing prompted")
  press("interact")
  wait_for("interacted", { target = name }, 6)
  wait(0.6)
end

return nora
