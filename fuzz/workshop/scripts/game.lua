local plan = require("plan")

return { on_tick = plan.tick, on_action_began = plan.event, on_destroyed = plan.event, on_damage = plan.event }
