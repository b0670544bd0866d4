# The thing itself.

set free to no
wait until not busy
if Lionel has no glass, skip to the allotment
unless toasted, say [look at the glass] Is this for the shock? [add 1 to warmth]
drink
set toasted to yes
put the glass on the table

== the allotment ==
make a checkpoint
unlock hold shoulders
look at the middle distance
say [animate hurt] My father stopped at sixty. He had an allotment.
show hint hint.touch
say He never grew anything. [animate sigh] He used to go and stand in it.
look at the player
set free to yes
say [animate worried] So if you've come to say something, I'd have a think whether it needs saying.
say We've managed very well.
change camera to the close shot
show hint hint.saying
Player, animate worried

when the player's silence is above 14, say I've got my eye on you, if that helps. I find it does, lately.
Player: Lionel.

== his name ==
if the player's distance is above 2.1 or the player is not facing me, wait 1 second
otherwise if the player's hesitation is above 6, say [animate startled] Eleven years, [animate wry] and then all that run-up.
otherwise, say [animate startled] Eleven years of Mr Pask, [animate worried] and you pick tonight.

Player: You can't hear it any more. [Player, animate hurt] You have to stop.
if the player's pace is above 4, take 4 from warmth
otherwise if the player's pause is above 1, add 1 to warmth
if the player is doing hold shoulders, add 2 to warmth
if the player's distance is above 2.1 or the player is not facing me, skip to unheard
skip to heard

== unheard ==
if missed is at least 2, set ending to spanish
if missed is at least 2, read ending
say [animate stern] I didn't get that. But I saw you make sure I wouldn't.
take 4 from warmth

== heard ==
if warmth is at least 2, set ending to bass
otherwise, set ending to notice
read ending
