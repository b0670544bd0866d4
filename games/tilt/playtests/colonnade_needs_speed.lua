local pebble = require("shared.pebble")

pebble.start_in("colonnade", "roll")
require("shared.rooms").pull_the_lever()
for _, place in ipairs({ { 12, 5.2 }, { 14, 5.2 }, { 18, 4.8 }, { 24.4, 2.4 } }) do
  wait_until(function()
    move_towards(pebble.at(place[1], place[2]))
    return pebble.at(place[1], place[2]):distance(game.player.position) < 0.2
  end)
end
move(0, 1)
wait(2)
expect(game.room == "colonnade" and not pebble.is_open(), "the gate to shut out a walker who cuts every corner")
