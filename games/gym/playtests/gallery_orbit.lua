setup(function() game.player:teleport("from_gallery") end)
walk_to("gallery_door")
wait_until(function() return game.room == "gallery" end, "the gallery")
walk_to(vec(0, 0, -2.6))
wait(1)
expect_equal(game.camera().rig, "orbit_camera")

---@return number
local function camera_distance_m() return game.camera().position:distance(game.player.position + vec(0, 1.45, 0)) end

look(180)
expect_below(camera_distance_m(), 2.2, "the camera's distance, with the monument behind it")
look(90)
wait(0.1)
expect_below(camera_distance_m(), 3, "its distance just after")
wait(2)
expect_near(camera_distance_m(), 4.2, 0.05, "its distance in the end")

walk_to("yard_door")
wait_until(function() return game.room == "yard" end, "the yard")
expect_near(game.player.position, game.position_of("from_gallery"), 0.05, "where the player comes out")
