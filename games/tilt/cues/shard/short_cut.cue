# Shard reads this whenever Pebble solves a room, and so keeps one room ahead.

stop my theme
look away
add 1 to short cuts
if short cuts is 1, mutter Beginner's luck.
if short cuts is 2, mutter I was just about to suggest that.
if short cuts is 3, mutter Not bad, for gravel.
if short cuts is 4, mutter Bravo. Don't let it go to your moss.
if short cuts is above 4, mutter To the temple. I'm not running, mind.
run to shard away
leave the scene
