setup(function() game.travel("gallery") end)
wait_for("room_entered", { room = "gallery" })
walk_to(vec(-3, 0, -3))
walk_to(vec(-3, 0, 3))
walk_to(vec(-7, 0, 7))
wait(1.5)
expect_equal(game.camera().rig, "two_shot_camera")

--- In a window of 4:3.
---@param name string
local function expect_in_view(name)
  local camera = game.camera()
  local way = game.position_of(name) + vec(0, 1.7, 0) - camera.position
  local half_height_m = way:dot(camera.forward) * math.tan(math.rad(camera.fov_deg / 2))
  expect_below(math.abs(way:dot(camera.up)), half_height_m, name .. "'s head, up the screen")
  expect_below(math.abs(way:dot(camera.up:cross(camera.forward))), half_height_m * 4 / 3, name .. "'s head, across it")
end

for _, corner in ipairs({ vec(-4.5, 0, 11.5), vec(-11.3, 0, 11.5), vec(-11.3, 0, 4.5), vec(-4.5, 0, 4.5) }) do
  wait_until(function()
    move_towards(corner)
    expect_in_view("player")
    expect_in_view("curator")
    return game.player.position:distance(corner) < 0.3
  end, "the player to reach a corner")
end
