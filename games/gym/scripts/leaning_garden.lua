-- While aim is held the camera backs away, and the garden seems to tip the way that the player walks.
local garden = {}

function garden.on_entered() game.show_prompt("aim", "gallery.tip") end
function garden.on_exited() game.hide_prompt("aim") end

---@param self Entity
function garden.on_tick(self)
  local tipping = game.held("aim")
  self.follow_camera.zoom = tipping and 1.5 or 1
  self.follow_camera.lean = tipping and game.player.mover.direction or vec(0, 0, 0)
end

return garden
