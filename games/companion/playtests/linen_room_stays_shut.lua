-- The door needs the keycard, and Ada cannot get to that.
local ada = require("shared.ada")

ada.start_in("linen_room")
ada.go(-1, 12, 1, 15.6)
ada.tap("stay")
ada.charge(6, 15.6, 3)
expect_below(game.player.position.x, 2.4, "where the hatch stops her")
ada.go(1, 20.5)
ada.charge(6, 20.5, 2)
ada.tap("interact")
expect_equal(game.items_of("player"), {})

ada.go(-2.6, 26)
expect_equal(ada.use_in_vain("reader"), "missing")
ada.go(-2.6, 28)
ada.charge(-2.6, 34, 3)
expect_below(game.player.position.z, 30.2, "where the door stops her")
expect(not ada.is_on("door"))
