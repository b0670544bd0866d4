-- Each random pickup gives exactly one of the three, and each of the three comes up.
local stage = require("shared.stage")

local COUNT = 15
setup(function()
  stage.clear()
  game.player:set_base_stat("max_mana", 5000)
  game.player.stats.health = 100
  game.player.stats.mana = 100
  for i = 1, COUNT do game.spawn("random_pickup", stage.origin + vec(0, 0, 1 + 0.2 * i)) end
end)

walk_to(stage.origin + vec(0, 0, 5))
local given = {}
for _, gift in ipairs({ "health_potion", "mana_potion", "gem" }) do
  given[gift] = #events("collected", { prefab = "random_pickup", gave = gift })
  expect_above(given[gift], 0, "how often it gave " .. gift)
end
expect_equal(given.health_potion + given.mana_potion + given.gem, COUNT)
expect_equal(game.player.stats.health, 100 + 20 * given.health_potion)
expect_equal(game.player.stats.mana, 100 + 20 * given.mana_potion)
expect(game.player:has_status("invisible"), "her to be invisible")
