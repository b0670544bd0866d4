#!/bin/sh
# Plays the game in this folder. `--help` lists the options.
here=$(dirname -- "$(readlink -f -- "$0")")

# The loader expands $ORIGIN to the program's folder, even if that has a colon in its name.
# shellcheck disable=SC2016
export LD_LIBRARY_PATH='$ORIGIN/../lib'"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
export FONTCONFIG_FILE="$here/share/fonts.conf"
exec "$here/bin/gambol" play --no-debugger "$here/share/gambol/games/@GAME@" "$@"
