# Shard tells the truth, and teaches Pebble to dash.

lock the controls
start my theme
change camera to me
meanwhile player, turn to me
say There was no duel.
say I was late, so I ran. I tripped on a pebble, and spilled the morning.
look at the player
turn to the player
say It could have been any pebble. Don't look like that.
change camera back
say I was fast, though. I haven't run well since. Here: you have it.
unlock dash
unlock the controls

set my room to the temple
set my spawn point to shard spot
set my next cue file to shard/temple

wait for signal crumbled
say Straight through! So that's what cracks are for.
stop my theme

== chatting ==
when the gate west is on, read shard/short cut
wait for the player to talk
turn to the player
say There's one drop left in me. I kept it. I'll go ahead and pour.
go back to chatting
