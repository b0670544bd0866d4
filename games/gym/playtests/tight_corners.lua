for _, place in ipairs({ "passage_mouth", "passage_first_turn", "passage_second_turn", "passage_end" }) do
  walk_to(place, { timeout_s = 6 })
end
expect_near(game.player.position, game.position_of("passage_end"), 0.3, "the player's position")
