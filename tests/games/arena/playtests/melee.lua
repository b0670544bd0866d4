local runner, keg, squire
setup(function()
  runner = game.spawn("rat", vec(1.95, 0, 0))
  keg = game.spawn("keg", vec(1.5, 0, 1))
  squire = game.spawn("squire", vec(-3, 0, 0), { name = "squire" })
  runner:add_status("haste")
  runner.mover.direction = vec(1, 0, 0)
  game.player:start_action("sword", { target = runner })
  game.after(1, "call", { name = "start_action", with = { "player", "kick" } })
  game.after(2, "call", { name = "start_action", with = { "player", "mend", { target = "squire" } } })
end)
wait_for("ability_missed", { ability = "sword" }, 0.35)
expect_above(game.player.forward.x, 0.9, "how far she has turned to it")
expect_equal(runner.stats.health, 100)

-- With no target it takes whoever is in front.
wait_for("ability_struck", { ability = "kick", target = keg })
wait(0.5)
expect_above(keg.position.x, 2.5, "where the kick has sent it")

wait_for("restored", { target = squire, pool = "health", amount = 30 })
