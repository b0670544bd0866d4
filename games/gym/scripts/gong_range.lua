-- Lets the player ring whichever gong is in the centre of the screen.
local range = {}

local RANGE_M = 30

---@return Entity?
local function gong_in_sight()
  local ray = game.aim_ray()
  local hit = game.cast_ray(ray.origin, ray.origin + ray.direction * RANGE_M, { ignore = game.player })
  return hit and hit.entity:has_tag("gong") and hit.entity or nil
end

function range.on_entered() game.show_prompt("aim", "gallery.aim") end
function range.on_exited() game.hide_prompt("aim") end

---@param self Entity
function range.on_tick(self)
  game.state.aiming = game.camera().entity == self and self.shoulder_camera.aiming
  local gong = game.state.aiming and gong_in_sight()
  if not gong then return game.hide_prompt("interact") end

  game.show_prompt("interact", "gallery.ring")
  if not game.take_press("interact") then return end
  gong:send("gong_rung")
  gong:play_sound("checkpoint", { pitch = 0.5 })
  game.shake({ position = gong.position, duration_s = 0.8 })
  game.rumble({ duration_s = 0.6 })
end

return range
