-- Each order in turn, in the linen room.
local ada = require("shared.ada")

ada.start_in("linen_room")
local pim = game.find("pim")

-- He follows a target that keeps moving.
expect_equal(ada.orders(), { "follow" })
ada.go(-1, 13, -2, 18)
expect_below(ada.from_pim_m(), 3, "how far behind he is")

-- He goes where she points, and waits there when she walks off.
local spot = vec(0, 0, 24)
ada.cause("order_done", { order = "move_to" }, function() ada.send(spot) end)
expect_near(pim.position, spot, 0.5, "where he stands")
local stood = pim.position
ada.go(-1, 19.5, -3, 15, -1, 19.5)
expect_near(pim.position, stood, 0.01, "where he still stands")

-- He picks up the keycard, crawling to get to it.
ada.send("linen_card")
expect_equal(ada.orders(), { "pick_up" })
ada.wait_until(function() return pim.mover.stance == "crawl" end, "him to crawl")
save_game()
ada.wait_until(function() return pim:find_item("keycard") end, "him to take the card")
local taken_at = game.tick
load_game()
pim = game.find("pim")
ada.wait_until(function() return pim:find_item("keycard") end, "him to take it again after a load")
expect_equal(game.tick, taken_at)

-- A wave brings him back, and he is led by the hand.
ada.call()
expect_event("called", { target = "pim" })
ada.take_hand()
expect_equal(ada.orders(), { "hold_hands" })
ada.go(-2, 24)
expect_below(ada.from_pim_m(), 1, "how far apart they are, hand in hand")
ada.let_go()

-- He uses the reader.
ada.cause("order_done", { order = "use" }, function() ada.send("reader") end)
expect(ada.is_on("door"), "the door to open")
