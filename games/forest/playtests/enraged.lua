-- The enraged never give up, deal a quarter more, grow, and run in their attack animation.
local stage = require("shared.stage")

local calm, angry
setup(function()
  stage.clear()
  calm = stage.chasing(stage.rooted("imp", "calm", 36, 4))
  angry = stage.wounded(stage.chasing(stage.enemy("imp", "angry", 36, -4)), 30)
end)

wait(1.5)
expect_above(angry.position:distance(game.player.position), 25, "its distance")
expect_above(angry.mover.velocity_mps:length(), 4, "its speed")
stage.expect_states({ angry = "enraged" })
expect_event("state_changed", { entity = calm, state = "patrol" })
expect_equal({ angry:has_status("enraged"), calm:has_status("enraged") }, { true, false })
expect_near(angry.model.size, 1.3, 0.01, "its size")
expect_equal(calm.model.size, 1)
expect_equal({ angry:animation_state("arms"), calm:animation_state("arms") }, { "frenzy", "rest" })
expect_equal(wait_for("damage", { source = angry }).amount, 6 * 1.25)
