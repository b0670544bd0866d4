-- With nothing under the crosshair it aims far along the line of sight. The recoil lifts the view, and gives it back.
hold("aim")
look(0, 30)
wait(0.5)
local before = game.camera().forward
press("fire")
expect_near(events("fired")[1].normal, before, 0.005, "the way of the shot")
wait_ticks(3)
expect_above(game.camera().forward.y, before.y + 0.015)
wait(1.5)
expect_near(game.camera().forward, before, 1e-4)
expect_equal(#events("shot_hit"), 0)
