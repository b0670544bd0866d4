-- A lamp heals and charges, keeps shadows off, and is where a lost game goes on from.
local lamp = game.position_of("first_lamp")
setup(function()
  game.player:teleport(lamp + vec(-4, 0, 0))
  game.player.stats.health = 40
  game.player.stats.battery = 0
  game.spawn("skulk", lamp + vec(-7, 0, -8), { name = "skulk" })
end)
walk_to(lamp)
expect_event("checkpoint_reached")
wait(12)
expect_equal(game.player.stats.health, 100)
expect_equal(game.player.stats.battery, 100)
expect_equal(#events("action_began", { entity = "skulk", action = "punch" }), 0, "the blows under the lamp")

walk_to(lamp + vec(-6, 0, 0))
wait_for("lost", nil, 60)
retry()
expect_equal(game.outcome, "playing")
expect(game.player:has_status("sheltered"), "her to be back under the lamp")
