-- An enemy aims, fires and reloads by the same actions, and its gun goes when it does.
local bandit
setup(function()
  game.player:set_base_stat("damage_taken", 0.01)
  bandit = game.spawn("bandit", vec(2, 0, 9), { yaw_deg = 180 })
end)
wait_for("damage", { source = bandit, target = "player", ability = "rifle" })
wait_for("round_loaded", { entity = bandit })
local gun = bandit.shooter.weapon
local drill = require("shared.drill")
hold("aim")
for _ = 1, 3 do
  aim_at(bandit.position + vec(0, 1, 0))
  drill.fire()
end
wait(3)
expect(not bandit.alive and not gun.alive)
