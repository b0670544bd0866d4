-- The boss has only melee until it enrages at 50%, then the felball too, and below 25% a charge that stuns.
local stage = require("shared.stage")

setup(function()
  stage.clear()
  stage.wounded(stage.rooted("boss", "above_50", 12, -35), 50.1)
  stage.wounded(stage.rooted("boss", "at_50", 12, 35), 50)
  stage.wounded(stage.rooted("boss", "at_25", 15, 18), 25)
  stage.wounded(stage.enemy("boss", "below_25", 12, -8), 24.9)
end)

local function uses(name, action) return #events("action_began", { entity = name, action = action }) end

wait_for("damage", { source = "below_25", ability = "charge" })
expect(game.player:has_status("stunned"), "her to be stunned")
expect(game.why_not("player", "frost_nova"), "a reason that she cannot act")
wait(1.6)
expect(not game.player:has_status("stunned"), "the stun to be over")

wait(4)
stage.expect_states({ above_50 = "chase", at_50 = "enraged" })
expect_equal(#events("action_began", { entity = "above_50" }), 0, "the attacks from afar above half health")
expect_above(uses("at_50", "felball"), 0)
expect_above(uses("below_25", "felball"), 0)
expect_above(uses("below_25", "melee"), 0)
expect_equal(uses("at_50", "charge") + uses("at_25", "charge"), 0, "the charges at a quarter or above")
