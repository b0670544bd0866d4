setup(function() game.give_weapon(game.player, "rifle") end)
hold("aim")
wait(1.2)
local shooter = game.player.shooter
expect_equal(shooter.weapon.prefab, "rifle")
expect_equal(shooter.reserve, nil)

press("reload")
wait(1.3)
expect_equal({ shooter.rounds, #events("round_loaded") }, { 20, 1 })
for _ = 1, 30 do
  press("fire")
  wait_ticks(1)
end
expect_equal(#events("fired"), 10)
