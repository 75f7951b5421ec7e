/* Tank's lessons, both about the published AI. */
#include "games/tank/tank.h"

const struct lesson tank_lessons[] = {
    {"A tank that fires through a wall",
     "stage1",
     PRESET_CLASSIC,
     4,
     "ally=idle",
     "chart=shoot and player_on_line=yes",
     {"This tank has just fired at the player, though walls stand between them. Read its steps: "
      "it asked only whether the player is ahead, and how far off its line.",
      "Nothing in the published chart looks at walls. That was cheap to write, and it seems "
      "cunning: the tank digs toward you, one layer of brick with each shot.",
      "Press > to see what the shell hits, < to come back, and f to force this test to no. It "
      "fires all the same, on a roll. A failed roll is tried again every tick, so lining up hardly "
      "matters to this AI."}},
    {"A stuck tank draws from a bag",
     "stage1",
     PRESET_CLASSIC,
     4,
     "ally=idle",
     "chart=unstick and vertical_1=yes",
     {"This tank has driven into something. It has no map and no route. It takes the table for "
      "the way that it was going, and draws one of three options from a bag weighted 4, 3, 2.",
      "It drew \"next sideways\". All tanks share one switch that gives left, right, left, "
      "right, so two tanks stuck at one wall part company instead of moving in step.",
      "Then it waits a random time, up to a second, before it may try again. Press Up to reach "
      "\"which option?\", f to force another, and > to play on: one draw changes the battle."}},
    {0},
};
