-- A shrine saves only while no enemy is near, and she has 40 health. Death loses, and a retry goes back to the shrine.
local stage = require("shared.stage")

setup(function()
  stage.clear()
  game.player.stats.health = 39
  game.spawn("health_potion", stage.origin + vec(0, 0, 2))
  game.spawn("shrine", stage.origin + vec(2, 0, 0), { name = "safe" })
  game.spawn("shrine", stage.origin + vec(2, 0, 22), { name = "beset" })
  stage.enemy("imp", "imp", 30)
end)

wait(0.5)
expect_equal(#events("checkpoint_reached"), 0, "the saves with 39")
walk_to(stage.origin + vec(0, 0, 1.5))
expect_event("checkpoint_reached", { target = "safe" })
walk_to(stage.origin + vec(0, 0, 22))
wait_for("lost")
expect_equal(#events("checkpoint_reached"), 1)
expect_equal({ game.find("safe").light.on, game.find("beset").light.on }, { true, false })
retry()
expect_equal({ game.outcome, game.player.stats.health }, { "playing", 59 })
expect_near(game.player.position, stage.origin + vec(0, 0, 1), 0.2)
