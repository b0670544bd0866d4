# What Lionel does with himself while the play goes on: he sounds the top note, keeps Nuala in view, and takes what she
# holds out. The play sets `free` to no and waits until he is not `busy`, before it moves him.

== idle ==
set busy to no
wait until tuning or free and the player is doing offer or free and Lionel is not facing the player and Lionel is not sitting and the player is not doing hold shoulders
set busy to yes
if tuning, skip to top c
if the player is offering the glass, skip to the glass
if the player is offering the fork, skip to the fork
if the player is offering the notebook, skip to the notebook
if Lionel is not sitting, Lionel, turn to the player
wait 0.2 seconds
go back to idle

== top c ==
Lionel, do touch at the top key
wait 0.7 seconds
go back to idle

== the glass ==
Lionel, pick up the glass
go back to idle

== the fork ==
Lionel, pick up the fork
Lionel, play sound fork
wait 1.5 seconds
Lionel, put the fork on the table
go back to idle

== the notebook ==
if wants notebook, Lionel, pick up the notebook
otherwise, Lionel, animate brush off
wait until the player is not offering the notebook or wants notebook or not free
go back to idle
