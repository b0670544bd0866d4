-- For the playtests that measure one rule each, in the room `range`.
local range = {}

--- Takes the player to a lane, with a flashlight, a full battery and a revolver that never strays.
---@param lane string
---@return table flashlight
function range.enter(lane)
  setup(function()
    game.enable_controls("all")
    game.give_weapon(game.player, "flashlight")
    game.give_weapon(game.player, "range_revolver")
    game.player.stats.battery = game.player.stats.max_battery
    game.travel("range", lane)
  end)
  wait_for("room_entered", { room = "range" })
  wait(0.8)
  return game.player.shooter.flashlight
end

---@param name string
---@return table
function range.chest_of(name) return game.position_of(name) + vec(0, 1.15, 0) end

--- Whether an entity is in the list of one set of a flashlight's rays.
---@param flashlight table
---@param set integer
---@param entity table
---@return boolean
function range.is_listed(flashlight, set, entity)
  for _, found in ipairs(flashlight.cone_sensor.lists[set]) do
    if found.entity == entity then return true end
  end
  return false
end

--- Fires, and returns the damage that is done.
---@return number
function range.shoot()
  local before = #events("damage")
  press("fire")
  wait(0.8)
  local all = events("damage")
  expect_equal(#all, before + 1, "the number of wounds")
  return all[#all].amount
end

return range
