setup(function()
  game.player.stats.health = 60
  game.player:give_experience(9)
  game.after(1, "call", { name = "give_experience", with = { "player", 1 } })
  game.after(2, "call", { name = "give_experience", with = { "player", 500 } })
end)

---@return number[]
local function figures()
  local stats = game.player.stats
  return { game.player.experience.level, stats.max_health, stats.health, stats.max_mana, stats.mana }
end

expect_equal(figures(), { 1, 100, 60, 50, 50 })
expect_near(game.player.experience.progress, 0.9, 1e-6)
wait_for("level_gained", { level = 2 })
expect_equal(figures(), { 2, 120, 60, 55, 50 })
save_game()
load_game()
wait_for("level_gained", { level = 3 })
expect_equal(figures(), { 3, 140, 60, 60, 50 })
expect_equal(game.player:explain_stat("max_health").text, "100 (max_health) + 40 (level) = 140")
