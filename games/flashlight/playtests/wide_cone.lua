-- The wide cone lights an enemy, but never weakens it, and spends no battery.
local range = require("shared.range")
range.enter("spawn")
local dummy = game.find("dummy")

aim_at(range.chest_of("dummy"))
for _ = 1, 300 do
  wait_ticks(1)
  expect(dummy.light_sensitive.lit, "the dummy to be lit")
end
expect_equal(dummy.light_sensitive.exposure, 0)
expect(dummy:has_status("shielded"))
expect_equal(game.player.stats.battery, game.player.stats.max_battery)

hold("focus")
wait_for("shield_broken", { entity = "dummy" }, 2)
expect_below(game.player.stats.battery, game.player.stats.max_battery)
