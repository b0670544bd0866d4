-- She never comes right in, and says it to the wall, which ends in "Spanish".
local company = require("shared.company")

company.play({
  gap_s = 0.45,
  on_hint = {
    ["hint.door"] = function() company.use("door", vec(-1.75, 0, -2.3)) end,
  },
  before = {
    ["it's later tonight"] = function() company.stand(vec(-2.1, 0, -1.1), game.position_of("lionel")) end,
    ["player: lionel"] = function() company.stand(vec(-2, 0, 0.3), vec(-5, 0, 3)) end,
  },
})

company.expect_reply("It's a lovely language.")
company.expect_reply("I've left the lid unlocked.")
expect_near(game.position_of("lionel"), game.position_of("treble_end"), 0.2)
company.take_a_bow("spanish", { "steady", "no_pause", "far", "turned", "listened", "stood", "left_glass", "hid" })
