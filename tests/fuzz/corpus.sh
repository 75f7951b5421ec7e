#!/bin/sh
# corpus.sh PONDER FOLDER: fills FOLDER/READER with sound inputs for each reader. Any past finding
# in tests/fuzz/seeds comes along.
set -eu
ponder=$1 out=$2
mkdir -p "$out/map" "$out/level" "$out/recording" "$out/brain" "$out/puzzle" "$out/socket"
cp -R tests/fuzz/seeds/. "$out"
cp maps/*/*.map "$out/map"
cp maps/space/*.oxw "$out/level"
cp maps/puzzles/seek/*.puzzle "$out/puzzle"
hello="hello $("$ponder" --version | cut -d ' ' -f 2) 0"
printf '%s any ann\naway\nhere\nhalt\nhalt\nrematch\n' "$hello" >"$out/socket/player"
printf '%s watch bob\nhere\n' "$hello" >"$out/socket/watcher"
for game in tank court tactics space seek; do
    for brain in src/games/$game/brains/*.brain; do cp "$brain" "$out/brain/$game-${brain##*/}"; done
    "$ponder" trace $game --seed 1 --ticks 400 --record "$out/recording/$game" >/dev/null
done
"$ponder" fork "$out/recording/tank" --at 90 --set level=9 --record "$out/recording/fork" >/dev/null
