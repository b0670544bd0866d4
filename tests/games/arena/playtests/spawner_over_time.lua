local nest
setup(function()
  nest = game.spawn("nest", vec(10, 0, 0))
  game.after(5, "call", { name = "kill", with = { "rat#1" } })
end)
for _, moment in ipairs({ { 0.9, 1 }, { 1.1, 2 }, { 5.9, 2 }, { 6.1, 3 }, { 9, 3 } }) do
  wait(moment[1] - game.time_s)
  expect_equal(nest.spawner.spawned, moment[2], "the count at " .. moment[1] .. " s")
end
