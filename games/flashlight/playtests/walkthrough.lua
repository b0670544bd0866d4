-- Walks the road, arms herself at the cabin, starts the generator and holds out until the last light.
local nora = require("shared.nora")

nora.go(game.position_of("first_lamp"))
nora.burn("first_clot", vec(7, 0, -43))
hold("sprint")
nora.go(vec(-3, 0, -22))
expect_above(game.player.mover.velocity_mps:length(), game.player.mover.walk_speed_mps + 1, "her speed in the chase")
nora.go(game.position_of("second_lamp"))
release("sprint")
nora.use("revolver", vec(-12, 0, 2.9))
nora.clear(vec(-5, 0, -5))
nora.clear(vec(-3, 0, 29))
nora.burn("bridge_clot", vec(0, 0, 53))
nora.clear(vec(0, 0, 66))
nora.leave_by("to_cabin")

nora.clear(vec(7, 0, -33))
nora.burn("trail_clot", vec(3, 0, -21))
nora.go(game.position_of("cabin_lamp"))
nora.use("door", vec(0, 0.16, 11.8))
nora.use("note", vec(1.3, 0.16, 15.4))
nora.use("shotgun", vec(-2, 0.16, 19.2))
nora.clear(vec(0, 0.16, 17))
nora.use("key", vec(-26, 0, 4))
nora.clear(vec(-19, 0, 4))
nora.use("lock", vec(5, 0, 36.7))
nora.leave_by("to_mill")

nora.go(game.position_of("last_lamp"))
nora.clear(vec(0, 0, -22))
nora.burn("store_clot", vec(13, 0, -27))
nora.use("fuel", vec(20.9, 0, -26))
nora.clear(vec(13, 0, -26))
nora.use("generator", vec(12.4, 0, 7.5))
nora.until_done(vec(1, 0, -10), function() return game.state.told_dawn end, 18)
wait_for("won")

expect_above(game.time_s, 120, "the time taken")
for _, action in ipairs({ "focus", "aim", "fire", "reload", "dodge", "switch_weapon" }) do
  expect_event("action_began", { entity = "player", action = action })
end
for _, gun in ipairs({ "revolver", "shotgun" }) do expect_event("died", { ability = gun }) end
for _, prefab in ipairs({ "sawyer", "skulk" }) do expect_event("died", { prefab = prefab, source = "player" }) end
for _, prefab in ipairs({ "spare_batteries", "spare_rounds", "spare_shells" }) do
  expect_event("collected", { prefab = prefab })
end
expect_above(#events("shield_broken"), 15, "the shields burst")
expect_event("effect_added", { entity = "player", effect = "sheltered" })
