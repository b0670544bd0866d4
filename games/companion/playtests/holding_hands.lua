-- He comes for her hand from afar, and a hand that is only held out does not get him through the dark.
local ada = require("shared.ada")

ada.start_in("gallery")
local pim = game.find("pim")
ada.tap("stay")
ada.go(0, 10.5)
ada.expect_hint("hint.hands")
expect_above(ada.from_pim_m(), 4, "how far off he is")
ada.take_hand()
ada.expect_hint(nil)
ada.let_go()

-- She offers it again, and runs off before he has it.
ada.go(0, 7.5)
ada.tap("call")
hold("sprint")
ada.go(0, 8.5, -1, 9.5, -1, 11)
move_towards(vec(0, 0, 28))
ada.tap("hand")
expect_equal(ada.orders(), { "hold_hands" })
ada.go(0, 28)
release("sprint")
expect_equal(#events("hands_joined"), 1)
expect_below(pim.position.z, 12.5, "how far he runs after her")

-- Running pulls their hands apart, and leaves him in the dark.
ada.go(0, pim.position.z + 1)
ada.take_hand()
ada.go(0, 15)
hold("sprint")
ada.go(0, 25)
expect(pim.companion.afraid)
ada.expect_hint("hint.frightened")
