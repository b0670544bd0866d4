-- The game's own rules. A function named on_EVENT runs whenever that event happens.
---@class Rules: Script
local rules = {}

function rules.on_room_entered()
  -- These name lines of text/en.toml.
  game.show_hint("hint.controls", { duration_s = 15 })
  game.show_objective("jump", "objective.jump")
end

---@param _ Entity
---@param event Event
function rules.on_jumped(_, event)
  if event.entity ~= game.player then return end
  game.state.jumps = (game.state.jumps or 0) + 1
  if game.state.jumps >= 3 then game.complete_objective("jump") end
end

return rules
