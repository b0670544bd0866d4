-- Nothing regenerates, so a checkpoint in the middle of a fight, or at death's door, could never be won from.
local shrine = {}

local SAFE_M = 15
local LEAST_HEALTH = 40

---@param self Entity
function shrine.on_tick(self)
  local wren = game.player
  self.checkpoint.enabled = wren.stats.health >= LEAST_HEALTH and not wren:nearest_enemy(SAFE_M)
end

---@param self Entity
function shrine.on_checkpoint_reached(self)
  self.light.on = true
  self.emitter.on = true
end

return shrine
