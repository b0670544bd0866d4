setup(function()
  for i = 1, 16 do
    local out = vec(math.sin(i * math.pi / 8), 0, math.cos(i * math.pi / 8)) * 6
    game.spawn("walker", vec(0, 0, -40) + out):push_action("move_to", { position = vec(0, 0, -40) - out })
  end
end)
wait_until(function() return #events("arrived") == 16 end, "all to arrive", 12)
