local hint = {}

---@param self Entity
function hint.on_entered(self)
  if not (self.state.on_foot and game.is_doing("player", "roll")) then game.show_hint(self.state.text, { seconds = 7 }) end
end

return hint
