wait for the player within 6 metres
turn to the player
say Only light opens this gate. Send Wick to the eye.
wait until the first gate is on

== fight ==
mutter Imps! Mind the child.
when imp 1 is dead, mutter That's one.
when the player has less than 50 health, mutter Mend yourself!
when Wick has the status stunned, mutter The child is dazed!
wait until every imp is dead

== afterwards ==
unless Wick is hurt, skip to advice
run to Wick
do mend at Wick

== advice ==
say Now tip the floor, and shoot the gong.
