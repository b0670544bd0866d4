setup(function()
  game.find("eye").light_sensitive.exposure = 1
  game.damage("wick", 20)
  for _, name in ipairs({ "imp_1", "imp_2" }) do game.kill(name) end
end)
wait_for("restored", { source = "keeper", target = "wick", amount = 20 })
