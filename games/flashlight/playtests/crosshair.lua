-- With no spread, a shot lands within 2 cm of what is under the crosshair, from 1 m to 50, aimed or from the hip.
local range = require("shared.range")
range.enter("mark_lane")
local face_z = -91

--- This asks nothing of the code that aims: it is where the camera's axis meets the butt's face.
local function under_crosshair()
  local camera = game.camera()
  return camera.position + camera.forward * ((face_z - camera.position.z) / camera.forward.z)
end

local function expect_true_shot(distance_m)
  aim_at(vec(0.4, 1.4, face_z))
  wait(0.3)
  local before = #events("shot_hit", { target = "butt" })
  press("fire")
  -- The recoil passes, and leaves the camera as it was.
  wait(1.5)
  local hit = events("shot_hit", { target = "butt" })[before + 1]
  expect(hit, "the shot to hit the butt")
  expect_near(hit.position, under_crosshair(), 0.02, "a shot from " .. distance_m .. " m")
end

for _, distance_m in ipairs({ 50, 20, 10, 5, 2, 1 }) do
  walk_to(vec(0, 0, face_z + distance_m), { within_m = 0.1 })
  expect_true_shot(distance_m)
  hold("aim")
  expect_true_shot(distance_m)
  release("aim")
end
