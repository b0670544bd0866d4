local schedule = {}

function schedule.on_tick(self)
  for _, item in ipairs(self.state.items or {}) do
    if item.tick == game.tick then
      if item.move then game.teleport(item.move, item.to) end
      if item.spawn then game.spawn(item.spawn, item.to, { name = item.spawn }) end
      if item.destroy then game.destroy(item.destroy) end
      if item.stop then game.clear_actions(item.stop) end
      if item.send then game.push_action(item.send, "move_to", { position = item.to }) end
      if item.set then game.find(item.set)[item.component][item.field] = item.value end
    end
  end
end

return schedule
