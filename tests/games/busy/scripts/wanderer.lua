local wanderer = {}

function wanderer.on_spawned(self) self:send("restless") end

function wanderer.on_restless(self)
  local angle = math.random() * 2 * math.pi
  self.mover.direction = vec(math.sin(angle), 0, math.cos(angle)) * math.random()
  self.mover.sprint = math.random(3) == 1
  self.mover.jump = math.random(6) == 1
  self:after(0.5 + math.random() * 2, "restless")
end

return wanderer
