-- A dash breaks it, and a reset mends it.
local wall = {}

---@param self Entity
---@param whole boolean
local function set_whole(self, whole)
  self.body.solid = whole
  self.model.visible = whole
end

---@param self Entity
function wall.on_rammed(self)
  set_whole(self, false)
  game.shake({ strength_deg = 0.6 })
  game.rumble({ strength = 0.8 })
  game.send("crumbled", { position = self.position })
end

---@param self Entity
function wall.on_room_reset(self) set_whole(self, true) end

return wall
