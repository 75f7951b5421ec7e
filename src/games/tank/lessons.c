/* Tank's lessons: two about the published AI, and one about looking ahead. */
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
      "So it \"turns sideways at random\". All tanks share one switch that gives left, right, "
      "left, right, so two tanks stuck at one wall part company instead of moving in step.",
      "Then it waits a random time, up to a second, before it may try again. Press Up to reach "
      "\"which option?\", f to force another, and > to play on: one draw changes the battle."}},
    {"A tank that tries each move first",
     "stage9",
     PRESET_NORMAL,
     1,
     "ally=seer enemy=hunter",
     "chart=foresee and swerve=yes",
     {"The seer is the defender with one more chart. Three times a second it chooses among six "
      "moves: its usual play, waiting, or a swerve in one of four ways.",
      "For each move it plays a copy of the match on for two seconds, and scores how the battle "
      "stands then. Its usual play gets a small bonus, so it swerves only for a real gain, as "
      "here.",
      "Select the step \"which move ends best?\" to read the six scores. Enter goes into one of "
      "those futures, and Backspace comes out."}},
    {0},
};
