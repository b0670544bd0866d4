-- A shrine saves only while no enemy is near. Death loses, and a retry goes back to the shrine.
local stage = require("shared.stage")

setup(function()
  stage.clear()
  game.player.stats.health = 41
  game.spawn("shrine", stage.origin + vec(2, 0, 0), { name = "safe" })
  game.spawn("shrine", stage.origin + vec(2, 0, 22), { name = "beset" })
  stage.enemy("imp", "imp", 30)
end)

wait_for("checkpoint", { target = "safe" })
walk_to(stage.origin + vec(0, 0, 22))
wait_for("lost")
expect_equal(#events("checkpoint"), 1)
expect_equal({ game.find("safe").light.on, game.find("beset").light.on }, { true, false })
retry()
expect_equal({ game.outcome, game.player.stats.health }, { "playing", 41 })
expect_near(game.player.position, stage.origin, 0.1)
