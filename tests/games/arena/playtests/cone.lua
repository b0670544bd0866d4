local rats = {}
setup(function()
  game.player:teleport(vec(-20, 0, 0), 0)
  for i, place in ipairs({ vec(-19, 0, 1.1), vec(-21.1, 0, 1), vec(-20, 0, 4) }) do
    rats[i] = game.spawn("rat", place)
  end
  game.player:start_action("sweep")
end)
wait(1)
expect_equal(rats[1].stats.health, 95, "within the cone")
expect_equal(rats[2].stats.health, 100, "outside it")
expect_equal(rats[3].stats.health, 100, "behind the wall")
