local hand_in_hand = {}

---@param self Entity
function hand_in_hand.on_tick(self) self.switch.on = game.find("pim").companion.hand_in_hand end

return hand_in_hand
