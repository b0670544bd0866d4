-- A fireball follows a target that runs, and bursts on the ground if that comes between.
local stage = require("shared.stage")

local runner, buried
setup(function()
  stage.clear()
  runner = stage.enemy("imp", "runner", 17, -12)
  runner.brain.enabled = false
  runner.mover.direction = vec(1, 0, 0)
  runner.mover.sprint = true
  buried = game.spawn("dummy", stage.origin + vec(0, -6, 8))
  game.player:set_target(runner)
  game.player.stats.mana = 30
end)

press("fireball")
local ball = wait_for("spawned", { prefab = "fireball" }).entity
local seen_at = runner.position
wait(0.3)
expect(ball.emitter.on, "its flame to be showing")
expect_equal(wait_for("damage", { target = runner, ability = "fireball" }, 2).amount, 30)
expect_above(runner.position:distance(seen_at), 3.5, "how far it had run, which is more than a blast")

wait(0.5)
press("target")
expect_equal(game.player.fighter.target, buried)
press("fireball")
local burst = wait_for("burst", { ability = "fireball" })
expect_near(burst.position.y, game.player.position.y, 0.2, "the height of the burst")
expect_equal({ game.player.stats.mana, buried.stats.health }, { 0, 120 })
