for _, crate in ipairs(game.find_tagged("crate")) do
  -- Not yaw_deg: a crate that rocks sideways on a ramp swings its nose, though it has not turned about the up axis.
  local rotation = crate.body.center.rotation
  local turn_deg = math.deg(2 * math.atan(rotation[2], rotation[4]))
  expect_near((turn_deg + 45) % 90, 45, 1, "the turn of " .. crate.name .. " within its quarter, plus 45")
end
