-- The fourth imp brings a level, which raises the maximum of health and mana but refills neither.
local stage = require("shared.stage")

setup(function()
  stage.clear()
  game.player.stats.health = 70
  game.player.stats.mana = 60
  for i = 1, 3 do stage.rooted("imp", "first_" .. i, 4 + i, 0):kill("player") end
  stage.rooted("imp", "fourth", 4, 90).stats.health = 1
end)

---@return number[]
local function figures()
  local stats = game.player.stats
  return { game.player.experience.level, stats.max_health, stats.health, stats.max_mana, stats.mana }
end

press("frost_nova")
expect_equal(figures(), { 1, 5000, 70, 100, 40 })
wait_for("died", { entity = "fourth" })
expect_event("level_gained", { entity = "player", level = 2 })
expect_equal(figures(), { 2, 5015, 70, 110, 40 })
expect_equal(game.player.fighter.kills, 4)
