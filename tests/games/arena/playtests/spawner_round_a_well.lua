-- The top of what stands in its middle is not its ground.
setup(function()
  game.spawn("well", vec(0, 0, 10))
  game.spawn("nest", vec(0, 0, 10), { name = "nest" })
end)
wait(1.5)
local rats = game.find("nest").spawner.living
expect_equal(#rats, 2)
for _, rat in ipairs(rats) do expect_near(rat.position.y, 0, 0.05, "a rat's height") end
