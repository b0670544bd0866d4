-- All that shows what Pim is doing, what he will do next, and why he gave up.
local ada = require("shared.ada")

ada.start_in("linen_room")
local pim = game.find("pim")

local function markers()
  local overhead, goals = nil, {}
  for _, marker in ipairs(game.notices("marker")) do
    if marker.over == pim then overhead = marker.icon else goals[#goals + 1] = marker end
  end
  return overhead, goals
end

local function expect_overhead(icon)
  ada.wait_until(function() return markers() == icon end, "the icon " .. icon .. " over his head", 10)
end

-- On his way: an icon, a numbered marker on each goal, a ring and a dotted path.
ada.go(-1, 12)
local spot = vec(-2, 0, 22)
ada.send(spot)
ada.queue("linen_card")
expect_overhead("footsteps")
local _, goals = markers()
expect_equal({ goals[1].icon, goals[2].icon }, { "footsteps", "hand" })
expect_equal({ goals[1].text.values.text, goals[2].text.values.text }, { "1", "2" })
expect_near(goals[1].position, spot, 0.5, "the first marker")
expect_near(goals[2].position, game.position_of("linen_card"), 0.5, "the second")
expect_near(pim.companion.goal_ring.position, spot, 0.5, "the ring")
local path = pim.companion.path_dots.dotted_line.points
expect_near(path[1], pim.position, 0.2, "the start of his path")
expect_near(path[#path], spot, 0.5, "its end")

-- The path to the card bends through the hatch.
wait_for("order_began", { order = "pick_up" })
ada.wait(0.2)
local nearest_m = math.huge
for _, corner in ipairs(pim.companion.path_dots.dotted_line.points) do
  nearest_m = math.min(nearest_m, corner:distance(vec(2.6, 0, 15.6)))
end
expect_below(nearest_m, 0.8, "how near the path comes to the hatch")

-- Stopped, he shows that he is waiting, and nothing else.
ada.tap("stay")
expect_overhead("hourglass")
expect_equal(select(2, markers()), {})
expect(not pim.companion.goal_ring or not pim.companion.goal_ring.alive, "the ring to be gone")

ada.tap("call")
expect_overhead("person")
ada.wait_until(function() return ada.from_pim_m() < 2.2 end, "him to come")
ada.take_hand()
expect_overhead("hands")
ada.let_go()

-- He gives up, and says why.
expect_equal(ada.send_in_vain("reader"), "missing")
expect_overhead("question")
local bubble = game.notices("bubble")[1]
expect_equal({ bubble.over, bubble.text.key }, { "pim", "interact.missing" })

ada.go(-1, 19.5)
ada.send("linen_card")
expect_overhead("hand")
