local rat
setup(function()
  rat = game.spawn("rat", vec(0, 0, 5), { name = "rat" })
  rat:add_status("burn", { source = "player" })
  for _, delay_s in ipairs({ 1.2, 1.3 }) do
    game.after(delay_s, "call", { name = "add_status", with = { "rat", "burn", { source = "player" } } })
  end
end)
wait(1.1)
expect_equal(rat.stats.health, 96)
wait_for("effect_removed", { effect = "burn" })
expect_equal(game.tick, 318, "four seconds after it was last added")
expect_equal(#events("damage", { ability = "burn", source = "player", amount = 4, periodic = true }), 8)
expect_equal(rat.stats.health, 64)
expect_equal(#events("effect_added"), 1)
