-- Three who come from one quarter share out both sides, and keep to them as their prey turns.
local pack = {}
setup(function()
  game.player:teleport(vec(0, 0, 10), 0)
  for i = 1, 3 do pack[i] = game.spawn("lurker", vec(i, 0, 26), { yaw_deg = 180 }) end
end)

local function expect_bearings(wanted_deg)
  local seen_deg = {}
  for i, lurker in ipairs(pack) do
    local way = lurker.position - game.player.position
    expect_near(way:length(), 6, 1.6, "its distance")
    seen_deg[i] = (math.deg(math.atan(way.x, way.z)) - game.player.yaw_deg + 180) % 360 - 180
  end
  table.sort(seen_deg)
  for i = 1, 3 do expect_near(seen_deg[i], wanted_deg[i], 6, "its bearing") end
end

wait(8)
expect_bearings({ -70, 70, 125 })
hold("aim")
look(40, 0)
wait(4)
expect_bearings({ -70, 70, 125 })
