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
      "Press Tab to visit the other enemies. Each says why it holds fire: s1 'has no clear view of "
      "S1', and for n3 'S1 is out of range'.",
      "A watcher looks only once a period, so a short dash can slip between two looks; this one "
      "did not. Tab back to t2, and press f on 'S1 is on the move, in range and in view' to spare "
      "the scout the shot."}},
    {"The nearest target, not the weakest",
     "mirror",
     PRESET_CLASSIC,
     2,
     "last_handover=no",
     "agent=ally3 and chart=active and order=aim and tick>8500",
     {"The active unit thinks once a period too, and goes down a short list: am I dead, can I walk "
      "on, have I fired? When it cannot or need not walk, it takes its one shot.",
      "It says why: 's4 is the nearest enemy that it can shoot'. One hit would finish t2, but s4 "
      "is nearer. Wounds and cover count for nothing.",
      "Press f and choose t2 to make it shoot that one, and compare. The tactician brain makes "
      "that choice by itself, and then steps back into cover."}},
    {"Choosing what to do",
     "mirror",
     PRESET_NORMAL,
     1,
     "enemy=dandy",
     "agent=enemy2 and mood=slip_away and order=move",
     {"The dandy starts each think with a choose: a pick among its own options. They are to panic, "
      "to slip away, and to strike.",
      "An option is ruled out if its need fails, and of the rest the highest score wins. No "
      "grenade or sniper is near, and t2 'has had its shot', so it slips away.",
      "Go up to the step 'what now?' to see each option's score, or the need that ruled it out. "
      "Press f there to force another option."}},
    {0},
};
