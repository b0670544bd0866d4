local rat, squire
setup(function()
  rat = game.spawn("rat", vec(0, 0, 2.05))
  squire = game.spawn("squire", vec(0.9, 0, 0))
  game.player.stats.mana = 39
end)

---@param control string
---@param reason string
---@param text string
local function expect_refused(control, reason, text)
  press(control)
  expect_event("action_refused", { action = control, reason = reason })
  local popups = game.notices("popup")
  expect_equal(popups[#popups].text.key, text)
  wait(0.3)
end

expect_refused("sword", "it has no target", "combat.no_target")
press("target")
expect_refused("sword", "its target is too far", "combat.too_far")
expect_equal(game.player:why_not("sword", { target = squire }), "it cannot be used on that target")
expect_equal(game.player:why_not("mend", { target = squire }), "its target is too near")
press("fireball")
local began = game.tick
expect_equal(game.player.stats.mana, 19)
expect_equal(game.player:why_not("nova"), "it is busy with another ability")
wait(1)
expect_refused("fireball", "it is not ready", "combat.not_ready")
wait_until(function() return game.player:why_not("fireball") ~= "it is not ready" end)
expect_equal(game.tick - began, 120)
expect_refused("fireball", "it lacks mana", "combat.lacks")
expect_equal({ game.player.stats.mana, rat.stats.health }, { 19, 80 })
