setup(function() game.travel("gallery") end)
wait_for("room_entered", { room = "gallery" })
walk_to(vec(8, 0, -8))
hold("aim")
wait(1)
expect_equal(game.camera().rig, "shoulder_camera")

press("interact")
wait(0.2)
expect_equal(#events("gong_rung"), 0, "the gongs rung by a miss")

for _ = 1, 30 do
  local ray = game.aim_ray()
  local way = (game.position_of("high_gong") - ray.origin):normalized()
  look(math.deg(ray.direction.x - way.x), math.deg(way.y - ray.direction.y))
end
press("interact")
expect_event("gong_rung", { target = "high_gong" })
expect_event("shake")
