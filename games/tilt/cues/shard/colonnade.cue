# Shard introduces herself. She tells a different story about her crack in every room.

# These come first, in case Pebble hurries on before she has finished.
set my room to the garden
set my spawn point to shard spot
set my next cue file to shard/garden

lock the controls
start my theme
look at the player
change camera to me
meanwhile player, turn to me
turn to the player
say A pebble. They've sent a pebble.
say I am Shard, Bearer of the Morning Oil. Don't stare at the crack. It was a duel.
change camera back
say The lever [point at the lever] is down there, and the gate waits for nobody.
unlock the controls
meanwhile say I know a short cut. You wouldn't fit in socially.
run to shard away
wait 2.5 seconds
leave the scene
