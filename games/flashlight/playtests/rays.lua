-- The flashlight casts 8 rays and 5 on alternate ticks, whether it is wide or focused.
local range = require("shared.range")
local flashlight = range.enter("spawn")

local function expect_alternation()
  local last = flashlight.cone_sensor.rays
  expect(last == 8 or last == 5, "8 or 5 rays")
  for _ = 1, 30 do
    wait_ticks(1)
    expect_equal(flashlight.cone_sensor.rays, 13 - last, "the number of rays")
    last = flashlight.cone_sensor.rays
  end
end

expect_alternation()
hold("focus")
expect_alternation()
expect_equal(flashlight.flashlight.focus, 1)
