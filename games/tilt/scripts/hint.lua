local hint = {}

---@param self Entity
function hint.on_entered(self) game.show_hint(self.state.text, { seconds = 7 }) end

return hint
