-- Two enemies who set out side by side part, and close in from bearings at least 60 degrees apart.
local range = require("shared.range")
range.enter("flank_lane")
local first, second = game.find("first_stalker"), game.find("second_stalker")

local function way_to(enemy) return (enemy.position - game.player.position):horizontal() end
local function apart_deg() return math.deg(math.acos(way_to(first):normalized():dot(way_to(second):normalized()))) end
local function furthest_m() return math.max(way_to(first):length(), way_to(second):length()) end

expect_below(apart_deg(), 30, "their bearings at first")
wait_until(function() return furthest_m() < 6 end, "both to close in")
for _ = 1, 600 do
  if furthest_m() < 2 then break end
  expect_above(apart_deg(), 60, "their bearings as they close in")
  wait_ticks(1)
end
expect_below(furthest_m(), 2)
wait(2)
expect_event("damage", { source = "first_stalker", target = "player" })
expect_event("damage", { source = "second_stalker", target = "player" })
