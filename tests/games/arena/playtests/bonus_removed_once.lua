-- Two who are hasted and slowed alike. One has its haste dispelled at tick 200.
local kept, dispelled
setup(function()
  kept = game.spawn("phoenix", vec(5, 0, 0), { name = "kept" })
  dispelled = game.spawn("phoenix", vec(6, 0, 0), { name = "dispelled" })
  for _, name in ipairs({ "kept", "dispelled" }) do
    game.add_status(name, "haste")
    game.after(1, "call", { name = "add_status", with = { name, "slow" } })
  end
  game.after(200 / 60, "call", { name = "remove_status", with = { "dispelled", "haste" } })
end)

local speeds = { { 0, 7, 7 }, { 59, 7, 7 }, { 60, 3.5, 3.5 }, { 119, 3.5, 3.5 }, { 120, 7, 7 }, { 200, 7, 5 },
                 { 599, 7, 5 }, { 600, 5, 5 }, { 601, 5, 5 } }
for _, row in ipairs(speeds) do
  wait_ticks(row[1] - game.tick)
  expect_equal({ kept:stat("speed"), dispelled.stats.speed }, { row[2], row[3] }, "the speeds at tick " .. game.tick)
  if game.tick == 60 then expect_equal(kept:explain_stat("speed").text, "5 (speed) + 2 (haste) x 0.5 (slow) = 3.5") end
end
expect_equal(#events("effect_removed", { entity = "dispelled", effect = "haste" }), 1)
