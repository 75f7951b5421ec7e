#include "games/court/rules/state.h"

/* clang-format off */
#define BOTH_SIDES(kind, name, unit, initial, low, high, help) \
    kind("ally_" name, unit, initial, low, high, KNOB_LIVE, "team 0: " help), \
    kind("enemy_" name, unit, initial, low, high, KNOB_LIVE, "other teams: " help)
#define HOUSE_RULE(rule, name, help) [K_HOUSE_RULES + (rule)] = KNOB_FLAG(name, 0, KNOB_LIVE, "team 0: " help)
/* clang-format on */

const struct knob court_knobs[] = {
    /* In the order of enum court_trait. */
    BOTH_SIDES(KNOB_WHOLE, "reaction", "ms", 100, 0, 1000, "how late a brain sees the others"),
    BOTH_SIDES(KNOB_WHOLE, "hold", "ms", 800, 0, 5000, "how long a brain keeps the ball"),
    BOTH_SIDES(KNOB, "aim", "", 1, 0, 2, "multiplies the odds of a shot"),
    BOTH_SIDES(KNOB, "punch", "", 0.7, 0, 1, "the chance that a punch in range lands"),
    BOTH_SIDES(KNOB, "speed", "a tick", 2, 0.5, 6, "running speed"),
    BOTH_SIDES(KNOB, "reach", "units", 18, 10, 60, "how near a loose ball is picked up"),
    BOTH_SIDES(KNOB_WHOLE, "down", "ms", 900, 100, 5000, "time on the floor after a punch"),
    [K_SAME_REFLEXES] =
        KNOB_FLAG("same_reflexes", 0, KNOB_LIVE, "every team uses the ally_ numbers"),
    [K_PUNCH_RANGE] =
        KNOB("punch_range", "units", 25, 0, 200, KNOB_LIVE, "a punch reaches what is nearer"),
    [K_SWING_TIME] = KNOB_WHOLE("swing_time", "ms", 200, 1, 1000, KNOB_LIVE,
                                "how long a fist stays out for its target"),
    [K_RECOVERY_TIME] = KNOB_WHOLE("recovery_time", "ms", 400, 0, 3000, KNOB_LIVE,
                                   "time off balance, at half speed, after a miss"),
    [K_SAFE_TIME] = KNOB_WHOLE("safe_time", "ms", 1000, 0, 5000, KNOB_LIVE,
                               "time safe from punches after getting up"),
    [K_KNOCK_BACK] =
        KNOB("knock_back", "units", 36, 0, 200, KNOB_LIVE, "how far a punched player slides"),
    [K_DRIBBLE_SPEED] =
        KNOB("dribble_speed", "", 0.9, 0.1, 1, KNOB_LIVE, "multiplies speed, with the ball"),
    [K_ARC_RADIUS] =
        KNOB("arc_radius", "units", 160, 40, 1000, KNOB_LIVE, "a shot from beyond it counts 3"),
    [K_PRESSURE_RANGE] = KNOB("pressure_range", "units", 60, 1, 300, KNOB_LIVE,
                              "an opponent nearer than this spoils a shot"),
    [K_PRESSURE_COST] = KNOB("pressure_cost", "", 0.4, 0, 1, KNOB_LIVE,
                             "the share of its odds that a smothered shot loses"),
    [K_GAME_TIME] = KNOB_WHOLE("game_time", "s", 120, 1, 3600, KNOB_LIVE, "the game clock"),
    [K_SHOT_TIME] = KNOB_WHOLE("shot_time", "s", 12, 1, 120, KNOB_LIVE, "the shot clock"),
    [K_OVERTIME] = KNOB_WHOLE("overtime", "s", 120, 0, 3600, KNOB_LIVE,
                              "the longest overtime; after it, a draw"),
    [K_IDLE_TIME] = KNOB_WHOLE("idle_time", "s", 2, 1, 3600, KNOB_LIVE,
                               "a ball that lies still so long is kicked back"),
    [K_HEAD_START] =
        KNOB_WHOLE("head_start", "points", 0, 0, 99, KNOB_SETUP, "team 0's score at the start"),
    [K_DEPTH] =
        KNOB_WHOLE("depth", "", 3, 1, 99, KNOB_SETUP, "how good the opponents of a random map are"),
    [K_CREW_SIZE] = KNOB_WHOLE("crew_size", "", 0, 0, 3, KNOB_SETUP,
                               "players a side on a random map; 0 leaves it to the seed"),
    [K_SHOT_TIMING] =
        KNOB_FLAG("shot_timing", 1, KNOB_LIVE, "a shot can be gathered, and let go at its peak"),
    [K_SWEET_SPOT] = KNOB_WHOLE("sweet_spot", "ms", 200, 0, 600, KNOB_LIVE,
                                "how long the peak of a shot lasts, out to the arc"),
    [K_WINDUP_TIME] = KNOB_WHOLE("windup_time", "ms", 500, 0, 2000, KNOB_LIVE,
                                 "how long a punch is seen coming, and can be sidestepped"),
    [K_STAMINA] = KNOB_FLAG("stamina", 1, KNOB_LIVE,
                            "a chase is a sprint; sprints, sidesteps and misses tire"),
    [K_SPRINT_SPEED] =
        KNOB("sprint_speed", "", 1.25, 1, 2, KNOB_LIVE, "multiplies speed, in a chase"),
    [K_SPRINT_TIME] =
        KNOB("sprint_time", "s", 3, 0.1, 60, KNOB_LIVE, "how long full stamina lasts in a sprint"),
    [K_REST_TIME] =
        KNOB("rest_time", "s", 10, 0.1, 60, KNOB_LIVE, "how long all stamina takes to come back"),
    [K_SIDESTEP_COST] =
        KNOB("sidestep_cost", "", 0.45, 0, 1, KNOB_LIVE, "the stamina that a sidestep takes"),
    [K_MISS_COST] =
        KNOB("miss_cost", "", 0.35, 0, 1, KNOB_LIVE, "the stamina that a missed punch takes"),
    [K_HOT_STREAK] = KNOB_WHOLE("hot_streak", "baskets", 2, 0, 99, KNOB_LIVE,
                                "so many in a row set a player on fire; 0 for never"),
    [K_FRIENDLY_FIRE] = KNOB_FLAG("friendly_fire", 0, KNOB_LIVE, "a team-mate can be punched"),
    [K_OUTNUMBERED] = KNOB_FLAG("outnumbered", 0, KNOB_SETUP, "a random map has one more opponent"),
    HOUSE_RULE(RULE_ANKLE_BREAKER, "ankle_breaker",
               "a sidestep that beats a punch is free, and floors the man who swung"),
    HOUSE_RULE(RULE_WINNERS_BALL, "winners_ball", "keeps the ball after its own basket"),
    HOUSE_RULE(RULE_BOOMERANG, "boomerang", "a miss flies back to the shooter's hands"),
    HOUSE_RULE(RULE_PICKPOCKET, "pickpocket",
               "a punch takes the ball cleanly, and sets the puncher on fire"),
    HOUSE_RULE(RULE_DOWNTOWN, "downtown",
               "a shot from beyond the arc counts 4, and cannot be spoiled or punched"),
    HOUSE_RULE(RULE_SUCKER_PUNCH, "sucker_punch",
               "a punch lands as soon as it is in range, but a miss tires twice as much"),
    {0},
};
