expect(game.find("pim"), "Pim to be in Ada's room")
