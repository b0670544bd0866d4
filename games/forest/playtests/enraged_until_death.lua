-- An enraged enemy stops only when one of the two is dead.
local stage = require("shared.stage")

setup(function()
  stage.clear()
  game.player.stats.health = 25
  stage.wounded(stage.enemy("imp", "angry", 3), 10)
end)

wait_for("died", { entity = "player" })
stage.expect_states({ angry = "enraged" })
wait_for("state_changed", { entity = "angry", state = "patrol" }, 0.1)
