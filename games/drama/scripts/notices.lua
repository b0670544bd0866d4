-- The closing card, which tells the player how they played it.
local notices = {}

local FACING_COSINE = 0.707

---@class Played
---@field words integer
---@field turned integer How many of them were spoken facing away.
---@field metres number The sum of their distances.
---@field pause_s number The longest, which came before `pause_word`.
---@field pause_word string

---@return Played
function notices.blank()
  return { words = 0, turned = 0, metres = 0, pause_s = 0, pause_word = "" }
end

---@param played Played
---@param word string One that the player has just spoken.
function notices.note_word(played, word)
  local measures = game.performance("lionel")
  local way = (game.position_of("lionel") - game.player.position):horizontal():normalized()
  played.words = played.words + 1
  played.metres = played.metres + measures.distance
  if game.player.forward:dot(way) < FACING_COSINE then played.turned = played.turned + 1 end
  if measures.longest_pause > played.pause_s then
    played.pause_s, played.pause_word = measures.longest_pause, word:gsub("[.,?]$", "") .. "."
  end
end

---@param state table The game's.
---@return { title: string, verdict: string, notes: table[] }
function notices.card(state)
  local played, notes = state.played, {}
  local function note(key, number, word) notes[#notes + 1] = { key = "card." .. key, number = number, word = word } end

  local pace, metres = game.performance("lionel").overall_pace, played.metres / played.words
  note(pace > 4 and "quick" or pace < 1.8 and "slow" or "steady", pace)
  note(played.pause_s >= 1.2 and "pause" or "no_pause", played.pause_s, played.pause_word)
  note(metres > 2 and "far" or "near", metres)
  note(played.turned > 0 and "turned" or "faced", math.ceil(100 * played.turned / played.words))
  note(({ "cut_in_once", "cut_in_twice" })[state.interruptions or 0] or "listened")
  note(state.sat and "sat" or "stood")
  note(state.toasted and "gave_glass" or state.drank and "drank" or state.held_glass and "held_glass" or "left_glass")
  note(state.showed_notebook and "showed" or "hid")
  if state.touched then note("touched") end
  return { title = "card." .. state.ending, verdict = "card." .. state.ending .. "_verdict", notes = notes }
end

return notices
