setup(function()
  game.find("eye").light_sensitive.exposure = 1
  game.add_status("wick", "stunned", { duration_s = 60 })
end)
wait_for("word", { entity = "keeper", text = "dazed!" })
