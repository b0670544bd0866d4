-- Every kind of enemy goes through the same six states.
local stage = require("shared.stage")

local KINDS = { "imp", "ripper", "hexer", "boss" }

setup(function()
  stage.clear()
  for i, kind in ipairs(KINDS) do
    local enemy = stage.enemy(kind, kind, 26, i * 7 - 17)
    enemy:set_base_stat("max_health", 16)  -- So that one swing enrages it, and a second kills.
  end
end)

local function have_all_been(state)
  for _, kind in ipairs(KINDS) do
    if #events("state_changed", { entity = kind, state = state }) == 0 then return false end
  end
  return true
end

stage.expect_states({ imp = "idle", ripper = "idle", hexer = "idle", boss = "idle" })
wait_until(function() return have_all_been("patrol") end, "all to patrol")
walk_to(stage.origin + vec(0, 0, 12))
wait_until(function() return have_all_been("chase") and have_all_been("attack") end, "all to chase and attack")
hold("sprint")
while not have_all_been("dead") do
  if not game.player.fighter.target then press("target") end
  local target = game.player.fighter.target
  if target then move_towards(target) end
  if game.why_not("player", "sword") then wait_ticks(1) else press("sword") end
  expect_below(game.time_s, 60, "the time")
end
expect(have_all_been("enraged"), "all to have been enraged")
