# THE TOP OCTAVE
#
# The workshop behind Pask's, at twenty past ten on a wet Thursday. Lionel Pask, who reads this file, is seventy-four.
# Nuala, the player, has worked for him for eleven years.
#
# Two values decide the ending. `warmth` goes up and down with how she treats him, and `missed` counts the lines that
# she says from too far off, or with her back turned. While `free` is yes, business.cue has the use of his body.

look at the top key
animate straining
Player, animate worried
set tuning to yes
wait 3 seconds
change camera to the two shot
show hint hint.speak
Player: Mr Pask.
wait 1.5 seconds
show hint hint.move
Player: It's only me.
set tuning to no
wait until not busy
if the player's distance is above 1.6, skip to from the door

look at the player
animate startled
animate jump back
turn to the player
say God in heaven. Wear a bell, can't you?
skip to the door

== from the door ==
wait 1 second
animate calm
if the door is on, say There's a draught on my neck, so that'll be Nuala.
otherwise, say I can see you in the varnish, Nuala.
look at the player
turn to the player
say I heard you. I was [animate explain] listening to something.

== the door ==
animate calm
set free to yes
if the door is off, skip to thursday
say Door. [point at the door] There's a piano in here with a weak chest.
show hint hint.door
wait until the door is off or the player's silence is above 15
if the door is off or the player is doing use, skip to shut
set free to no
wait until not busy
say No, don't trouble. [take 1 from warmth] I could do with the walk.
shut the door
walk to the right of the rug
set free to yes

== shut ==
wait until the player is not doing use

== thursday ==
say I thought Thursday was your Spanish.
show hint hint.pace
Player: It's later tonight. I saw the light on.
if the player's pace is above 4, say [animate straining] Was that some of it? [take 1 from warmth] It went by like Spanish.
otherwise if the player's pace is below 1.8, say [animate wry] You've taken to speaking very nicely, lately. Like a nurse.
otherwise, say Somebody has to sit up with it. It's had new hammers.

say [animate wry] Fourteen months. You must be nearly fluent. [animate lean in] Go on, say something.
Player: I'm better at listening.
if the player's distance is above 2.1 or the player is not facing me, skip to he takes it for spanish
if the player's hesitation is above 3, say You had to look that up.
say [animate fond] You are, too. It took three years, but you are.
add 1 to warmth
skip to sitting down

== he takes it for spanish ==
animate straining
wait 1 second
say [animate fond] That's very good. It's a lovely language.
Player, animate hurt

== sitting down ==
show hint hint.distance
read steinway
