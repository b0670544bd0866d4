-- Sent to a lock with empty hands, Pim first fetches its key.
local ada = require("shared.ada")

ada.start_in("dining_room")
ada.go(0, 10.5, 0, 19.6, 2, 19.6)
ada.cause("order_done", { order = "use" }, function() ada.send("steps_lock") end)
expect_event("picked_up", { entity = "pim", target = "silver_key" })
expect_equal(#events("ordered", { order = "pick_up" }), 0)
ada.wait_on("steps_gate")
