-- Gives each room's hint on the first visit, points the way to the cellar, and has Wren say hello.
local gym = {}

local HINTS = { yard = "hint.yard", gallery = "hint.gallery", studio = "hint.studio" }
local HINT_S = 12
local GREETING_M = 3

---@param _ Entity
---@param event Event
function gym.on_room_entered(_, event)
  local visited = game.state.visited or {}
  game.state.visited = visited
  if visited[event.room] then return end
  visited[event.room] = true

  game.hide_hint()
  if HINTS[event.room] then game.show_hint(HINTS[event.room], { duration_s = HINT_S }) end
  if event.room == "yard" and not visited.cellar then
    game.show_objective("cellar", "objective.cellar")
    game.show_marker("cellar", "cellar_door")
  elseif event.room == "cellar" then
    game.complete_objective("cellar")
    game.hide_marker("cellar")
  end
end

function gym.on_tick()
  local wren = game.find("wren")
  local near = wren ~= nil and wren.position:distance(game.player.position) < GREETING_M
  if near and not game.state.near_wren then wren:show_bubble("wren.hello") end
  game.state.near_wren = near
end

return gym
