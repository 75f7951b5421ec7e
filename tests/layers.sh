#!/bin/sh
# Fails on an include that points the wrong way in the given source folder:
# each layer includes only those before it in the list below; only term includes curses; a game
# includes itself, and the parts of the engine that are meant for games; only cli/games.c names them.
# Within a game, the rules and the level reader include neither mind/ nor draw/, and mind/ not draw/.
cd "$1" || exit
find . -name '*.[ch]' | sed 's|^\./||' | sort | xargs awk '
    BEGIN {
        split("core brain match replay query future store run session share view screens term cli", names)
        for (i in names) rank[names[i]] = i + 0
        room["rules"] = room["level"] = 1
        room["mind"] = 2
        room["draw"] = 3
    }
    function refuse(why) {
        printf "%s:%d: %s\n", FILENAME, FNR, why
        bad = 1
    }
    # The files that lie directly in a game, its tables, come last.
    function room_of(name) { return name in room ? room[name] : 4 }
    /^ *# *include/ {
        split(FILENAME, from, "/")
        if ($0 ~ /<(ncursesw\/)?(n?curses|term)\.h>/ && from[1] != "term")
            refuse("only term/ may include curses")
        if (split($0, quoted, "\"") < 3) next
        path = quoted[2]
        split(path, to, "/")
        if (to[1] == "games")
            allowed = FILENAME == "cli/games.c" ||
                (from[1] == "games" && from[2] == to[2] && room_of(to[3]) <= room_of(from[3]))
        else if (from[1] == "games")
            allowed = path ~ /^(core|brain)\// ||
                path ~ /^match\/(corrections|game|mapfile|match|schedule|setup)\.h$/ ||
                (path ~ /^view\/(camera|canvas|effects|keys|paint|palette|scene|sheet)\.h$/ &&
                 room_of(from[3]) >= 3)
        else
            allowed = (to[1] in rank) && rank[to[1]] <= rank[from[1]]
        if (!allowed || path ~ /\.\./) refuse(from[1] "/ may not include " path)
    }
    END { exit bad }'
