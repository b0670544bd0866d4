setup(function()
  game.teleport("door", vec(5.1, 2.3, 0))
  for i = 1, 8 do
    game.spawn("walker", vec(i % 2, 0, i - 4.5)):push_action("move_to", { position = vec(11, 0, i - 4.5) })
  end
end)
wait_until(function() return #events("arrived") == 8 end, "all to arrive", 14)
