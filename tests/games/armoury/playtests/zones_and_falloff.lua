local drill = require("shared.drill")
local near, far
setup(function()
  near = game.spawn("dummy", vec(-3, 0, 6))
  far = game.spawn("dummy", vec(0, 0, 30))
end)
hold("aim")

aim_at(near.position + vec(0, 1, 0))
expect_equal(drill.fire().zone, "")
expect_equal(drill.last_damage().explanation, "34 (revolver) = 34")

aim_at(near:joint_position("head") + vec(0, 0.1, 0))
expect_equal(drill.fire().zone, "head")
expect_equal(drill.last_damage().explanation, "34 (revolver) x 2 (head) = 68")

aim_at(far.position + vec(0, 1, 0))
expect_equal(drill.fire().target, far)
expect_near(drill.last_damage().amount, 34 * (1 - 0.5 * 9 / 40), 0.2, "the damage from 29 m")
