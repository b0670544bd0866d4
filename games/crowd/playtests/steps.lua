-- Every raised place can be walked up to, and down from on another side.
setup(function() game.find("game").state.citizens = 100 end)
local stops = {
  { "the fountain", vec(0, 0.45, -5) },
  { "the promenade", vec(-20, 0.72, 4) },
  { "the ground behind it", vec(-29, 0, 4) },
  { "the hall's terrace", vec(0, 1.08, 27) },
  { "the market", vec(20, 0, 8) },
}
for _, stop in ipairs(stops) do
  walk_to(stop[2], { route = true, within_m = 0.5, timeout_s = 90 })
  expect_near(game.player.position.y, stop[2].y, 0.02, "the height of " .. stop[1])
end
