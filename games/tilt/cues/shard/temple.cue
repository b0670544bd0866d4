# Her last lines are in cairn/temple.cue.

look at the player
say Up here, Pebble! The drop is in. Now run, and don't mind what's in the road!
wait for the player within 6 metres
turn to the player
