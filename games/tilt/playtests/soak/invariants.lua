for _, crate in ipairs(game.find_tagged("crate")) do
  expect_near((crate.yaw_deg + 45) % 90, 45, 1, "the heading of " .. crate.name .. " within its quarter turn, plus 45")
end
