/* A bend overrules a whole kind of step in one mind, where a pin overrules one node. It is made as
 * a pin on a name such as "@blind". */
#ifndef PONDER_BRAIN_BEND_H
#define PONDER_BRAIN_BEND_H

#include "core/base.h"

enum bend {
    BEND_NONE,
    BEND_BLIND,     /* every opponent is nobody to it */
    BEND_TURNCOAT,  /* every opponent is its nearest team-mate */
    BEND_AIMLESS,   /* every thing, such as the ball, is nobody */
    BEND_WORST,     /* a pick takes its worst candidate */
    BEND_LUCKY,     /* every roll passes, and a bag gives its first case */
    BEND_UNLUCKY,   /* every roll and match_chance fails, and a bag gives its last */
    BEND_CONTRARY,  /* every ask gives the other answer */
    BEND_HESITANT,  /* its timers wait */
    BEND_FORGETFUL, /* its variables go back to their first values before every walk */
    BEND_GENTLE,    /* it gives no order that would attack */
    BEND_COUNT,
};

#define BEND_BIT(bend) (1U << (bend))
#define BENDS_OF_SIGHT (BEND_BIT(BEND_BLIND) | BEND_BIT(BEND_TURNCOAT) | BEND_BIT(BEND_AIMLESS))

/* With their '@'; the first is "". */
extern const char *const bend_names[];

#endif
