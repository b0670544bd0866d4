-- Round by round. Whatever cuts it short, and whenever, no round is lost.
local drill = require("shared.drill")
local player, shooter = game.player, game.player.shooter
local function in_all() return shooter.weapons[1].weapon.rounds + player.stats.bullets + #events("fired") end

wait_ticks(1)
expect_equal(game.why_not(player, "reload"), "it is full")
for _ = 1, 5 do drill.fire() end
expect_equal(shooter.rounds, 1)

press("reload")
wait_for("round_loaded")
expect_equal({ shooter.rounds, shooter.reserve }, { 2, 23 })
wait(0.2)
press("fire")
expect_event("action_ended", { action = "reload", reason = "cancelled" })
wait_for("fired")
expect_equal(in_all(), 30)

for _, control in ipairs({ "dodge", "switch_weapon" }) do
  press("reload")
  wait(0.6)
  press(control)
  expect(not game.is_doing(player, "reload"))
  wait(1)
  expect_equal(in_all(), 30)
end
drill.switch()
expect_equal(shooter.rounds, 3)

press("reload")
wait_for("action_ended", { action = "reload", reason = "finished" })
expect_equal(shooter.rounds, 6)
expect_equal(in_all(), 30)
