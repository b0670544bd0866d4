set my room to the theatre
set my spawn point to shard spot
set my next cue file to shard/theatre

look at the player
turn to the player
mutter Look at it. Leaking everywhere, and not a bit embarrassed.

when the plate is on, read shard/short cut
wait for the player to talk
start my theme
turn to the player
add 1 to shard chats
say One jar of oil, every day, and our sun would get up. That was the whole job.
say Forty thousand mornings I carried. [look away] Nobody counts those.
stop my theme
look at the player

== chatting ==
when the plate is on, read shard/short cut
wait for the player to talk
say I'm fine. It's spray.
go back to chatting
