-- There are 20 imps. The tenth to die in the forest brings the boss and the fog, and the rabbit is where he falls.
local bot = require("shared.bot")

setup(function()
  game.spawn("imp", vec(0, 0, 0)):kill()  -- One that dies in the glade must not count.
  game.player:set_base_stat("damage_dealt", 100)
  game.player:set_base_stat("damage_taken", 0)
  game.player:set_base_stat("speed", 2)
  game.travel("forest", "spawn")
end)

local function gap(thing) return thing.position:distance(game.player.position) end

local function slay_nearest(prefab)
  while true do
    expect_below(game.time_s, 120, "the time taken")
    local prey
    for _, enemy in ipairs(game.find_tagged("monster")) do
      if enemy.prefab == prefab and not enemy.stats.dead and (not prey or gap(enemy) < gap(prey)) then prey = enemy end
    end
    bot.run_to(prey.position)
    press("target")
    if not game.why_not("player", "sword") then
      move(0, 0)
      press("sword")
      if wait_for("died", nil, 1).prefab == prefab then return end
    end
  end
end

wait_for("room_entered", { room = "forest" })
wait_ticks(2)
expect_equal(#events("spawned", { prefab = "imp" }), 1 + 20)
expect_near(game.player.position, vec(0, 0, 0), 0.1, "her place")

hold("sprint")
for _ = 1, 9 do slay_nearest("imp") end
wait(0.5)
expect_equal(game.find("boss"), nil, "the boss after nine")
expect_equal(game.find("game").effects.fogs.forest, nil, "the fog after nine")
slay_nearest("imp")
wait_ticks(1)
expect_near(game.position_of("boss"), game.position_of("lair"), 0.5, "the boss's place after ten")

local fog = game.find("game").effects.fogs.forest
expect_above(fog.to.amount, fog.from.amount * 1.5, "the fog's density")
expect_near(fog.to.color.x, fog.to.color.z, 0.04, "the red of a grey")
expect_equal(game.find("rabbit"), nil)
slay_nearest("boss")
wait(0.5)
expect_near(game.position_of("rabbit"), events("died", { entity = "boss" })[1].position, 0.2, "the rabbit's place")
move_towards(game.player.position * 2 - game.position_of("rabbit"), 0.3)
wait(0.5)
move(0, 0)
wait(2)
expect_equal(game.outcome, "playing", "the outcome before she goes to it")
move_towards("rabbit", 0.2)
wait_until(function() return gap(game.find("rabbit")) < 1.6 end, "her to come close")
expect_equal(game.outcome, "playing", "the outcome just out of reach")
wait_for("won", nil, 0.25)
