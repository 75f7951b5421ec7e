/* Each lesson opens a match at one decision, and explains it. */
#include "games/seek/game.h"

const struct lesson seek_lessons[] = {
    {
        .title = "A tank that drives the wrong way",
        .map = "classic",
        .preset = PRESET_CLASSIC,
        .seed = 10,
        .query = "agent=seeker and sharp=yes and speed>1",
        .pages =
            {"The tank wants to reach @, and yet it is speeding away. Read its decision: the "
             "target is far, so it speeds up. That test never asks which way it is facing.",
             "The turn comes second, and is cut to 0.05 radians a tick. At full speed that "
             "makes a circle 80 units wide. Press > and watch it swing round.",
             "Each n goes to its next change of mind. Within 100 units it eases off along an "
             "S-shaped curve, and within 40 it stops dead. Press o to see the rings.",
             "Type :goto 0, move to \"it cannot turn that far at once\" with Up and Down, and "
             "press f, then the full stop. Free of its limit, the tank spins on the spot: that "
             "limit is what makes it look heavy."},
    },
    {
        .title = "A guard with two moods",
        .map = "survival",
        .preset = PRESET_NORMAL,
        .seed = 7,
        .settings = "enemy=warden",
        .query = "startled=yes",
        .pages =
            {"A warden is always in one of two states: on guard, or frightened. This one was "
             "on guard, far from @, when @ dashed. Read its decision: it takes fright.",
             "Press n. It is in the other state now, and only that state's lines run. It no "
             "longer asks whether @ is within reach, so it will not lunge, however near @ comes.",
             "A state is a memory: the dash is soon over, and the fright is not. After five "
             "seconds with no new dash, \"its fright has worn off\", and it goes back on guard.",
             "That is its flaw. When you meet wardens, dash while they are still far off, and "
             "take the gem while they run."},
    },
    {0},
};
