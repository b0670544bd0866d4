-- Keeps `state.text` up while the entity's switch is on. Any other hint, such as why a lock refuses, goes first.
local hint = {}

---@param self Entity
function hint.on_tick(self)
  if self.switch.on and #game.notices("hint") == 0 then game.show_hint(self.state.text, { duration_s = 0 }) end
end

---@param self Entity
function hint.on_switched(self)
  local shown = game.notices("hint")[1]
  if shown and shown.text.key == self.state.text then game.hide_hint() end
end

return hint
