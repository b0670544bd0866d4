-- It shrinks and spits under the focused beam, and is gone a moment after it has had enough.
local clot = {}

---@param self Entity
function clot.on_tick(self)
  if self.switch.on then
    self.model.size = self.model.size * 0.93
  else
    self.model.size = 1 - 0.25 * self.light_sensitive.exposure
  end
end

---@param self Entity
function clot.on_exposed(self)
  self.body.solid = false
  self:after(0.7, "burnt_away")
end

---@param self Entity
function clot.on_burnt_away(self) self:destroy() end

return clot
