-- The end of the fallen line spits now and then.
local wire = {}

---@param self Entity
function wire.on_spawned(self) self:after(1, "arced") end

---@param self Entity
function wire.on_arced(self)
  game.play_effect(self.position, "sparks", { color = "#b0d8ff", scale = 1.5 })
  self:play_sound("arc")
  self:after(0.4 + 2.2 * math.random(), "arced")
end

return wire
