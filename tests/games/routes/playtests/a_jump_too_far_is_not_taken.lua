setup(function()
  game.find("leap").route_link.enabled = true
  game.teleport("landing", vec(9, 0, 20))
  game.spawn("walker", vec(1, 0, 20), { name = "w" }):push_action("move_to", { position = vec(9, 0, 21) })
end)
wait_for("gave_up")
expect_equal(#events("jumped"), 0)
