-- Goes to the hand of whoever touches it.
local pickup = {}

---@param self table
---@param event table
function pickup.on_touched(self, event)
  self:set_tag("touchable", false)
  self:attach(event.entity, "right_hand")
end

return pickup
