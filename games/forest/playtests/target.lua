-- Tab picks the closest enemy and marks it. The sword and the fireball need a target, and the nova does not.
local stage = require("shared.stage")

local closest, behind
setup(function()
  stage.clear()
  stage.rooted("imp", "far", 12, 0)
  behind = stage.rooted("imp", "behind", 4.05, 150)
  closest = stage.rooted("imp", "closest", 3.95, 40)
  closest.stats.health = 1
end)

---@param enemy Entity
local function expect_marked(enemy)
  expect_equal(game.player.fighter.target, enemy)
  local tip = game.player.fighter.marker_entity.position - enemy.position
  expect_near(tip:horizontal():length(), 0, 0.01, "the pyramid's distance from straight above it")
  expect_above(tip.y, enemy.mover.height_m, "the pyramid's height")
end

for _, attack in ipairs({ "sword", "fireball" }) do
  press(attack)
  expect_event("action_refused", { action = attack, reason = "it has no target" })
end
expect_equal(game.notices("popup")[1].text.key, "combat.no_target")
expect_equal(game.player:why_not("frost_nova"), nil)
expect_equal(game.player.fighter.marker_entity, nil)
wait(0.3)

press("target")
expect_marked(closest)
press("frost_nova")
wait_for("died", { entity = closest })
wait_ticks(1)
expect_equal(game.player.fighter.target, nil)
expect_equal(game.player.fighter.marker_entity, nil)
press("target")
expect_marked(behind)
