set my room to the aqueduct
set my spawn point to shard spot
set my next cue file to shard/aqueduct

look at the player
turn to the player
mutter The baths! I was admired here.

when the plate is on, read shard/short cut
wait for the player to talk
start my theme
turn to the player
add 1 to shard chats
say Did I say a duel? It was an earthquake. I held up that whole roof.
say ...No, there isn't a roof. I got tired.
stop my theme

== chatting ==
when the plate is on, read shard/short cut
wait for the player to talk
say Crates sink, and then they're floor. There's a lesson in that, and I decline to learn it.
go back to chatting
