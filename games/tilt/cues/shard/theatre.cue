set my room to the quarry
set my spawn point to shard spot
set my next cue file to shard/quarry

# She is rehearsing, and has not seen Pebble come in.
mutter "Good people, about the sun..." No.
mutter "You'll laugh when I tell you..." No, no.
look at the player

when the plate is on, read shard/short cut
wait for the player to talk
start my theme
turn to the player
add 1 to shard chats
say How long have you been there? It's a play. It's about some other jar.
say I can never get the ending right.
stop my theme

== chatting ==
when the plate is on, read shard/short cut
wait for the player to talk
say Meet me at the quarry. There's no audience there.
go back to chatting
