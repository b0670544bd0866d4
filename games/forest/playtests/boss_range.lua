-- The boss chases within 20 m, gives up beyond 35 m, and strikes a quarter harder than an imp.
local stage = require("shared.stage")

setup(function()
  stage.clear()
  stage.rooted("boss", "within_20", 19.95, -6)
  stage.rooted("boss", "beyond_20", 20.05, 6)
  stage.chasing(stage.rooted("boss", "within_35", 34.95, -4))
  stage.chasing(stage.rooted("boss", "beyond_35", 35.05, 4))
  stage.rooted("boss", "striking", 2.2, 40)
  stage.rooted("imp", "imp", 1.5, -40)
end)

wait(0.5)
stage.expect_states({ within_20 = "chase", beyond_20 = "idle", within_35 = "chase" })
expect_event("state_changed", { entity = "beyond_35", previous = "chase", state = "patrol" })
wait(1)
expect_equal(events("damage", { source = "striking" })[1].amount, events("damage", { source = "imp" })[1].amount * 1.25)
