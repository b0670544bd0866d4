-- Learns in the glade, hunts the imps, beats Old Gnarl and reaches Thimble.
local bot = require("shared.bot")

bot.learn()
local lessons_end = #events("damage")
bot.hunt({ magic = true, dodges = true })

expect_equal(game.outcome, "won")
expect_above(game.time_s, 120, "the time taken")

wait(2)
expect_equal(game.camera().entity, game.find("rabbit"), "whose camera shows the ending")

local dealt = {}
for i, hit in ipairs(events("damage", nil)) do
  if i > lessons_end then dealt[hit.ability .. " " .. math.floor(hit.amount)] = true end
end
for _, attack in ipairs({ "sword 15", "sword 30", "fireball 60", "frost_nova 2" }) do
  expect(dealt[attack], attack .. " to have been dealt in the forest")
end
expect_above(#events("action_began", { entity = "player", action = "dodge" }), 1, "the dodges")
for _, prefab in ipairs({ "health_potion", "mana_potion", "gem", "random_pickup" }) do
  expect_event("collected", { prefab = prefab })
end
expect_event("level_gained", { entity = "player" })
expect_above(#events("checkpoint_reached"), 1, "the checkpoints, of which all but the first are at shrines")
expect_event("action_began", { entity = "boss", action = "charge" })
local potions = events("collected", { gave = "health_potion" })
expect_below(potions[#potions].position:distance(game.position_of("ruin")), 25, "the last potion's way from the ruin")
