-- What stands before the muzzle stops a shot, though the crosshair is clear. What is behind the player does not.
local drill = require("shared.drill")
local dummy
setup(function()
  dummy = game.spawn("dummy", vec(-0.5, 0, 12))
  game.spawn("post", vec(0, 0, 2), { name = "cover" })
  game.spawn("post", vec(4.5, 0, -1), { name = "behind" })
end)
hold("aim")
aim_at(dummy.position + vec(0, 1.2, 0))
expect_equal(game.player.shooter.aimed_at, dummy)
expect_equal(drill.fire().target.name, "cover")
expect_equal(#events("damage"), 0)

walk_to(vec(4.6, 0, 0.2), { within_m = 0.05 })
aim_at(dummy.position + vec(0, 1.2, 0))
local camera = game.camera()
expect_equal(game.cast_ray(camera.position, camera.position + camera.forward * 20).entity.name, "behind")
expect_equal(drill.fire().target, dummy)
