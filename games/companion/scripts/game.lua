-- The puzzles are all wiring. This gives each room its objective and checkpoint, and lights the children's hands.
local hotel = {}

---@param _ Entity
---@param event Event
function hotel.on_room_entered(_, event)
  game.hide_hint()
  game.show_objective("room", "objective." .. event.room)
  game.checkpoint()
end

function hotel.on_hands_joined() game.player.light.intensity = 1.8 end

function hotel.on_hands_parted() game.player.light.intensity = 0.35 end

return hotel
