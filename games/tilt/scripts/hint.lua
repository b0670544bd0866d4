local hint = {}

---@param self Entity
function hint.on_entered(self)
  if self.state.on_foot and game.is_doing("player", "roll") then return end
  game.show_hint(self.state.text, { duration_s = 7 })
end

return hint
