setup(function()
  game.find("eye").light_sensitive.exposure = 1
  game.damage("player", 60)
end)
wait_for("word", { entity = "keeper", text = "yourself!" })
expect_equal(#events("word", { text = "one." }), 0)
expect_equal(#events("word", { text = "dazed!" }), 0)
