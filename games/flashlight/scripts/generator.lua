-- The last stand. Once the generator runs, the lights come on one by one while the shadows come in waves.
local story = require("story")

local generator = {}

--- When each comes on, in seconds, and what lies under it.
local LIGHTS = {
  { 20, "flood_1", { "spare_batteries", "spare_shells" } },
  { 42, "flood_2", { "spare_batteries", "spare_rounds", "first_aid" } },
  { 64, "flood_3", { "spare_batteries", "spare_shells", "first_aid" } },
  { 86, "flood_4", { "spare_batteries", "spare_rounds", "first_aid" } },
  { 110, "great_lamp", {} },
}
--- When each steps out, and where.
local WAVES = {
  { 3, "sawyer", "by_the_logs" }, { 7, "skulk", "by_the_race" },
  { 22, "sawyer", "by_the_gate" }, { 25, "skulk", "by_the_logs" }, { 25, "skulk", "by_the_river" },
  { 44, "sawyer", "by_the_gate" }, { 44, "sawyer", "by_the_race" }, { 49, "skulk", "by_the_logs" },
  { 66, "sawyer", "by_the_logs" }, { 69, "skulk", "by_the_gate" }, { 69, "skulk", "by_the_race" },
  { 72, "skulk", "by_the_river" },
  { 88, "sawyer", "by_the_river" }, { 88, "sawyer", "by_the_logs" }, { 92, "skulk", "by_the_gate" },
  { 96, "skulk", "by_the_race" }, { 100, "sawyer", "by_the_gate" }, { 100, "sawyer", "by_the_logs" },
}
local MOST_AT_ONCE = 3
local HANDS = { "foreman", "hand_1", "hand_2" }

---@param self Entity
function generator.on_interacted(self)
  story.aim_at()
  story.tell("started")
  game.player:remove_status("sheltered")
  game.destroy("last_lamp")
  game.destroy("last_downlight")
  game.play_sound("blown")
  game.play_music("hunted", 2)
  game.player:restore("health", 50)  -- Or a retry might start from a hopeless checkpoint.
  game.player:restore("battery", 50)
  game.checkpoint()
  self:after(2, "caught")
end

---@param self Entity
function generator.on_caught(self) self.sound_loop.on = true end

---@param self Entity
local function dawn(self)
  for _, shade in ipairs(game.find_tagged("shade")) do shade:kill() end
  game.player:add_status("sheltered")
  game.complete_objective("hold_out")
  game.flash_screen({ color = "#fff4e0", amount = 0.9, duration_s = 2 })
  game.fade_fog(6, { color = "#485068", density_per_m = 0.006 })
  game.play_music("morning", 3)
  self:after(2.5, "door_unbarred")
end

---@param self Entity
local function light_next(self)
  self.state.lit = self.state.lit + 1
  local _, name, supplies = table.unpack(LIGHTS[self.state.lit])
  local light = game.find(name)
  light.switch.on = true
  local pool = light.position:horizontal() + light.forward:horizontal():normalized() * 3.5
  for i, prefab in ipairs(supplies) do game.spawn(prefab, pool + vec(0.8 * (i - 2), 0.1, 0)) end
  story.tell("first_light")
  if self.state.lit == #LIGHTS - 1 then story.tell("last_light") end
end

---@param self Entity
function generator.on_tick(self)
  local state = self.state
  if not self.switch.on or state.lit == #LIGHTS or game.player.stats.dead then return end
  state.ticks = state.ticks + 1
  local seconds, wave = state.ticks / 60, WAVES[state.called + 1]
  if wave and seconds >= wave[1] and #game.find_tagged("shade") < MOST_AT_ONCE then
    state.called = state.called + 1
    game.spawn(wave[2], game.position_of(wave[3]))
  end
  if seconds >= LIGHTS[state.lit + 1][1] then light_next(self) end
  local values = { lit = state.lit, lights = #LIGHTS }
  game.show_objective("hold_out", "objective.hold_out", { values = values, progress = seconds / LIGHTS[#LIGHTS][1] })
  if state.lit == #LIGHTS then dawn(self) end
end

---@param self Entity
function generator.on_door_unbarred(self)
  game.begin_scene()
  for _, element in ipairs({ "crosshair", "vitals", "rounds", "objectives", "hint" }) do game.hide_hud(element) end
  game.player:teleport(game.position_of("meeting"), -55)
  game.use_camera("closing_shot", 0)
  game.find("mill_door").switch.on = true
  for i, name in ipairs(HANDS) do
    local hand = game.spawn("mill_hand", game.position_of("porch") + vec(0, 0, 1.1 * i), { name = name, yaw_deg = 180 })
    hand:push_action("wave", { target = game.player })
    hand:push_action("move_to", { position = game.position_of(name .. "_place"), within_m = 0.3 })
    hand:push_action("wait", { duration_s = 1 + 0.5 * i })
  end
  self:after(4, "greeted")
  self:after(16, "logged")
end

function generator.on_greeted() story.tell("dawn") end

function generator.on_logged() game.win() end

return generator
