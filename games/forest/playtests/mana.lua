-- The fireball costs 15 and the nova 20. With any less, each is refused and says why.
local stage = require("shared.stage")

setup(function()
  stage.clear()
  game.player:set_target(game.spawn("dummy", stage.origin + vec(0, 0, 10)))
  game.player.stats.mana = 15
  expect_equal(game.player:why_not("fireball"), nil)
  game.player.stats.mana = 14.9
  expect_equal(game.player:why_not("fireball"), "it lacks mana")
  game.player.stats.mana = 20
  expect_equal(game.player:why_not("frost_nova"), nil)
  game.player.stats.mana = 19.9
end)

press("frost_nova")
expect_event("action_refused", { action = "frost_nova", reason = "it lacks mana" })
expect_equal(game.notices("popup")[1].text.key, "combat.lacks")
expect_near(game.player.stats.mana, 19.9, 1e-4)
