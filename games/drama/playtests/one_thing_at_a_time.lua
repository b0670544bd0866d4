-- From one save, each thing that is measured changes his reply when nothing else is changed.
local company = require("shared.company")

local NEAR, FAR = vec(-0.6, 0, 0.6), vec(-2.1, 0, 0.9)

setup(function()
  game.teleport("player", NEAR, 110)
  game.teleport("lionel", vec(0.6, 0, 0.3), -90)
  game.start_action("lionel", "sit", { target = game.find("his_chair") })
  game.state.free = true
  game.read_cues("lionel", "thursdays")
end)
wait_for("sat")
company.speak(0.4)
company.reply()
save_game()

---@param gap_s number
---@param business fun()?
---@return string
local function reply_to(gap_s, business)
  load_game()
  if business then business() end
  company.speak(gap_s)
  return company.reply()
end

local function stands(place, towards) return function() company.stand(place, towards) end end
local lionel = game.position_of("lionel")

expect_equal(reply_to(0.4), "A courtesy. How many?")
expect_equal(reply_to(0.2), "You've had that ready a good while. It came out all in one piece. How many?")
expect_equal(reply_to(1.6), "Take your time. I seem to have been taking yours. How many?")
expect_equal(reply_to(0.4, stands(FAR, lionel)), "The van, yes. I thought it was drinking petrol. How many?")
expect_equal(reply_to(0.4, stands(NEAR, FAR)), "The van, yes. I thought it was drinking petrol. How many?")
expect_equal(reply_to(0.4, function()
  company.use("glass", vec(-0.4, 0, 0))
  press("offer")
  wait_for("handed_over")
end), "A courtesy. And you've given me my own whisky. So there's more. How many?")
