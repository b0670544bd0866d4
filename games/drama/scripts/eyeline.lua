-- Actors cheat: they look a little to the audience's side of each other, so that more than a profile is seen.
local eyeline = {}

local CHEAT = 0.36 -- Metres towards the camera, for each metre between them.
local TURNED_AWAY_COSINE = -0.2
local EVERY_TICKS = 5 -- Heads ease after it, so this is often enough.

---@param self Entity
function eyeline.on_tick(self)
  if game.tick % EVERY_TICKS ~= 0 then return end
  local looker, other = game.find(self.state.of), game.find(self.state.towards)
  local face = other:joint_position("head") + vec(0, 0.03, 0)
  local way = (face - looker:joint_position("head")):horizontal()
  self.position = face + vec(0, 0, CHEAT * math.abs(way.x))

  local seen = looker.procedural_body.look_at
  local wanted = seen == other and self or seen
  if looker == game.player and (not seen or seen == self) then
    wanted = looker.forward:dot(way:normalized()) > TURNED_AWAY_COSINE and self or nil
  end
  if wanted ~= seen then looker.procedural_body.look_at = wanted end
end

return eyeline
