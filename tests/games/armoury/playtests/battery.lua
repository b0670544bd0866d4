local player = game.player
setup(function()
  player.stats.battery = 10
  game.spawn("battery", vec(0, 0, 3))
end)
hold("focus")
wait(0.5)
local light = player.shooter.flashlight.light
expect_near(player.stats.battery, 5, 0.01)
expect_equal({ light.cone_deg, light.intensity }, { 16, 7 })

wait_for("battery_emptied", {}, 0.6)
wait(0.3)
expect(not game.is_doing(player, "focus"))
expect_equal(light.cone_deg, 50)
expect_equal(game.why_not(player, "focus"), "its battery is empty")

release("focus")
walk_to(vec(0, 0, 3))
expect_equal(player.stats.battery, 50)
hold("focus")
wait(0.3)
expect_equal(light.cone_deg, 16)
