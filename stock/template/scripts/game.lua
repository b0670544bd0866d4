-- The game's own rules. A function named on_EVENT runs whenever that event happens.
local rules = {}

---@param _ Entity
---@param event Event
function rules.on_jumped(_, event)
  if event.entity == game.player then game.state.jumps = (game.state.jumps or 0) + 1 end
end

return rules
