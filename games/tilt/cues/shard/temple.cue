# Shard shows Pebble where it must get to. Her last lines are in cairn/temple.cue.

lock the controls
cut to the finale camera
look at the player
wait half a second
say Up here, Pebble! The drop is in. [point at the sun disc] It only wants waking.
change camera back
say Now run, and don't mind what's in the road!
unlock the controls

wait for the player within 6 metres
turn to the player
