setup(function() game.travel("studio") end)
wait(1)

-- The first ledge is in reach from the ground, and the second only from the top of a jump.
for _, ledge in ipairs({ { from_z = 7.1, height = 1.2 }, { from_z = 10.1, height = 3.3 } }) do
  walk_to(vec(-1, game.player.position.y, ledge.from_z), { within_m = 0.1 })
  hold("jump")
  wait_for("action_ended", { action = "mantle", reason = "finished" }, 3)
  release("jump")
  wait(0.3)
  expect_near(game.player.position.y, ledge.height, 0.01, "the player's height")
end
