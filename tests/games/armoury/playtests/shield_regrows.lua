local shade
setup(function() shade = game.spawn("shade", vec(0, 0, 6)) end)
expect(shade:has_status("shielded"))
aim_at(vec(0, 1.2, 6))
local hum = game.player.shooter.flashlight.sound_loop
expect(not hum.on)

hold("focus")
wait(0.6)
expect(shade:has_status("dazzled") and hum.on)
expect_above(hum.pitch, 1.2)
wait_for("shield_broken")
release("focus")
wait(1.8)
expect(not shade:has_status("shielded") and not shade:has_status("dazzled") and not hum.on)
wait(0.4)
expect(shade:has_status("shielded"))
