local pebble = require("shared.pebble")

pebble.start_in("quarry")
for _, control in ipairs({ "roll", "tilt", "dash" }) do
  hold(control)
  move(0, 1)
  wait(0.35)
  expect_near(game.player.mover.velocity_mps:length(), 2.8, 0.05, "a walk's speed, with " .. control .. " held")
  release(control)
  expect_equal(events("action_began", { action = control }), {})
end
expect_equal(events("tilted"), {})

hold("dash")
wait(1)
expect_near(game.player.position.z, 9.3, 0.1, "how far Pebble gets at a cracked wall")
