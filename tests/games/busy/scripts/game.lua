local rules = {}

local MODELS_A_ROW, ROWS, MAX_DROPPED = 20, 10, 12

function rules.on_room_entered()
  for row = 1, ROWS do
    for column = 1, MODELS_A_ROW do game.spawn("wanderer", vec(column * 1.7 - 18, 0, -row * 1.7 - 1.5)) end
  end
  game.state.dropped = {}
  game.after(0.7, "drop")
end

function rules.on_drop()
  local dropped = game.state.dropped
  local x = math.random(-6, 6)
  dropped[#dropped + 1] = game.spawn("crate", vec(x, 5, math.random(2, 8)), { yaw_deg = x * 20 })
  if #dropped > MAX_DROPPED then table.remove(dropped, 1):destroy() end
  game.find("gate"):push(vec(0, 0, 25), vec(-3, 1, 3))
  game.after(0.7, "drop")
end

return rules
