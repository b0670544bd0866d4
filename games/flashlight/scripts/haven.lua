-- Shelters Nora while she is under the lamp. Its box keeps her from ever being left with nothing to fire.
local haven = {}

local FEWEST_ROUNDS = 6

---@param self Entity
function haven.on_entered(self)
  local nora = game.player
  nora:add_status("sheltered")
  local short = FEWEST_ROUNDS - nora.stats.bullets
  if game.state.told_revolver and short > 0 then
    nora:restore("bullets", short)
    self:play_sound("supplies")
  end
  game.checkpoint()
end

function haven.on_exited() game.player:remove_status("sheltered") end

return haven
