-- Puts enemies in an emptied glade, for the playtests that measure one rule each. Call these inside setup().
local stage = {}

--- Where Wren stands. The ground is level and open for 36 m ahead of her.
stage.origin = vec(0, 0, -18)

--- Clears the glade, and makes Wren too tough to die.
function stage.clear()
  for _, thing in ipairs(game.find_tagged("lesson")) do thing:destroy() end
  game.player:teleport(stage.origin, 0)
  game.player:set_base_stat("max_health", 5000)
  game.player.stats.health = 5000
end

--- Spawns an enemy that faces Wren, a distance from her and turned a little from straight ahead.
function stage.enemy(prefab, name, distance_m, bearing_deg)
  local bearing = math.rad(bearing_deg or 0)
  local place = stage.origin + vec(math.sin(bearing), 0, math.cos(bearing)) * distance_m
  return game.spawn(prefab, place, { name = name, yaw_deg = 180 + (bearing_deg or 0) })
end

--- The same, but it cannot walk, so that its distance stays as it is.
function stage.rooted(prefab, name, distance_m, bearing_deg)
  local enemy = stage.enemy(prefab, name, distance_m, bearing_deg)
  enemy:set_base_stat("speed", 0)
  return enemy
end

--- Has an enemy begin in mid-chase.
function stage.chasing(enemy)
  enemy.senses.target = game.player
  enemy.brain.state = "chase"
  return enemy
end

--- Leaves an enemy with this share of its health.
function stage.wounded(enemy, percent)
  enemy.stats.health = enemy.stats.max_health * percent / 100
  return enemy
end

--- This one is for afterwards.
function stage.expect_states(states)
  for name, state in pairs(states) do expect_equal(game.find(name).brain.state, state, name .. "'s state") end
end

return stage
