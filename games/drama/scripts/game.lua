-- The smoke alarm, a nudge for a player who has lost their place, and the curtain.
local notices = require("notices")

local rules = {}

local PIP_EVERY_S = 31
local NUDGE_AFTER_S = 20
local FADE_S = 3
local BESIDE_M = 0.8

function rules.on_room_entered()
  game.fade_screen(0, 1)
  game.fade_screen(2, 0)
  game.state.played = notices.blank()
  game.state.pip_timer = game.after(7, "pip")
end

--- The play sends this too, and at the end wants no pip but its own.
function rules.on_pip()
  local place = game.position_of("alarm")
  game.play_effect(place, "pip")
  game.show_popup(place + vec(0.25, -0.2, 0), "alarm.pip", { color = "#ffb0a0", duration_s = 1.2 })
  game.cancel_timer(game.state.pip_timer)
  if not game.state.ending then game.state.pip_timer = game.after(PIP_EVERY_S, "pip") end
end

---@param _ Entity
---@param event Event
function rules.on_word(_, event)
  if event.entity ~= game.player then return end
  notices.note_word(game.state.played, event.text)
  if game.state.nudged then game.hide_hint() end
  game.state.nudged = nil
end

---@param name string The value to set.
---@return fun(_: Entity, event: Event)
local function remembers(name)
  return function(_, event)
    if event.entity == game.player then game.state[name] = true end
  end
end

rules.on_sat = remembers("sat")
rules.on_drank = remembers("drank")
rules.on_shoulders_held = remembers("touched")

---@param _ Entity
---@param event Event
function rules.on_picked_up(_, event)
  if event.entity == game.player and event.target.name == "glass" then game.state.held_glass = true end
end

---@param _ Entity
---@param event Event
function rules.on_interacted(_, event)
  if event.target.name == "top_key" then game.state.tried_top_c = true end
end

--- Puts his mark level with her, so that the camera has both their faces.
function rules.on_find_her_side()
  local her = game.player.position
  local beside = her + vec(her.x < 0.9 and BESIDE_M or -BESIDE_M, 0, 0)
  game.teleport("beside_her", game.reachable_spot("lionel", beside) or beside)
end

function rules.on_curtain()
  game.state.curtain = true
  game.disable_controls("move", "interact")
  game.hide_hint()
  game.fade_screen(FADE_S, 0.84)
  game.after(FADE_S, "card_due")
end

function rules.on_card_due()
  game.state.card = notices.card(game.state)
  game.after(1.5, "card_seen")
end

function rules.on_card_seen()
  game.state.may_leave = true
end

local function point_out_the_notebook()
  local notebook = game.find("notebook")
  if not game.state.wants_notebook or notebook.item.holder then return end
  game.show_marker("notebook", notebook.position + vec(0, 0.25, 0), { icon = "hand", duration_s = 0.1 })
end

local function nudge()
  if game.state.nudged or not game.player.state.voice then return end
  if game.performance("lionel").silence < NUDGE_AFTER_S then return end
  game.state.nudged = true
  game.show_hint("hint.your_line", { duration_s = 0 })
end

function rules.on_tick()
  point_out_the_notebook()
  nudge()
  if not game.state.may_leave or game.outcome ~= "playing" or not game.pressed("speak") then return end
  game.show_ending("ending." .. game.state.ending)
  game.win()
end

return rules
