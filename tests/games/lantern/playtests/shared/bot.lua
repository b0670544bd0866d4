local bot = {}

--- Shoots each imp once Wick has burnt its shield away.
---@param names string[]
function bot.fight(names)
  hold("aim")
  wait_until(function()
    local all_dead = true
    for _, name in ipairs(names) do
      local imp = game.find(name)
      if imp and not imp.stats.dead then
        all_dead = false
        if not imp:has_status("shielded") then
          aim_at(imp, { up_m = 0.7, within_deg = 3 })
          press("fire")
          wait(0.3)
        end
      end
    end
    return all_dead
  end, "the imps to be dead")
  release("aim")
end

return bot
