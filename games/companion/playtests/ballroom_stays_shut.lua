-- A wrong pattern and a wrong order are each refused and reset.
local ada = require("shared.ada")

local function work(names, z)
  for _, name in ipairs(names) do
    ada.go(game.position_of(name).x, z)
    ada.use(name)
  end
end

ada.start_in("ballroom")
work({ "lever_1", "lever_2", "lever_3" }, 18.5)
ada.wait(1)
expect_event("group_failed", { entity = "moon_lamps" })
expect(not ada.is_on("lever_1") and not ada.is_on("lever_1_globe"), "the lamps to go out")
ada.go(1.25, 20.5, 1.25, 25)
ada.charge(1.25, 33, 3)
expect_below(game.player.position.z, 28.4, "where the curtain stops her")

ada.go(1.25, 18.5)
work({ "lever_1", "lever_3", "lever_4" }, 18.5)
ada.go(-1.25, 20.5, -1.25, 24, 0, 31)
work({ "blue_bell", "white_bell" }, 33.4)
ada.wait(1)
expect_event("group_failed", { entity = "lullaby" })
expect(not ada.is_on("blue_bell"), "the first bell to go dark")
ada.go(-3.6, 33.4, -3.6, 37)
ada.charge(-3.6, 43, 3)
expect_below(game.player.position.z, 39.3, "where the gate stops her")
