-- The gate keeps both children in until the button has lit the lamp.
local ada = require("shared.ada")

ada.go(-1.5, 12, -8, 18)
ada.charge(-14, 18, 3)
expect_above(game.player.position.x, -10.2, "where the gate stops Ada")
ada.go(-7, 18)
expect_equal(ada.send_in_vain(vec(-13, 0, 18)), "gate")
expect(not ada.is_on("gate") and not game.find("reading_light").light.on)

-- The button is out of reach from the floor.
ada.go(-5, 15, 0.4, 17)
ada.charge(0.4, 21, 3)
ada.tap("interact")
expect_below(game.player.position.y, 0.1, "her height")
expect(not ada.is_on("lamp_button"))
