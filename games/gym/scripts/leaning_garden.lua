-- While aim is held the camera backs away, and the garden seems to tip the way that the player walks.
local garden = {}

---@param self userdata
function garden.on_tick(self)
  local tipping = game.held("aim")
  self.follow_camera.zoom = tipping and 1.5 or 1
  self.follow_camera.lean = tipping and game.player.mover.direction or vec(0, 0, 0)
end

return garden
