-- It fights and dodges as the walkthrough does, but never breaks off from the boss for a potion.
local bot = require("shared.bot")

bot.learn()
bot.hunt({ magic = true, dodges = true, spurns_potions = true })
expect_equal(game.outcome, "lost")
expect_event("died", { entity = "player", source = "boss" })
