-- A shot does much less damage until the focused beam has burst the shield.
local range = require("shared.range")
range.enter("spawn")
local dummy = game.find("dummy")

aim_at(range.chest_of("dummy"))
local shielded = range.shoot()

hold("focus")
wait(1)
release("focus")
expect_above(dummy.light_sensitive.exposure, 0.5)
expect_equal(range.shoot(), shielded, "the damage through a shield that is half burnt")

hold("focus")
wait_for("shield_broken", { entity = "dummy", source = "player" }, 1)
release("focus")
local bare = range.shoot()
expect_above(shielded, 0)
expect_above(bare, 4 * shielded, "the damage with no shield")
expect_equal(#events("shield_broken"), 1)
