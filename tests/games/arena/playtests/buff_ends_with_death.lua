local LIFE_TICKS = 610
local phoenix
setup(function()
  phoenix = game.spawn("phoenix", vec(5, 0, 0), { name = "phoenix" })
  for life = 0, 2 do
    game.after((life * LIFE_TICKS + 1) / 60, "call", { name = "add_status", with = { "phoenix", "haste" } })
    game.after((life * LIFE_TICKS + 600) / 60, "call", { name = "kill", with = { "phoenix" } })
  end
end)

for life = 1, 3 do
  wait_for("effect_added")
  wait_ticks(598)
  expect_equal(phoenix.stats.speed, 7)
  wait_for("respawned")
  wait_ticks(3)
  expect_equal({ phoenix.stats.speed, phoenix.stats.statuses, phoenix.stats.health }, { 5, {}, 10 })
  expect_equal(#events("effect_removed"), life)
  expect(not phoenix:has_tag("dead"))
end
