local pebble = require("shared.pebble")

pebble.start_in("colonnade", "roll")
wait_for("left_scene", { entity = "shard" })
save_game()
wait(1)
load_game()
expect(not game.find("shard"), "Shard to have left the colonnade")

require("shared.rooms").colonnade()
expect_near(game.position_of("shard"), game.position_of("shard_spot"), 0.05, "where she stands in the garden")
expect_equal(game.cue_line("shard").file, "shard/garden")
expect(game.is_unlocked("tilt"), "that file to have taught the tilt")
