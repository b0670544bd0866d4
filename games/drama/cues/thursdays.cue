# Where she really goes.

make a checkpoint
Player: [Player, animate worried] On Thursdays I take the van, and I go wherever you've been.
if the player's retreat is above 0.8, say You needn't back off. I've not bitten anyone since decimal money.
otherwise if the player's approach is above 0.8, say Yes, come in where I can see you.
otherwise, wait 0.8 seconds

Player: I say it's a courtesy call. [Player, animate explain] It's only ever the top octave.
if the player's distance is above 2.1 or the player is not facing me, say [animate straining] The van, yes. [add 1 to missed] [animate calm] I thought it was drinking petrol.
otherwise if the player's pace is above 4, say [animate stern] You've had that ready a good while. [take 1 from warmth] It came out all in one piece.
otherwise if the player's pause is above 1.5, say [animate hurt] Take your time. [add 1 to warmth] I seem to have been taking yours.
otherwise, say [animate hurt] A courtesy.

change camera to the two shot
set free to no
wait until not busy
if Lionel has no glass, skip to getting up
say [look at the glass] And you've given me my own whisky. [add 1 to warmth] So there's more.
drink
set toasted to yes
put the glass on the table

== getting up ==
look at the carpet
stand up
if the player is sitting on his chair, walk to the left of the rug
otherwise, walk to the right of the rug
animate rub neck
wait 2.5 seconds
look at the player
turn to the player
set free to yes
say [animate worried] How many?
Player: Two hundred and six. I wrote them down.
say [animate wry] You would. I taught you to.

animate worried
set wants notebook to yes
show hint hint.notebook
wait until Lionel has the notebook or the player's silence is above 11
if the player is doing use or the player is holding the notebook, wait until Lionel has the notebook or the player's silence is above 19
if the player is doing offer, wait until Lionel has the notebook or the player is not doing offer
set wants notebook to no
set free to no
wait until not busy
if Lionel has the notebook, skip to reading

if the player is holding the notebook, say Is that it? No, you hang on to it. You look as if you need something to hold.
otherwise if the player has put down the notebook, say I saw where you put that. I shan't look.
otherwise, say I won't ask to see it.
add 1 to missed
read alarm

== reading ==
cut to the close shot
look at the notebook
play sound pages
animate straining
say Mrs Aldous. Saint Chad's. Both the Miss Pritchards.
say [play sound pages] Nine cents sharp. Fourteen. Twenty-two.
say [animate hurt] Twenty-two. And she gave me a cake.
wait 1 second
say You've done it in pencil, so it could be rubbed out. [look at the player] That was kind. Don't do it again.
add 2 to warmth
set showed notebook to yes
change camera to the two shot
put the notebook on the table
if the player is sitting on his chair, walk to the left of the rug
otherwise, walk to the right of the rug
read alarm
