-- They stay within the spread, and those that hit one enemy make one wound.
local drill = require("shared.drill")
setup(function() game.spawn("dummy", vec(-0.5, 0, 3), { name = "dummy" }) end)
drill.switch()
hold("aim")
aim_at(vec(-0.5, 0.9, 3))
drill.fire()

local shot, hits, widest_deg = events("fired")[1], events("shot_hit", { target = "dummy" }), 0
expect_equal(#hits, 8)
for _, hit in ipairs(hits) do
  widest_deg = math.max(widest_deg, math.deg(math.acos((hit.position - shot.position):normalized():dot(shot.normal))))
end
expect_above(widest_deg, 1.5)
expect_below(widest_deg, 4.01)
expect_equal(#events("damage"), 1)
expect_equal(drill.last_damage().explanation, "14 (shotgun) x 8 (pellets) = 112")
expect_above(game.position_of("dummy").z, 3.2, "where the blast has thrown it")
