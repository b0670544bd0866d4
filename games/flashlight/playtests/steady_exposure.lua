-- An enemy whom only one set of rays touches burns on every tick, and no faster when both sets do.
local range = require("shared.range")
local flashlight = range.enter("spawn")
local dummy = game.find("dummy")
local per_tick = 1 / (60 * dummy.light_sensitive.expose_s)

local function expect_steady(in_edge_set, in_inner_set)
  for _ = 1, 12 do
    local before = dummy.light_sensitive.exposure
    wait_ticks(1)
    expect_equal(range.is_listed(flashlight, 1, dummy), in_edge_set, "whether the edge's rays touch it")
    expect_equal(range.is_listed(flashlight, 2, dummy), in_inner_set, "whether the inner rays touch it")
    expect_near(dummy.light_sensitive.exposure - before, per_tick, 1e-5, "the exposure of one tick")
  end
end

--- Sweeps the focused beam in from the side until it first touches the dummy.
aim_at(range.chest_of("dummy") + vec(3, 0, 0))
hold("focus")
wait(0.3)
while not dummy.light_sensitive.lit do look(0.2, 0) end
look(0.5, 0)
wait_ticks(4)
expect_steady(true, false)

aim_at(range.chest_of("dummy"))
expect_steady(true, true)
