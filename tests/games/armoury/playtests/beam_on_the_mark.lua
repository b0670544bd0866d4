-- The beam's middle ray meets what is under the crosshair, near or far, unless cover stands before the lens.
setup(function()
  game.spawn("post", vec(-3, 0, 3), { name = "near" })
  game.spawn("post", vec(-4, 0, 18), { name = "far" })
  game.spawn("post", vec(8, 0, 12), { name = "covered" })
  game.spawn("post", vec(1.15, 0, 1.6), { name = "cover" })
end)
hold("aim")

local function middle_ray_at(name)
  aim_at(game.position_of(name) + vec(0, 1.4, 0))
  wait(0.5)
  expect_equal(game.player.shooter.aimed_at.name, name)
  return game.player.shooter.flashlight.cone_sensor.lists[1][1]
end

for _, name in ipairs({ "near", "far" }) do
  expect_near(middle_ray_at(name).position, game.player.shooter.aim_point, 0.02, "the beam on the " .. name .. " post")
end
expect_equal(middle_ray_at("covered").entity.name, "cover")
