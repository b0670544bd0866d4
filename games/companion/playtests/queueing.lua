-- Orders are queued, replaced and cancelled.
local ada = require("shared.ada")

local pim = game.find("pim")
local first, second, third = vec(-5, 0, 14), vec(1, 0, 13), vec(3, 0, 5)

ada.send(first)
ada.queue(second)
hold("queue")
ada.tap("call")
release("queue")
expect_equal(ada.orders(), { "move_to", "move_to", "follow" })
wait_for("order_done", { order = "move_to" })
expect_near(pim.position, first, 0.5, "his first stop")
wait_for("order_done", { order = "move_to" })
expect_near(pim.position, second, 0.5, "his second")
ada.wait_until(function() return ada.from_pim_m() < 2.2 end, "him to come back")

-- An order that is not queued replaces the rest.
ada.send(first)
ada.queue(second)
ada.send(third)
expect_equal(ada.orders(), { "move_to" })
wait_for("order_done", { order = "move_to" })
expect_near(pim.position, third, 0.5, "where he ends up")

-- Cancelling stops him part of the way, and he stays there.
ada.send(first)
ada.queue(second)
local cancelled = #events("order_cancelled", { order = "move_to" })
ada.tap("stay")
expect_equal(ada.orders(), {})
expect_above(#events("order_cancelled", { order = "move_to" }), cancelled)
ada.wait(0.5)
local stopped = pim.position
expect_above(stopped:distance(first), 2, "how far short he stops")
ada.wait(2)
expect_near(pim.position, stopped, 0.01, "where he stays")
