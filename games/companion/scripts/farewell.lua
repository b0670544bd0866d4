-- The last scene: the camera draws back, the children have their say, and the game is won.
local farewell = {}

---@param self Entity
function farewell.on_switched(self)
  game.state.ending = true
  game.begin_scene()
  game.hide_objective("room")
  game.use_camera(self, 5)
  self:after(13, "morning")
end

function farewell.on_morning() game.win() end

return farewell
