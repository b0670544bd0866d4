-- A save goes on from the word that it was made on, and a checkpoint from the start of its scene.
local company = require("shared.company")

setup(function() game.read_cues("lionel", "thursdays") end)

local function next_word()
  wait(0.3)
  press("speak")
  local words = events("word", { entity = "player" })
  return words[#words].text
end

wait_until(company.is_her_line)
expect_equal({ next_word(), next_word(), next_word() }, { "On", "Thursdays", "I" })
save_game()
expect_equal({ next_word(), next_word() }, { "take", "the" })
load_game()
expect_equal(game.notices("subtitle")[1].words, 3)
expect_equal(next_word(), "take")
retry()
expect_equal(next_word(), "On")
