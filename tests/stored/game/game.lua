-- Wins only if everything from before the save is still there.
local rules = {}

function rules.on_room_entered(_, event)
  if event.room ~= "first" or game.state.crate then return end
  game.state.crate = game.spawn("crate", vec(4, 2, 0))
  game.find("coin"):destroy()
  game.after(3.5, "go_back")
  game.after(4.5, "look_round", { gold = 7 })
end

function rules.on_go_back()
  if game.room == "second" then game.travel("first") end
end

function rules.on_look_round(_, event)
  local crate_is_there = game.state.crate.position:distance(vec(4, 0, 0)) < 0.1
  if event.gold == 7 and crate_is_there and not game.find("coin") then game.win() end
end

return rules
