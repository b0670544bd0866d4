local plan = require("plan")

local juggle = { on_begin = plan.begin, on_end = plan.finish }

---@return boolean
function juggle.on_update()
  plan.update()
  return true
end

return juggle
