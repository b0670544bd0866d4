# She has three more lines. They are an invitation, an insult or nothing at all.

set free to no
wait until not busy
if ending is notice, skip to stung
if ending is spanish, skip to the rain

animate hurt
look at the carpet
wait 2.5 seconds
say No. [animate sigh] No, I can't.
say Top C's only a knock, now. Somebody a long way off, at somebody else's door.
say I've been going by the feel of the pin. I thought I was getting away with it.
say [look at the player] [animate wry] Well, I was. That was you.
skip to the lamp

== stung ==
animate stern
wait 2 seconds
say There. That didn't take long.
say I had a piano in once, like you. [animate explain] Every note dead right, and nobody could stop in the room with it.
say No, that's not fair. [look at the carpet] [animate hurt] I taught you that, as well.
skip to the lamp

== the rain ==
animate hurt
wait 2.5 seconds
say [animate calm] You'll have to forgive me, I missed that. [look at the alarm] It's this rain on the roof.
say [look at the player] [animate fond] If it was about the van, have it whenever you like.

== the lamp ==
Player: [Player, animate worried] They lock the hall at eleven.
Player: You could come and hold the lamp.
look at the player
change camera to the two shot
if Lionel has the glass, put the glass on the table
if ending is notice, skip to the business
if ending is spanish, skip to back to work

start theme four hands
say [animate stern] Hold the lamp.
say [animate wry] I shall do the bass. I get the bass through my boots.
say You'll check it after, and you'll do it to my face.
Player, animate fond
if the player has the fork, skip to hers already
if Lionel has no fork, pick up the fork
if Lionel has no fork, skip to his hands
signal find her side
wait 0.1 seconds
walk to beside her
meanwhile say [animate fond] That was the blind man's. It's a hair under, so allow for it.
show hint hint.fork
offer the fork to the player
if Lionel has the fork, put the fork on the table
wait until the player's silence is above 1
skip to his hands

== hers already ==
say [animate fond] You've got my fork, I see. It's a hair under, so allow for it.

== his hands ==
wait until the player is not doing use
Player, let go
Player, stand up
signal find her side
wait 0.1 seconds
walk to beside her
Player, turn to Lionel
meanwhile hold the player by the shoulders
cut to the close shot
wait 2.5 seconds
say [animate fond] Two hundred and six, and not one of them ever knew. That's good work, that is.
skip to the battery

== the business ==
start theme one hand
say [animate stern] I held the lamp in nineteen sixty-six, thank you.
say The keys are in the drawer. You'll find the rates are paid to March.
say The fork goes with the business. [look at the fork] It's a hair under. [look at the player] But you'll have noticed.
Player, animate hurt
skip to the battery

== back to work ==
start theme as he left it
say [animate calm] The lamp, yes, I'll see to it. You get off. You'll miss your class.
look at the top key
walk to the treble end
turn to the top key
set tuning to yes
wait 2 seconds

== the battery ==
Player: Shall I take the battery out?
if ending is notice, skip to he goes
if ending is spanish, skip to he stays

say No. Leave it a minute. [animate lean in] I'll watch you.
wait 2.5 seconds
signal pip
Player, animate wincing
wait 1.2 seconds
say [animate startled] There?
wait 1 second
say [animate fond] Oh, that is flat.
skip to curtain

== he goes ==
say [animate calm] Do as you like. It's not been keeping me awake.
look away
open the door
walk to the yard
wait 1 second
signal pip
Player, look at the door
skip to curtain

== he stays ==
wait 2 seconds
set tuning to no
wait until not busy
look at the middle distance
turn to the middle distance
say [animate hurt] Nuala. Take the long mutes with you. For your Spanish.
say And go in by the side. I've left the lid unlocked.
Player, animate startled
wait 1.5 seconds
say I generally do.
look at the top key
turn to the top key
Player, animate hurt
set tuning to yes

== curtain ==
wait 2.5 seconds
signal curtain
wait for signal card read
