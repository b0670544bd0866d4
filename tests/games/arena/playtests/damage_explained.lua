local rat, keg
setup(function()
  rat = game.spawn("rat", vec(0, 0, 1.5))
  keg = game.spawn("keg", vec(5, 0, 0))
  rat.stats.health = 20
  rat:add_status("frozen")
  game.player:add_status("enraged")
  game.player:set_target(rat)
end)

local sword = rat:explain_damage(15, { source = "player", ability = "sword" })
expect_equal(sword.text, "15 (sword) x 1.25 (enraged) x 2 (frozen) = 37.5")
expect_equal(sword.steps[3], { operation = "multiply", operand = 2, cause = "frozen", result = 37.5 })
expect_equal(rat:explain_damage(15, { ability = "kick" }).result, 15)
expect_equal(rat:explain_damage(15, { tags = { "fire" } }).result, 30)
expect_equal(keg:explain_damage(3).text, "3 - 4 (armor), at least 0 = 0")

press("sword")
local hit = wait_for("damage", { source = "player", target = rat, ability = "sword" })
expect_equal({ hit.amount, hit.explanation }, { 37.5, sword.text }, "more than the health that was left")
expect_equal(game.notices("popup")[1].text.values.text, "37.5")
