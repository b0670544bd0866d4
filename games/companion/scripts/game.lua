-- The puzzles are all wiring. This gives each room its objective and checkpoint, and sees to holding hands.
local hotel = {}

---@param _ Entity
---@param event Event
function hotel.on_room_entered(_, event)
  game.hide_hint()
  game.show_objective("room", "objective." .. event.room)
  game.checkpoint()
end

---@param _ Entity
---@param event Event
function hotel.on_switched(_, event)
  if event.entity.prefab == "way_on" then game.complete_objective("room") end
end

---@param _ Entity
---@param event Event
function hotel.on_ordered(_, event)
  if event.order == "move_to" then game.state.has_sent_pim = true end
end

--- From too far off to take her hand, he comes for it.
---@param _ Entity
---@param event Event
function hotel.on_action_refused(_, event)
  if event.action == "hold_hands" and game.pressed("hand") then game.order("pim", "hold_hands") end
end

function hotel.on_hands_joined() game.player.light.intensity = 1.8 end

function hotel.on_hands_parted() game.player.light.intensity = 0.35 end

return hotel
