-- The road cannot be left without the revolver, and says so.
setup(function()
  game.destroy("bridge_clot")
  game.player:teleport(vec(0, 0, 58), 0)
end)
walk_to("to_cabin")
wait(1.5)
expect_equal(game.room, "road")
expect_equal(game.notices("objective")[1].text.key, "objective.revolver")
