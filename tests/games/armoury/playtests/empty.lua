-- An empty gun clicks, and is loaded with what there is.
local drill = require("shared.drill")
setup(function() game.player.stats.bullets = 2 end)
for _ = 1, 6 do drill.fire() end
press("fire")
expect_event("dry_fired", { prefab = "revolver" })
expect(game.is_doing("player", "reload"))
expect_equal(game.why_not("player", "fire"), "it is reloading")
wait(2)
expect_equal({ game.player.shooter.rounds, game.player.stats.bullets }, { 2, 0 })
expect_equal(game.why_not("player", "reload"), "it has no ammunition")
expect_equal(#events("fired"), 6)
