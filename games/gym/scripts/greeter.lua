-- Watches the player when they are near, and answers their gestures.
local greeter = {}

local near_m = 5

---@param self table
function greeter.on_tick(self)
  local near = self.position:distance(game.player.position) < near_m
  self.procedural_body.look_at = near and game.player or self
  if near and game.player:is_doing("wave") and not self:is_doing("wave") then
    self:start_action("wave", { target = game.player })
  end
end

return greeter
