local drill = {}

local function angles_deg(way)
  return math.deg(math.atan(way.x, way.z)), math.deg(math.atan(way.y, way:horizontal():length()))
end

--- Turns the camera until the crosshair is on a point.
function drill.aim_at(point)
  for _ = 1, 20 do
    local ray = game.aim_ray()
    local yaw_deg, pitch_deg = angles_deg(ray.direction)
    local to_yaw_deg, to_pitch_deg = angles_deg(point - ray.origin)
    look((yaw_deg - to_yaw_deg + 180) % 360 - 180, to_pitch_deg - pitch_deg)
  end
end

--- Fires, and waits for the recoil to pass. Returns the last `shot_hit`.
function drill.fire()
  press("fire")
  wait(1)
  local hits = events("shot_hit")
  return hits[#hits]
end

function drill.last_damage()
  local all = events("damage")
  return all[#all]
end

function drill.switch()
  press("switch_weapon")
  wait_for("action_ended", { action = "switch_weapon" })
end

return drill
