#!/bin/sh
# embed.sh TABLE FILE...
# Prints the C source that builds maps (maps/GAME/NAME.*), puzzles (maps/puzzles/GAME/NAME.*),
# brains (src/games/GAME/brains/NAME.*) or the door's data (src/replay/released/GAME/NAME.*) into the program.
set -eu
table=$1
shift
echo '#include "match/library.h"'
number=0
for file in "$@"; do
    echo "static const unsigned char file${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    number=$((number + 1))
done
echo "const struct shipped_file ${table}[] = {"
number=0
for file in "$@"; do
    path=${file#maps/}
    path=${path#src/games/}
    path=${path#puzzles/}
    path=${path#src/replay/released/}
    name=${path#*/}
    name=${name#brains/}
    echo "{\"${path%%/*}\", \"${name%.*}\", file$number},"
    number=$((number + 1))
done
echo '{NULL, NULL, NULL}};'
