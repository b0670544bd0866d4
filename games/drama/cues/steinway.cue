# He sits, and tells her about his afternoon.

set free to no
wait until not busy
if the player is sitting on his chair, skip to she has his chair
if his way is on, say [point at his chair] You're between an old man and his chair.
wait until his way is off or the player's silence is above 4
if the player is sitting on his chair, skip to she has his chair
meanwhile say [animate calm] I did the Assembly Rooms this afternoon, for tomorrow.
if his way is on, sit on her chair
otherwise, sit on his chair
skip to ravel

== she has his chair ==
say [animate wry] That's my chair. No, stop there. I'll see how the other half lives.
sit on her chair
say I did the Assembly Rooms this afternoon, for tomorrow.

== ravel ==
wait until the player's silence is above 1
set free to yes
make a checkpoint
say Some lad from Lyon, playing Ravel.
say [animate wry] It's all top end, Ravel. Like somebody drying glasses.
if the player has no glass and Lionel has no glass, say I poured that [look at the glass] and went off it. [look at the player] Have it, if you want.
unless the player is sitting, say And sit down. You look like a bailiff.
show hint hint.props
wait until the player is sitting or the player's silence is above 6

Player: [Player, animate worried] How did you find the Steinway?
if the player is sitting, say [animate fond] That's better. [add 1 to warmth] Now you're the right height.
otherwise if the player's distance is below 0.9, say [animate stern] Don't stand over me. [take 1 from warmth] I feel like a grate.
say [animate calm] Dull. Only up at the top. They're all going dull up there, have you noticed?
show hint hint.cut_in
say It's the felt. [animate shrug] They don't keep the same sheep.
say I said to the caretaker, [the player may cut in] forty-four years I've had that piano, I knew it before it had a stool, and I have never had to pull it up so far to get a shine on it.

Player: They rang the shop at six.
if the player has cut in, say [animate stern] I hadn't finished with the caretaker. [take 2 from warmth] [add 1 to interruptions]
otherwise, say Did they.
say [animate calm] To say thank you, I expect. They generally send a card.

Player: They want it done again tonight, and they asked [cut in] for me.
say [animate stern] It's that lad. They win a medal at nineteen and think they can hear the grass grow.
say [look at the middle distance] [animate calm] I'll look in at eight and move the stool. That's what it usually is.
look at the player
if drank, say [animate wry] That's steadied you, has it? It never did me.
otherwise if the player is holding the glass, say [animate wry] You're meant to drink that, not hatch it.
otherwise if the player is holding the fork, say [animate stern] And mind that fork. You're warming it flat.
otherwise if tried top c, say [animate stern] I saw you try that top C. It's meant to be bright.
otherwise if the player has put down the glass, say [animate wry] You've taken that glass for a nice walk.

when the player's silence is above 7, say Was there something else? You've still got your coat on.
Player: [Player, animate wring hands] Mr Pask, there isn't any Spanish.

== no spanish ==
if the player's distance is above 2.1 or the player is not facing me, skip to not for everybody
cut to the close shot
animate startled
wait 1 second
if the player's pace is above 4, say [animate stern] Slower, if it's bad news. [take 1 from warmth] I like to get the good of it.
otherwise, say [animate worried] No Spanish.
say [animate hurt] I bought you a dictionary.
read thursdays

== not for everybody ==
add 1 to missed
say [animate straining] No, well. [animate calm] It's not for everybody.
read thursdays
