setup(function() game.travel("studio") end)
wait(1)

walk_to(vec(3.5, 0, -5.5), { within_m = 0.1 })
press("interact")
wait_for("touched", { target = "baton" })
wait(0.6)
expect_equal(game.player:item_in("right_hand"), game.find("baton"))

press("holster")
wait_for("holstered", { target = "baton" })
expect_equal(game.player:item_in("hip"), game.find("baton"))

for _, name in ipairs({ "high_button", "low_button" }) do
  walk_to(game.position_of(name):horizontal() - vec(0, 0, 1.2))
  walk_to(game.position_of(name):horizontal() - vec(0, 0, 0.4), { within_m = 0.1 })
  press("interact")
  wait_for("touched", { target = name })
  wait(0.6)
  expect(game.find(name).state.on, name .. " to be on")
end

press("holster")
wait_for("drawn", { target = "baton" })
wait(0.5)
