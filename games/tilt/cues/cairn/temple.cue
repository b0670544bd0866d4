# The ending. Cairn's file has both parts, so that the scene can be read in one place.

look at the player
when the sun disc is on, skip to morning
wait for the player within 6 metres
start my theme
meanwhile turn to the player
say I said I would catch you up. Go on. Give it a touch.
wait until the sun disc is on

== morning ==
lock the controls
look at the sun disc
wait 1.5 seconds
change camera to the finale camera
Shard, look at the sun disc
Shard: Oh. Oh, it's morning.
wait half a second
look at Shard
meanwhile turn to Shard
say Shard. That pebble in the road. [Shard, look at me] It was my top stone.
say I nodded off, and it rolled. I have been ashamed ever since.
Shard, turn to me
Shard: You? I've been sorry for three hundred years, and it was you?
Shard, look at the player
look at the player
meanwhile player, turn to me
say And one of us slept through it all, and then put it right.
wait half a second

if shard chats is at least 3, Shard: You listened to all my stories, Pebble. Look: the light comes right through the crack.
otherwise, Shard: Well. The light does come through the crack rather nicely.

if cairn chats is at least 2, say You asked about the flat place. It is yours, if you want it.
otherwise, say There is still a place for you on top, little one.
Player, wave at me
say No. I thought not. Come by now and then, and tell me where you have rolled.
look away
Shard, look away
meanwhile player, turn to the finale camera
meanwhile Shard, turn to the finale camera
turn to the finale camera
signal finale over
wait 1 minute  # So that the picture stays on the three of them.
