-- It runs its timer and stops itself. Firing is refused meanwhile.
local shooter = game.player.shooter
wait_ticks(1)
expect_equal(shooter.weapon.prefab, "revolver")

local began = game.tick
press("switch_weapon")
press("fire")
expect_event("action_refused", { action = "fire", reason = "'switch_weapon' blocks it" })
wait_for("action_ended", { action = "switch_weapon", reason = "finished" })
expect_equal(game.tick - began, 42)
expect_equal(#events("fired"), 0)
expect_equal(game.item_in("player", "right_hand").prefab, "shotgun")
expect_equal({ shooter.rounds, shooter.magazine, shooter.reserve, shooter.icon }, { 4, 4, 12, "shell" })

press("switch_weapon")
wait(1)
expect_equal(shooter.weapon.prefab, "revolver")
expect_equal(game.why_not("player", "switch_weapon", { weapon = "bow" }), "it has no 'bow' in a holster")
