#!/bin/sh
# draw.sh PONDER: draws the README's picture again.
set -eu
match=$(mktemp -d)
trap 'rm -r "$match"' EXIT
"$1" trace court --map pairs --seed 7 --ticks 900 --record "$match/m" >/dev/null
LC_ALL=C.UTF-8 "$1" export "$match/m" --at 570 --agent blue1 --size 132x34 --output man/pictures/court.svg
