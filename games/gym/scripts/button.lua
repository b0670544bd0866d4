local button = {}

---@param self table
function button.on_touched(self)
  self.state.on = not self.state.on
  self.model.color = self.state.on and "#6fe08a" or "#d9604c"
end

return button
