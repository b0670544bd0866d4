-- The focused beam does nothing through a wall, even with the lens pressed against that.
local range = require("shared.range")
range.enter("wall_lane")
local dummy = game.find("hidden_dummy")

local function shine_from(place)
  walk_to(place)
  aim_at(range.chest_of("hidden_dummy"))
  hold("focus")
  wait(2)
  expect(game.is_doing("player", "focus"))
  release("focus")
end

shine_from(vec(40, 0, 0))
expect_equal(dummy.light_sensitive.exposure, 0)
shine_from(vec(40, 0, 4.8))
expect_equal(dummy.light_sensitive.exposure, 0)

walk_to(vec(43, 0, 4.3))
shine_from(vec(43, 0, 7))
expect_event("shield_broken", { entity = "hidden_dummy" })
