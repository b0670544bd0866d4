== again ==
meanwhile say Good [wave] morning to you.
meanwhile friend, use the lever
pick up the glass
sit down
drink
add 1 to rounds
if rounds is below 3, go back to again
