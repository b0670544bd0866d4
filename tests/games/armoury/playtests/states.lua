-- The aiming layer has states of its own, over legs that go on as they were.
local player = game.player
local function expect_states(legs, arms)
  expect_equal({ player:animation_state(), player:animation_state("aiming") }, { legs, arms })
end

wait_ticks(1)
expect_states("stand", "lowered")
hold("forward")
hold("sprint")
wait(1)
expect_states("stand", "run")

hold("aim")
wait(0.5)
expect_states("stand", "aim")
expect_near(player.mover.velocity_mps:length(), 2.4 * 0.6, 0.01, "the pace while aiming")
expect(player.shoulder_camera.aiming)
for _, step in ipairs({ "fire", "reload", "switch", "dodge" }) do
  press(step == "switch" and "switch_weapon" or step)
  wait(0.1)
  expect_states("stand", step)
  wait(1)
  expect_states("stand", "aim")
end
