# Shard teaches Pebble to tilt.

lock the controls
start my theme
look at the player
change camera to me
meanwhile player, turn to me
turn to the player
say You again. Push a crate? With those arms?
say This city has been loose on its footings ever since the... duel.
change camera back
say So don't move the crates. Lean, and move everything else.
unlock tilt
unlock the controls

set my room to the baths
set my spawn point to shard spot
set my next cue file to shard/baths

wait for the player to tilt
say Gently! Some of us are pottery!
stop my theme

== chatting ==
when the gate west is on, read shard/short cut
wait for the player to talk
turn to the player
say I came through here every dawn, full to the brim. The roses used to bow.
unless heard about the roses, add 1 to shard chats
set heard about the roses to yes
go back to chatting
