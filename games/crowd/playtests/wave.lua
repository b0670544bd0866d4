-- Those who are near when the player waves tag along.
wait(0.5)
expect_equal(#game.find_tagged("citizen"), 1000)
press("wave")
wait(0.5)
local followers = {}
for _, citizen in ipairs(game.find_tagged("citizen")) do
  if citizen:is_doing("tag_along") then table.insert(followers, citizen) end
end
expect_above(#followers, 10, "the number who tag along")
wait(5)
for _, citizen in ipairs(followers) do
  expect_below(citizen.position:distance(game.player.position), 5, "the distance of " .. citizen.name)
end
