-- An imp chases within 20 m, gives up beyond 25 m, and enrages at or below 30% of its health.
local stage = require("shared.stage")

setup(function()
  stage.clear()
  stage.rooted("imp", "within_20", 19.95, -6)
  stage.rooted("imp", "beyond_20", 20.05, 6)
  stage.chasing(stage.rooted("imp", "within_25", 24.95, -6))
  stage.chasing(stage.rooted("imp", "beyond_25", 25.05, 6))
  stage.wounded(stage.rooted("imp", "above_30", 10, -10), 30.1)
  stage.wounded(stage.rooted("imp", "at_30", 10, 10), 30)
  stage.enemy("imp", "clawing", 5)
end)

wait(0.5)
stage.expect_states({ within_20 = "chase", beyond_20 = "idle", within_25 = "chase" })
stage.expect_states({ above_30 = "chase", at_30 = "enraged" })
expect_event("state_changed", { entity = "beyond_25", previous = "chase", state = "patrol" })

local blow = wait_for("damage", { target = "player" })
expect_equal({ blow.source, blow.ability, blow.amount }, { "clawing", "melee", 6 })
wait(3)
expect_equal(#events("damage"), #events("damage", { source = "clawing" }), "the blows, of which none is from afar")
