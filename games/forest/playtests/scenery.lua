-- The forest's ground rolls, its trees are solid, and its packs and pickups are spread round their clearings.
setup(function() game.travel("forest", "spawn") end)
wait_for("room_entered", { room = "forest" })
wait_ticks(2)

local lowest_m, highest_m, trees_hit = math.huge, -math.huge, {}
for x = -40, 40, 4 do
  for z = -40, 40, 4 do
    local ground = game.cast_ray(vec(x, 20, z), vec(x, -20, z))
    if ground.entity.name == "ground" and vec(x, 0, z):length() < 45 then
      lowest_m, highest_m = math.min(lowest_m, ground.position.y), math.max(highest_m, ground.position.y)
      for _, thing in ipairs(game.overlap_sphere(ground.position + vec(0, 1, 0), 2)) do trees_hit[thing.name] = true end
    end
  end
end
expect_above(highest_m - lowest_m, 2, "the hills' height")
for _, kind in ipairs({ "snags", "bloodthorns", "willows", "birches", "oaks", "firs" }) do
  expect(trees_hit[kind], kind .. " to be in the way somewhere")
end

for _, tag in ipairs({ "monster", "health", "mana" }) do
  local things = game.find_tagged(tag)
  for i, thing in ipairs(things) do
    local ground = game.cast_ray(thing.position + vec(0, 0.3, 0), thing.position - vec(0, 0.3, 0), { ignore = thing })
    expect_equal(ground and ground.entity.name, "ground", "what " .. thing.name .. " stands on")
    for j = 1, i - 1 do expect_above(thing.position:distance(things[j].position), 1, thing.name .. "'s room") end
  end
end

local wisps = events("spawned", { prefab = "wisp" })
local places = {}
for i, wisp in ipairs(wisps) do places[i] = wisp.entity.position end
wait(1)
expect_above(#wisps, 3, "the lights that wander")
for i, wisp in ipairs(wisps) do expect_above(wisp.entity.position:distance(places[i]), 1, "how far a wisp has gone") end
