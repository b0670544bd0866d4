-- It fights and drinks as the walkthrough does, but stands up to the felball and the charge. Then it tries again.
local bot = require("shared.bot")

bot.learn()
bot.hunt({ magic = true })
expect_equal(game.outcome, "lost")
expect_event("died", { entity = "player", source = "boss" })

retry()
expect_equal({ game.outcome, game.room, game.player.stats.dead }, { "playing", "forest", false })
