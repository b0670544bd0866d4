-- A potion gives 20, up to the maximum. Nothing regenerates.
local stage = require("shared.stage")

setup(function()
  stage.clear()
  game.player.stats.health = 5000 - 25
  game.player.stats.mana = 100 - 25
  for i = 1, 3 do
    game.spawn("health_potion", stage.origin + vec(0, 0, 3 * i))
    game.spawn("mana_potion", stage.origin + vec(0, 0, 3 * i))
  end
end)

---@param lacking number
local function expect_to_lack(lacking)
  local stats = game.player.stats
  expect_equal({ stats.max_health - stats.health, stats.max_mana - stats.mana }, { lacking, lacking })
end

wait(10)
expect_to_lack(25)
walk_to(stage.origin + vec(0, 0, 3))
expect_to_lack(5)
walk_to(stage.origin + vec(0, 0, 6))
expect_to_lack(0)
walk_to(stage.origin + vec(0, 0, 9))
expect_to_lack(0)
expect_equal(#events("collected"), 4, "those taken, since the last two were not needed")
