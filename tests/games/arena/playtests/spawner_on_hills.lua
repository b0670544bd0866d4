setup(function()
  game.player:set_target(game.spawn("rat", vec(0, 0, 5)))
  game.travel("hills", "spawn")
end)
wait_for("room_entered", { room = "hills" })
wait(0.2)
expect_event("destroyed", { prefab = "target_marker" })
local rats = game.find("camp").spawner.living
expect_equal(#rats, 20)
for i, rat in ipairs(rats) do
  expect_equal(rat.mover.ground, game.find("ground"))
  expect_near(rat.position:horizontal():length(), 7.5, 4.5)
  expect(math.abs(rat.position.x - 4) > 2.3 or math.abs(rat.position.z) > 2.3, "it to be clear of the boulder")
  for j = 1, i - 1 do expect_above(rat.position:distance(rats[j].position), 1.9) end
end
expect_equal(#events("landed", { entity = rats[1] }), 0)
