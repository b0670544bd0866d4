-- It drinks and dodges as the walkthrough does, but in the forest it swings only the sword.
local bot = require("shared.bot")

bot.learn()
bot.hunt({ dodges = true })
expect_equal(game.outcome, "lost")
