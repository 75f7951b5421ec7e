#!/bin/sh
# nameless.sh FOLDER: fails if the C of a game in it names one of that game's brains, charts or
# timers: looks one up, or compares a name with it. Only its tables (game.c, gauntlet.c, lessons.c)
# may, to say who plays. A word may well be both a sense and a chart, so a mere mention is allowed.
status=0
for game in "$1"/*/; do
    names=$({
        basename -s .brain "$game"brains/*.brain
        sed -nE 's/^ *(chart|timer) +([a-z_0-9]+).*/\2/p; s/^(every|on|after) .* as +([a-z_0-9]+).*/\2/p' \
            $(find "$game"brains -name '*.brain')
    } | sort -u | paste -sd '|' -)
    for file in "$game"*.[ch] "$game"*/*.[ch]; do
        [ -f "$file" ] || continue
        case ${file##*/} in game.c | gauntlet.c | lessons.c) continue ;; esac
        grep -nHE "(cmp|strstr|FIND|NEED|library_find|_named)[a-z_]*\\(.*\"($names)\"|(brain|chart|timer)[a-z_]*(->|\\.)name.*\"($names)\"" \
            "$file" && status=1
    done
done
[ $status = 0 ] || echo "A game's rules, senses and drawing may name no brain, chart or timer."
exit $status
