# He makes his case, and she makes hers.

set free to yes
make a checkpoint
say [animate worried] Who have you told?
Player: Nobody. They think we're very thorough.
if the player's hesitation is above 4, say [animate wry] You had to think. Your mother, then.
otherwise, say [animate wry] We are, apparently.
say [animate stern] I put eight pounds a week on your wages for those classes.
Player: It's in a tin. I haven't touched it.
if the player's distance is above 2.1 or the player is not facing me, say [animate calm] Well, so long as you're getting the benefit. [add 1 to missed]
otherwise, say [animate hurt] The blue one. I've seen that. I thought you were saving up to leave.
wait 1.5 seconds

# It is easier to be angry.
say [animate stern] I was taught by a blind man in Dewsbury, in a cellar, under a shop that sold drums.
say He'd drop a coin behind me, [animate explain] and I had to say heads or tails.
say I have tuned on a ferry. [the player may cut in] [animate insist] I have tuned in a school, at dinner time, in a power cut, and I do think that I would be the first to know.

Player: [animate break off] The smoke alarm has been beeping since Monday.
if the player has cut in, say You're very quick off the mark tonight. [take 2 from warmth] [add 1 to interruptions]
cut to the whole room
animate straining
look at the alarm
Player, look at the alarm
wait 2 seconds
signal pip
wait 2 seconds
Player, look away
if the player's distance is above 2.1 or the player is not facing me, say [animate calm] Monday's fine. [add 1 to missed] Put it in the diary.
otherwise, say [animate hurt] It's got a little light. I thought that meant it was happy.
look at the player
cut to the two shot

Player: It's a G. A bit flat. [Player, animate hurt] I left it, to see if you'd say.
Player: That was a rotten thing to do.
if the player's distance is above 2.1 or the player is not facing me, say [animate straining] You want to speak up, you know. [add 1 to missed] You always were a mumbler.
otherwise if the player's pace is above 4, say [animate stern] It was thorough. [take 1 from warmth]
otherwise, say It was. [add 1 to warmth] [animate wry] It's what I'd have done.
read saying
