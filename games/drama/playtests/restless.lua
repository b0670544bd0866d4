-- However she wanders, and whatever she picks up, sits on or shuts, the play gets to its end with the same words.
local company = require("shared.company")

local CONTROLS = { "interact", "interact", "offer", "put_down", "handle" }
local chance = 7

---@param count integer
---@return integer
local function roll(count)
  chance = chance * 48271 % 2147483647
  return chance % count + 1
end

while not game.state.card do
  expect_below(game.time_s, 600, "the running time")
  if roll(3) == 1 then move(roll(3) - 2, roll(3) - 2) else move(0, 0) end
  press(CONTROLS[roll(#CONTROLS)])
  for _ = 1, roll(8) do
    company.expect_both_in_frame()
    press("speak")
    wait(0.25)
  end
end
company.expect_all_her_words()
for _, event in ipairs({ "picked_up", "dropped", "sat", "offered" }) do expect_event(event, { entity = "player" }) end
