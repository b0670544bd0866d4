-- It is too far off and behind bars, so she walks only until her beam will reach.
setup(function()
  game.find("imp_1"):teleport(vec(0, 0, 12))
  for _, name in ipairs({ "imp_1", "imp_2" }) do game.find(name).brain.enabled = false end
  game.find("wick"):teleport(vec(0.9, 0, 1))
end)
wait(0.5)
aim_at("imp_1", { up_m = 0.6 })
press("send")
wait_for("ordered", { order = "do", action = "shine", target = "imp_1" })
wait_for("shield_broken", { entity = "imp_1", source = "wick" })
wait_for("order_done", { action = "shine" })
expect_near(game.position_of("wick"):distance(game.position_of("imp_1")), 7.5, 1, "how near she went")
expect_below(game.find("wick").stats.battery, 100)
