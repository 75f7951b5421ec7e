#!/bin/sh
# Prints the C source that builds the given files, maps/GAME/NAME.*, into the program.
set -eu
echo '#include "match/setup.h"'
number=0
for file in "$@"; do
    echo "static const unsigned char map${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    number=$((number + 1))
done
echo 'const struct shipped_map shipped_maps[] = {'
number=0
for file in "$@"; do
    folder=${file%/*}
    name=${file##*/}
    echo "{\"${folder##*/}\", \"${name%.*}\", map$number},"
    number=$((number + 1))
done
echo '{NULL, NULL, NULL}};'
