#!/bin/sh
# draw.sh PONDER: draws the README's picture again, by exploring a floor in tmux.
set -eu
XDG_STATE_HOME=$(mktemp -d)
export XDG_STATE_HOME LC_ALL=C.UTF-8
trap 'rm -r "$XDG_STATE_HOME"' EXIT
screen() { tmux -S "$XDG_STATE_HOME/tmux" "$@"; }
screen new -d -x 132 -y 40 "'$1' gauntlet court --seed 7 --speed 100"
for key in e e e e e e e e q; do
    sleep 1
    screen send-keys "$key"
done
sleep 1
"$1" export "$XDG_STATE_HOME"/ponder/matches/* --size 132x40 --output man/pictures/floor.svg
