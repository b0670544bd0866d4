local ether
setup(function()
  game.player.stats.health = 70
  game.spawn("potion", vec(0, 0, 3))
  game.spawn("potion", vec(0, 0, 6))
  ether = game.spawn("ether", vec(0, 0, 4))
  game.spawn("rat", game.spawn("gem", vec(5, 0, 0)))
  for _ = 1, 30 do game.spawn("surprise", vec(0, 0, 10)) end
end)
move(0, 1)
wait_for("collected", { prefab = "potion" })
expect_near(game.player.position.z, 2, 0.03)
expect_equal(game.player.stats.health, 90)
expect_equal(wait_for("restored").amount, 10, "what fits")
expect(ether.alive, "what is not needed to be left")
wait_for("collected", { prefab = "surprise" })
local count = 0
for _, gift in ipairs({ "potion", "ether", "gem" }) do
  local given = #events("collected", { prefab = "surprise", gave = gift })
  expect_above(given, 3, gift)
  count = count + given
end
expect_equal(count, 30)
expect(game.player:has_status("invisible"))
expect_equal(#events("collected", { prefab = "gem" }), 0, "what the rat took")
