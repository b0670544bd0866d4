-- Close, quick and over the top of him, which ends in "Notice".
local company = require("shared.company")

company.play({
  gap_s = 0.2,
  cuts_in = true,
  on_hint = {
    ["hint.props"] = function()
      company.use("glass", vec(-0.3, 0, 0.05))
      press("handle")
      wait_for("drank")
      company.stand(vec(-0.3, 0, 0.5), game.position_of("lionel"))
    end,
  },
  before = {
    ["it's later tonight"] = function() company.stand(vec(0, 0, 0.7), game.position_of("lionel")) end,
  },
})

company.expect_reply("No, don't trouble.")
company.expect_reply("I hadn't finished with the caretaker.")
company.expect_reply("The keys are in the drawer.")
expect_below(game.position_of("lionel").z, game.position_of("door").z, "how far in he is")
expect(game.find("door").switch.on, "the door to be left open")
company.take_a_bow("notice", { "quick", "no_pause", "near", "faced", "cut_in_twice", "stood", "drank", "hid" })
