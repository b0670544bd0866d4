-- With no press she says nothing, however long he waits. Held down, the control speaks a line for her.
local company = require("shared.company")

wait(120)
expect_equal(company.said("player"), "")
expect_equal(game.notices("hint")[1].text.key, "hint.your_line")

hold("speak")
wait_for("word", { entity = "lionel" })
expect_equal(company.said("player"), "Mr Pask. It's only me.")
