-- The front gate needs its button, the button all three lamps, and each of those its own puzzle.
local ada = require("shared.ada")

ada.start_in("lobby")
hold("sprint")
ada.go(7, 15)
ada.charge(12, 15, 2)
expect_below(game.player.position.x, 8.8, "where the hatch stops her")
ada.go(6, 26)
expect_equal(ada.use_in_vain("reader"), "missing")
ada.go(-3, 31, -9.6, 32)
expect_equal(ada.use_in_vain("clock_lock"), "missing")

-- One lamp is not enough.
ada.go(-7.8, 30, -7.8, 24.4)
for _, lever in ipairs({ "lever_4", "lever_2" }) do
  ada.go(game.position_of(lever).x, 24.4)
  ada.use(lever)
end
ada.wait_on("moon_lamps_globe")
ada.go(-2, 24.4, -1, 30.5)
expect_equal(ada.use_in_vain("last_button"), "locked")
ada.go(-1, 34, 0, 36)
ada.charge(0, 42, 2)
expect_below(game.player.position.z, 38.3, "where the front gate stops her")

-- Without Pim, who will not cross the dark, the luggage cage falls shut before she gets to it.
hold("sprint")
ada.go(-2, 33, -2, 22, -12, 19, -25, 19, -26, 21.8)
ada.wait(1)
expect(ada.is_on("cage_gate"))
ada.charge(-34, 18.4, 3)
expect_above(game.player.position.x, -32, "where the cage stops her")
expect_above(game.position_of("pim").x, -15.6, "how far Pim has come")
