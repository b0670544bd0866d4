-- Plays Nuala by the controls, in a given manner, and checks what is so of every performance.
local company = {}

-- All that she says.
local HER_PART = table.concat({
  "Mr Pask. It's only me. It's later tonight. I saw the light on. I'm better at listening.",
  "How did you find the Steinway? They rang the shop at six. They want it done again tonight, and they asked",
  "Mr Pask, there isn't any Spanish. On Thursdays I take the van, and I go wherever you've been.",
  "I say it's a courtesy call. It's only ever the top octave. Two hundred and six. I wrote them down.",
  "Nobody. They think we're very thorough. It's in a tin. I haven't touched it.",
  "The smoke alarm has been beeping since Monday. It's a G. A bit flat. I left it, to see if you'd say.",
  "That was a rotten thing to do. Lionel. You can't hear it any more. You have to stop.",
  "They lock the hall at eleven. You could come and hold the lamp. Shall I take the battery out?",
}, " ")

--- Her words, or his, since the playtest began.
---@param who string
---@return string
function company.said(who)
  local words = {}
  for place, word in ipairs(events("word", { entity = who })) do words[place] = word.text end
  return table.concat(words, " ")
end

function company.expect_all_her_words() expect_equal(company.said("player"), HER_PART, "her words") end

---@param words string
function company.expect_reply(words)
  expect(company.said("lionel"):find(words, 1, true), "him to have said: " .. words)
end

---@param key string
---@return boolean
local function is_prompted(key) return game.player.state.voice == key end

function company.is_her_line() return is_prompted("voice.speak") end

--- In a window of 4:3, and from the side that has no wall.
function company.expect_both_in_frame()
  local camera = game.camera()
  expect_below(camera.forward.z, -0.95, "how squarely the camera looks into the room")
  local right = camera.forward:cross(camera.up)
  for _, who in ipairs({ "player", "lionel" }) do
    local way = game.joint_position(who, "head") + vec(0, 0.12, 0) - camera.position
    local half_height = way:dot(camera.forward) * math.tan(math.rad(camera.fov_deg / 2))
    expect_below(math.abs(way:dot(camera.up)), half_height, "how far up the picture the face of " .. who .. " is")
    expect_below(math.abs(way:dot(right)), half_height * 4 / 3, "how far across it the face of " .. who .. " is")
  end
end

--- Speaks the rest of the line that she is on.
---@param gap_s number Between one word and the next.
function company.speak(gap_s)
  wait_until(company.is_her_line, "her line", 90)
  local line = game.cue_line("lionel").text
  repeat
    press("speak")
    wait_ticks(5)
    local is_more = company.is_her_line() and game.cue_line("lionel").text == line
    if is_more then wait(gap_s - 6 / 60) end
  until not is_more
end

--- Waits for her next line, and gives all that he says meanwhile.
---@return string
function company.reply()
  local before = #company.said("lionel")
  wait(0.5)
  wait_until(company.is_her_line, "her next line", 90)
  return (company.said("lionel"):sub(before + 1):gsub("^ ", ""))
end

--- Walks to a place, and ends up facing towards another.
---@param place Vec
---@param towards Vec
function company.stand(place, towards)
  walk_to(place, { route = true, within_m = 0.1 })
  move_towards(towards, 0.25)
  wait(0.55)
  move(0, 0)
  wait(0.2)
end

---@param name string
---@param from Vec Where to stand for it.
function company.use(name, from)
  company.stand(from, game.position_of(name))
  expect_equal(game.player.use_prompt.target, game.find(name), "what she is prompted to use")
  press("interact")
  wait(0.2)
  wait_until(function() return not game.is_doing("player", "use") and not game.is_doing("player", "sit") end)
end

---@class Manner
---@field gap_s number Between words.
---@field cuts_in boolean?
---@field before table<string, fun()>? What she does before the line that has these words, in lower case.
---@field on_hint table<string, fun()>? What she does when this hint comes up.

--- From wherever the play is to its closing card.
---@param manner Manner
function company.play(manner)
  local last_hint
  while not game.state.card do
    company.expect_both_in_frame()
    local hint = game.notices("hint")[1]
    local business = hint and hint.text.key ~= last_hint and (manner.on_hint or {})[hint.text.key]
    last_hint = hint and hint.text.key
    if business then
      business()
    elseif company.is_her_line() then
      for words, action in pairs(manner.before or {}) do
        if game.cue_line("lionel").text:find(words, 1, true) then action() end
      end
      wait(2 * manner.gap_s)
      company.speak(manner.gap_s)
    elseif manner.cuts_in and is_prompted("voice.cut_in") then
      wait(1)
      press("speak")
    else
      wait(0.1)
    end
  end
end

--- Reads the card, and leaves.
---@param ending string
---@param notes string[] What the card must say of the performance.
function company.take_a_bow(ending, notes)
  company.expect_all_her_words()
  expect_equal(events("cue_failed"), {}, "the directions that he could not follow")
  expect_equal(game.state.card.title, "card." .. ending)
  local noted = {}
  for place, note in ipairs(game.state.card.notes) do noted[place] = note.key:sub(#"card." + 1) end
  expect_equal(noted, notes, "the card's notes")
  expect_near(game.time_s, 6.5 * 60, 1.5 * 60, "the running time")
  wait(2)
  press("speak")
  wait_ticks(1)
  expect_equal(game.outcome, "won")
end

return company
