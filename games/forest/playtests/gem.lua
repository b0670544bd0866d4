-- A gem hides her for 5 s. All go back to patrol, and only the enraged come again from afar.
local stage = require("shared.stage")

setup(function()
  stage.clear()
  stage.rooted("imp", "attacking", 1.5, 90)
  stage.rooted("imp", "resting", 30, 6)
  stage.chasing(stage.rooted("imp", "chasing", 24, -8))
  stage.wounded(stage.rooted("boss", "angry", 34, -3), 40)
  game.spawn("gem", stage.origin + vec(0, 0, 1.2))
end)

wait(0.3)
stage.expect_states({ attacking = "attack", resting = "idle", chasing = "chase", angry = "enraged" })
move_towards(stage.origin + vec(0, 0, 1))
wait_for("effect_added", { entity = "player", effect = "invisible" })
local since = game.tick
move(0, 0)
wait_ticks(1)
local attacks = #events("action_began")
while game.tick < since + 5 * 60 - 1 do
  stage.expect_states({ attacking = "patrol", resting = "patrol", chasing = "patrol", angry = "patrol" })
  wait_ticks(1)
end
expect(game.player:has_status("invisible"), "her to be hidden a tick short of 5 s")
expect_equal(#events("action_began"), attacks, "the attacks begun")
wait_ticks(1)
expect(not game.player:has_status("invisible"), "her to be seen at 5 s")
wait(0.1)
stage.expect_states({ angry = "enraged" })
expect_equal(#events("state_changed", { entity = "chasing", previous = "patrol", state = "chase" }), 0)
