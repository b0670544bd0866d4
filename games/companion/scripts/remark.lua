-- One of the children says `state.text` as the entity's switch comes on.
local remark = {}

local COLORS = { ["name.ada"] = "#f2c060", ["name.pim"] = "#a8d0f4" }

---@param self Entity
function remark.on_switched(self)
  game.show_subtitle(self.state.text, { speaker = self.state.speaker, color = COLORS[self.state.speaker] })
end

return remark
