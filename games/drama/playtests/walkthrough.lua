-- Close, unhurried and open-handed, which ends in "The Bass". She does each thing that a hint teaches.
local company = require("shared.company")

local function face_him(place) company.stand(place, game.position_of("lionel")) end

local function offer()
  press("offer")
  wait_for("handed_over", { entity = "player" })
end

company.play({
  gap_s = 0.4,
  on_hint = {
    ["hint.door"] = function() company.use("door", vec(-1.75, 0, -2.3)) end,
    ["hint.props"] = function()
      company.use("glass", vec(-0.3, 0, 0.05))
      offer()
      company.use("her_chair", vec(-0.65, 0, 0.15))
    end,
    ["hint.cut_in"] = function()
      wait_for("word", { text = "stool," })
      press("speak")
    end,
    ["hint.notebook"] = function()
      company.use("notebook", vec(-1.85, 0, 0.4))
      offer()
    end,
    ["hint.touch"] = function()
      face_him(vec(0.2, 0, 0.5))
      press("offer")
      wait_for("shoulders_held", { entity = "player" })
    end,
    ["hint.fork"] = function()
      wait_for("offered", { entity = "lionel" })
      wait(1)
      press("interact")
      wait_for("handed_over", { entity = "lionel" })
    end,
  },
  before = {
    ["it's later tonight"] = function() face_him(vec(0.3, 0, 0.8)) end,
  },
})

expect_event("interacted", { entity = "player", target = "door" })
company.expect_reply("It took three years")
company.expect_reply("Now you're the right height.")
company.expect_reply("I hadn't finished with the caretaker.")
company.expect_reply("you've given me my own whisky.")
company.expect_reply("You've done it in pencil")
expect_event("shoulders_held", { entity = "lionel", target = "player" })
expect_equal(game.find_item("player", "fork"), game.find("fork"))
company.take_a_bow("bass",
  { "steady", "no_pause", "near", "faced", "cut_in_once", "sat", "gave_glass", "showed", "touched" })
