-- Thimble can be reached once the boss, who lies over him, has faded.
local rabbit = {}

local COVERED_S = 2
local REACH_M = 1.5

---@param self Entity
local function face_wren(self)
  local way = game.player.position - self.position
  self.yaw_deg = math.deg(math.atan(way.x, way.z))
end

---@param self Entity
function rabbit.on_spawned(self)
  face_wren(self)
  self:after(COVERED_S, "uncovered")
end

---@param self Entity
function rabbit.on_uncovered(self) self.state.waiting = true end

---@param self Entity
function rabbit.on_tick(self)
  if not self.state.waiting or self.position:distance(game.player.position) > REACH_M then return end
  self.state.waiting = false
  face_wren(self)
  self:send("reached")
end

return rabbit
