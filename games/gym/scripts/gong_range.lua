-- Rings whichever gong is in the centre of the screen.
local range = {}

local RANGE_M = 30

---@param self userdata
function range.on_tick(self)
  local aiming = game.camera().entity == self and self.shoulder_camera.aiming
  if not (aiming and game.take_press("interact")) then return end
  local ray = game.aim_ray()
  local hit = game.cast_ray(ray.origin, ray.origin + ray.direction * RANGE_M, { ignore = game.player })
  if not (hit and hit.entity:has_tag("gong")) then return end
  hit.entity:send("gong_rung")
  game.shake({ position = hit.position, seconds = 0.8 })
  game.rumble({ seconds = 0.6 })
end

return range
