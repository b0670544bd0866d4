-- From the bedroom to the end of the pier, with Pim watched on every tick.
local ada = require("shared.ada")

local function expect_pim(event, target) expect_event(event, { entity = "pim", target = target }) end

-- The bedroom: a button, a light and a gate.
ada.go(5.2, 8, 5.2, 16, 3.6, 20.6)
ada.use("lamp_button")
ada.wait_on("gate")
expect(ada.is_on("reading_light") and game.find("reading_light").light.on)
ada.go(5.2, 17, 5.2, 8.5, 1, 9, -5, 15, -8.5, 18)
ada.leave(-14, 18, "corridor")

-- The corridor: each holds a plate for the other.
ada.go(0, 9)
ada.send("near_plate")
ada.go(0, 19)
ada.wait_on("first_gate")
ada.go(0, 23.5, -2.7, 27)
ada.call()
ada.go(0, 30, 2.7, 35.5)
ada.send("catch")
ada.wait_on("catch")
expect_pim("interacted", "catch")
ada.go(0, 41, 0.4, 47)
ada.call()
ada.go(0.4, 55)
ada.leave(0, 62, "linen_room")

-- The linen room: Pim crawls in for the keycard, with the reader queued behind it.
ada.go(-1, 19.5)
ada.send("linen_card")
ada.queue("reader")
expect_equal(ada.orders(), { "pick_up", "use" })
ada.go(-2.6, 25)
ada.wait_on("door")
expect_pim("picked_up", "linen_card")
ada.call()
ada.go(-2.6, 29)
ada.leave(-2.6, 34, "dining_room")

-- The dining room: two keys for two locks. Pim is told to stay while she runs for the first.
ada.go(0, 10)
ada.tap("stay")
hold("sprint")
ada.go(0, 24)
expect_above(game.player.mover.velocity_mps:length(), 3, "how fast she runs")
release("sprint")
ada.use("silver_key")
expect_above(ada.from_pim_m(), 10, "how far off he has stayed")
ada.tap("call")
ada.go(0, 23, 0, 10.5, 5, 11, 5, 14.5)
ada.use("steps_lock")
ada.go(6.6, 16, 6.6, 27.4, 1.6, 27.4, 1.2, 26.2, -1.7, 26.2, -1.7, 13)
ada.use("gold_key")
ada.go(-1.7, 13, -1.7, 26.2, 1.6, 27.4, 6.6, 27.4, 6.6, 16, 9.6, 16, 9.6, 34, -3, 34.4)
ada.use("door_lock")
expect_equal(#events("used_up", { entity = "player" }), 2)
ada.go(-6.6, 35)
ada.leave(-6.6, 42, "ballroom")

-- The ballroom: a pattern, and then an order.
for _, lever in ipairs({ "lever_1", "lever_3", "lever_4" }) do
  ada.go(game.position_of(lever).x, 18.5)
  ada.use(lever)
end
expect_event("group_solved", { entity = "moon_lamps" })
ada.go(-1.25, 20.5, -1.25, 24, 0, 31)
for _, bell in ipairs({ "blue_bell", "red_bell", "white_bell", "gold_bell" }) do
  ada.go(game.position_of(bell).x, 33.4)
  ada.use(bell)
end
expect_event("group_solved", { entity = "lullaby" })
ada.go(-3.6, 33.4, -3.6, 38)
ada.leave(-3.6, 43, "gallery")

-- The gallery: hand in hand, then a plate each, then hand in hand again.
ada.take_hand()
ada.go(0, 28)
ada.let_go()
ada.send("left_plate")
ada.go(-3.2, 31)
ada.wait_on("gate")
ada.go(0, 31)
ada.take_hand()
ada.go(0, 35, -0.4, 44, 0.2, 52, 0, 58)
ada.leave(0, 64, "lobby")

-- The lobby: all of it again. First the keycard, which he hands over.
ada.go(5.5, 14)
ada.cause("picked_up", { entity = "pim" }, function() ada.send("lobby_card") end)
ada.call()
ada.use("pim")
expect_event("handed_over")
ada.go(6, 26)
ada.use("reader")

ada.go(-12, 19)
ada.take_hand()
ada.go(-26, 19)
ada.let_go()
ada.send("cage_plate")
ada.wait_on("cage_gate")
ada.go(-33.5, 19)
ada.use("clock_key")
ada.go(-33.5, 19, -27, 20)
ada.take_hand()
ada.go(-24, 19, -12, 19)
ada.let_go()
ada.call()
for _, lever in ipairs({ "lever_4", "lever_2" }) do
  ada.go(game.position_of(lever).x, 24.4)
  ada.use(lever)
end
ada.go(-7.8, 25.5, -7.8, 30, -9.6, 32)
ada.use("clock_lock")
ada.go(-1, 30.5)
ada.use("last_button")
ada.wait_on("gate")
ada.go(-1, 34, 0, 37)
ada.leave(0, 42, "pier")

ada.take_hand()
ada.go(0, 32.2)
ada.wait_until(function() return game.outcome == "won" end, "morning")
expect_above(game.time_s, 240, "the length of the game")
expect_equal(events("order_failed"), {})
