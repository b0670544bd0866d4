# Old Cairn wakes Pebble, and teaches it to roll.
# He knows very well where Pebble came from. He will not say so until the temple.

set my room to the temple
set my spawn point to cairn spot
set my next cue file to cairn/temple

lock the controls
start my theme
look at the player
change camera to me
meanwhile player, turn to me
turn to the player
say Ah. Awake at last, little one.
say It has been the same afternoon for three hundred years.
say Our own sun sleeps in the temple. Someone must go and wake it.
change camera back
say Those legs will never do. Tuck them in.
unlock roll
unlock the controls

wait for the player to roll
say There. You always did roll well.
stop my theme

== chatting ==
wait for the player to talk
turn to the player
add 1 to cairn chats
if cairn chats is 1, say Every traveller left me one stone. That is all I am: other people's journeys.
if cairn chats is 2, say The flat place on my head? Oh, there was a stone there once. A small one.
if cairn chats is above 2, say Go on, now. I shall catch you up.
go back to chatting
