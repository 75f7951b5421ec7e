#include "games/tactics/game.h"

const struct lesson tactics_lessons[] = {
    {"A scout crosses a watched lane",
     "lane",
     PRESET_CLASSIC,
     3,
     NULL,
     "chart=passive and order=aim",
     {"It is the allies' phase, and yet an enemy is about to fire. Every waiting unit thinks once "
      "in its own period, 2 to 2.5 seconds, and has one possible target: the active unit.",
      "It fires only if that unit is moving, in clear view and nearer than 10 cells. Press Up to "
      "go back through the tests: the map shows the range, then the line of sight.",
      "Press Tab to visit the other enemies. Each says why it holds fire: for s1 a wall is in the "
      "way, and for n3 the scout is too far.",
      "A watcher looks only once a period, so a short dash can slip between two looks; this one "
      "did not. Tab back to t2, and press f on 'in range?' to spare the scout the shot."}},
    {"The nearest target, not the weakest",
     "mirror",
     PRESET_CLASSIC,
     2,
     "last_handover=no",
     "agent=ally3 and chart=active and order=aim and tick>8500",
     {"The active unit thinks once a period too, and goes down a short list: am I dead, can I walk "
      "on, have I fired? When it cannot or need not walk, it takes its one shot.",
      "It shoots the nearest opponent in range and in view. One hit would finish enemy2, which is "
      "t2 on the map, but enemy4 (s4) is nearer. Wounds and cover count for nothing.",
      "Press f and choose enemy2 to make it shoot that one, and compare. The tactician brain makes "
      "that choice by itself, and then steps back into cover."}},
    {0},
};
