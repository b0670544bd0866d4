setup(function()
  game.player:teleport(vec(13, 0, -40))
  game.spawn("walker", vec(0, 0, -40), { name = "a" }):push_action("move_to", { position = vec(16, 0, -40) })
  game.spawn("walker", vec(10, 0, -40), { name = "b" }):push_action("move_to", { position = vec(0, 0, -40) })
end)
local a, b = game.find("a"), game.find("b")
while #events("arrived") < 2 do
  wait_ticks(1)
  expect_above(a.position:distance(b.position), 0.62)
  expect_above(a.position:distance(game.player.position), 0.62)
  expect_below(game.tick, 9 * 60)
end
