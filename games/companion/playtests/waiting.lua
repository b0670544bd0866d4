-- An order to wait holds back the one behind it.
local ada = require("shared.ada")

local spot = vec(1, 0, 11)
setup(function()
  game.order("pim", "wait", { duration_s = 2 })
  game.order("pim", "move_to", { position = spot, queue = true })
end)
local pim = game.find("pim")
local start = pim.position
ada.wait(1.8)
expect_equal(pim.companion.sign, "hourglass")
expect_near(pim.position, start, 0.05, "where he waits")
wait_for("order_done", { order = "wait" }, 0.5)
wait_for("order_done", { order = "move_to" })
expect_near(pim.position, spot, 0.3, "where he goes next")
