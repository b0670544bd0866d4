-- Carries out game.state.plan, which the fuzzer writes. Each step names the kind of handler that it is for.

---@param step table
local function carry_out(step)
  if step.call then
    game[step.call](table.unpack(step.arguments))
  else
    game.find(step.entity)[step.component][step.field] = step.value
  end
end

---@param moment string
---@return function
local function at(moment)
  return function()
    local state = game.state
    for _, step in ipairs(state.plan or {}) do
      if step.when == moment and not step.done then
        step.done = true
        if pcall(carry_out, step) then state.carried_out = (state.carried_out or 0) + 1 end
      end
    end
  end
end

return { tick = at("tick"), begin = at("begin"), update = at("update"), finish = at("end"), event = at("event") }
