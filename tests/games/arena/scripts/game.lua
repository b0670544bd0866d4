local arena = {}

--- Lets a playtest's set-up change the game later: game.after(1, "call", { name = "kill", with = { "player" } }).
---@param _ Entity
---@param event Event
function arena.on_call(_, event) game[event.name](table.unpack(event.with)) end

return arena
