setup(function()
  game.find("first_gate").switch.on = true
  game.damage("wick", 20)
  for _, name in ipairs({ "imp_1", "imp_2" }) do game.kill(name) end
end)
wait_for("restored", { source = "keeper", target = "wick", amount = 20 })
