-- A weapon that lies about is taken and drawn. A second of one kind gives up its rounds. All goes through doors.
local player, shooter = game.player, game.player.shooter
setup(function()
  player.stats.bullets = 0
  game.spawn("rifle", vec(0, 0.8, 1), { name = "rifle" })
  game.spawn("revolver", vec(0, 0.8, 5), { name = "spare" })
  game.spawn("doorway_to_yard", vec(0, 0, 9))
end)
wait_ticks(1)
press("interact")
wait_for("weapon_taken", { prefab = "rifle" })
wait(1.5)
expect_equal(game.item_in(player, "right_hand").name, "rifle")

walk_to(vec(0, 0, 4))
press("interact")
wait_for("weapon_taken", { prefab = "revolver" })
expect_equal({ #shooter.weapons, player.stats.bullets }, { 3, 6 })
expect_equal(game.find("spare"), nil)

wait(1)
walk_to(vec(0, 0, 10))
wait(1)
expect_equal(game.room, "yard")
expect_equal(#shooter.weapons, 3)
for _, gear in ipairs({ shooter.flashlight, table.unpack(shooter.weapons) }) do
  expect_near(gear.position, player.position + vec(0, 1.1, 0), 0.8, gear.name)
end
