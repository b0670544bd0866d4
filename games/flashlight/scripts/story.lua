-- Each beat of the story is told once, and sets `game.state.told_BEAT`.
-- It may have lines, a hint, and a new objective with a place to mark.
local story = {}

local NORA, DISPATCH, NOTE, FOREMAN = "name.nora", "name.dispatch", "name.note", "name.foreman"
local LINE_S, HINT_S = 4.6, 9

--- `lines` lists who speaks `say.BEAT_1`, `say.BEAT_2` and so on. A beat's `hint` stays up if it `waits`.
local BEATS = {
  road = { lines = { NORA, DISPATCH, NORA }, hint = "move", objective = "road" },
  first_lamp = { lines = { NORA }, hint = "lamp" },
  cutting = { lines = { NORA }, hint = "focus", waits = true },
  burnt = { lines = { NORA }, hint = "battery" },
  chase = { lines = { NORA, NORA }, hint = "sprint", objective = "run", marks = "second_lamp", stings = true },
  second_lamp = { lines = { NORA, DISPATCH }, objective = "revolver", marks = "revolver" },
  revolver = { hint = "fight", waits = true, objective = "bridge" },
  first_kill = { lines = { NORA }, hint = "reload" },
  wreck = { lines = { NORA }, hint = "flank", stings = true },
  unarmed = { lines = { NORA }, objective = "revolver", marks = "revolver" },

  cabin = { lines = { DISPATCH }, objective = "cabin" },
  camp = { lines = { NORA }, hint = "dodge", stings = true },
  clearing = { lines = { NORA }, objective = "search", marks = "note" },
  note = { lines = { NOTE, NOTE, NOTE }, objective = "shotgun", marks = "shotgun" },
  shotgun = { lines = { NORA }, hint = "switch", objective = "key", marks = "key", stings = true },
  key = { lines = { NORA }, objective = "gate", marks = "lock", stings = true },
  lock = { objective = "track" },

  mill = { lines = { NORA, DISPATCH }, objective = "generator" },
  yard = { lines = { FOREMAN }, objective = "generator", marks = "generator" },
  dry = { lines = { NORA }, objective = "fuel", marks = "fuel" },
  fuel = { lines = { NORA }, objective = "start", marks = "generator", stings = true },
  started = { lines = { NORA, DISPATCH } },
  first_light = { hint = "supplies" },
  last_light = { lines = { NORA } },
  dawn = { lines = { FOREMAN, DISPATCH, NORA } },

  flat = { hint = "flat" },
  shielded = { hint = "shielded" },
  no_rounds = { hint = "no_rounds" },
  struck = { hint = "dodge" },
}

--- A beat is not told once a later one has made it stale.
local OVERTAKEN_BY = {
  cutting = "burnt", second_lamp = "revolver", unarmed = "revolver", clearing = "note", dry = "fuel",
  struck = "camp",
}

---@param objective? string
---@param place? string
function story.aim_at(objective, place)
  game.hide_objective("goal")
  game.hide_marker("goal")
  if objective then game.show_objective("goal", "objective." .. objective) end
  if place then game.show_marker("goal", game.find(place)) end
end

--- Does nothing if there is no such beat, or it has been told.
---@param name string
function story.tell(name)
  local beat = BEATS[name]
  if not beat or game.state["told_" .. name] or game.state["told_" .. (OVERTAKEN_BY[name] or name)] then return end
  game.state["told_" .. name] = true
  if beat.lines then
    game.state.lines, game.state.quiet_tick = {}, game.tick
    for i, speaker in ipairs(beat.lines) do game.state.lines[i] = { "say." .. name .. "_" .. i, speaker } end
  end
  if beat.hint then game.show_hint("hint." .. beat.hint, { duration_s = beat.waits and 0 or HINT_S }) end
  local goal = beat
  while goal.marks and game.state["told_" .. goal.marks] do goal = BEATS[goal.marks] end  -- She has been there.
  if goal.objective then story.aim_at(goal.objective, goal.marks) end
  if beat.stings then game.play_sound("sting") end
end

--- Call it on every tick. It speaks the next line once the last has been read.
function story.speak()
  if #(game.state.lines or {}) == 0 or game.tick < game.state.quiet_tick then return end
  local text, speaker = table.unpack(table.remove(game.state.lines, 1))
  game.show_subtitle(text, { speaker = speaker, duration_s = LINE_S })
  if speaker == DISPATCH then game.play_sound("radio") end
  game.state.quiet_tick = game.tick + LINE_S * 60
end

return story
