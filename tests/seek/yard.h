/* What the steering yard's tests share. */
#ifndef PONDER_TESTS_SEEK_YARD_H
#define PONDER_TESTS_SEEK_YARD_H

#include <math.h>

#include "games/seek/draw/draw.h"
#include "games/seek/game.h"
#include "support/trial.h"
#include "view/keys.h"

#define assert_near(value, wanted, slack)                                                          \
    (fabs((value) - (wanted)) <= (slack) ? (void)0                                                 \
                                         : test_fail("%s:%d: %s is %g, not %g", __FILE__,          \
                                                     __LINE__, #value, value, (double)(wanted)))

static inline double real(fix value)
{
    return (double)value / FIX_ONE;
}

static inline fix fixed(double value)
{
    return (fix)llround(value * FIX_ONE);
}

static inline struct body *body_of(const struct trial *trial, const char *id)
{
    struct yard *yard = trial->match->world;
    return &yard->bodies[trial_agent(trial, id)];
}

static inline double heading_of(const struct body *body)
{
    return real(angle_radians(body->heading));
}

/* Puts an agent at a place, going at a speed along a heading in radians. */
static inline struct body *place(const struct trial *trial, const char *id, double x, double y,
                                 double heading, double speed)
{
    struct body *body = body_of(trial, id);
    body->at = (struct vec2){fixed(x), fixed(y)};
    body->heading = angle_from_radians(fixed(heading));
    body->speed = fixed(speed);
    body->velocity = vec2_polar(body->heading, body->speed);
    return body;
}

/* Brings a hunter in ahead of its time. */
static inline void summon(struct trial *trial, const char *id, double x, double y, double heading)
{
    place(trial, id, x, y, heading, 1.6)->present = true;
    match_wake(trial->match, trial_agent(trial, id));
    trial_order(trial, id, "steer 0 0");
}

#endif
