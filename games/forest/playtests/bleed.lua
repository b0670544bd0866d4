-- A ripper's claws make her bleed, up to three times over, until 5 s after the last blow. An imp's do not.
local stage = require("shared.stage")

setup(function()
  stage.clear()
  stage.rooted("imp", "imp", 1.5, 180)
  stage.rooted("ripper", "ripper", 4)
end)

wait_for("damage", { source = "imp" })
expect(not game.player:has_status("bleed"), "no wound from an imp")
walk_to(stage.origin + vec(0, 0, 2.6))
for _, stacks in ipairs({ 1, 2, 3, 3 }) do
  wait_for("damage", { source = "ripper", ability = "melee" })
  expect_equal(game.player.stats.statuses[1].stacks, stacks)
end
local since = game.tick
expect_equal(wait_for("damage", { source = "ripper", ability = "bleed" }).amount, 3)
move_towards(stage.origin + vec(10, 0, 2.6))
wait(1)
move(0, 0)
wait_for("effect_removed", { effect = "bleed" })
expect_equal(game.tick - since, 5 * 60)
