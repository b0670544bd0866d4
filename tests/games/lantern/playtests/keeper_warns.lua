setup(function()
  game.find("first_gate").switch.on = true
  game.damage("player", 60)
end)
wait_for("word", { entity = "keeper", text = "yourself!" })
expect_equal(#events("word", { text = "one." }), 0)
