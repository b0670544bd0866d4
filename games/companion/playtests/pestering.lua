-- However he is pestered, Pim never jumps from place to place, passes a shut gate, or is lost for good.
local ada = require("shared.ada")

ada.start_in("dining_room")
local pim = game.find("pim")
local CONTROLS = { "send", "send", "send", "call", "hand", "hand", "stay", "jump" }

-- Steps of the golden ratio cover the room evenly, and draw on no random numbers.
for turn = 1, 90 do
  local a, b = turn * 0.618034 % 1, turn * 0.754878 % 1
  local place = vec(20 * a - 10, 0, 2 + 40 * b)
  if turn % 3 == 0 then hold("queue") else release("queue") end
  if turn % 4 == 0 then hold("sprint") else release("sprint") end
  ada.aim(place, 5) -- She may be on the move.
  move_towards(place)
  ada.tap(CONTROLS[turn * 5 % #CONTROLS + 1])
  ada.wait(0.3 + 2 * a)
  expect_below(pim.position.z, 38.2, "how far he gets, with the door locked")
end
expect_above(#events("order_done"), 5)
expect_above(#events("hands_joined"), 2)
move(0, 0)
release("queue")
ada.call()
