-- Walks between the markers named in `state.stops`, and rests at each.
local stroller = {}

local REST_S = 2

---@param self Entity
function stroller.on_spawned(self)
  self.state.stop = 1
end

---@param self Entity
function stroller.on_tick(self)
  local state = self.state
  if not state.stop or state.resting then return end
  local way = (game.position_of(state.stops[state.stop]) - self.position):horizontal()
  self.mover.direction = way:normalized()
  if way:length() > 0.3 then return end
  self.mover.direction = vec(0, 0, 0)
  state.resting = true
  self:after(REST_S, "rested")
end

---@param self Entity
function stroller.on_rested(self)
  self.state.resting = false
  self.state.stop = self.state.stop % #self.state.stops + 1
end

return stroller
