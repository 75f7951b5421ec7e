/* The numbers of the rules. Those that only a brain reads are in its file. */
#include "games/seek/rules/rules.h"

#define SPEED(name, initial, help) KNOB(name, "units a tick", initial, 0, 20, KNOB_LIVE, help)
#define WAIT(name, initial, help) KNOB_WHOLE(name, "ms", initial, 0, 60000, KNOB_LIVE, help)

const struct knob seek_knobs[] = {
    [K_TOP_SPEED] = SPEED("top_speed", 2, "the tank's top speed"),
    [K_TARGET_SPEED] = SPEED("target_speed", 3, "the target's speed"),
    [K_EACH_AXIS] = KNOB_FLAG("each_axis", 0, KNOB_LIVE,
                              "it has that speed on each axis, so diagonals are faster"),
    [K_VEHICLE_SPEED] = SPEED("vehicle_speed", 1.2, "a vehicle's top speed"),
    [K_MAX_FORCE] = KNOB("max_force", "", 1.2, 0, 20, KNOB_LIVE, "the sum of forces is cut to it"),
    [K_MASS] = KNOB("mass", "", 24, 1, 1000, KNOB_LIVE, "force over mass is acceleration"),

    /* Survival. */
    [K_DEADLY] = KNOB_FLAG("deadly", 0, KNOB_SETUP, "a touch catches the target; a crash wrecks"),
    [K_ENTRY_MS] = WAIT("entry_ms", 7000, "between hunters' entries, and until a wreck returns"),
    [K_HASTE] = KNOB("haste", "a minute", 0.15, 0, 10, KNOB_LIVE, "how fast hunters quicken"),
    [K_DASH_MS] = WAIT("dash_ms", 300, "how long a dash lasts"),
    [K_DASH_REST_MS] = WAIT("dash_rest_ms", 2500, "from the end of a dash until the next"),

    /* Gems. */
    [K_GEM_COUNT] =
        KNOB_WHOLE("gem_count", "", 0, 0, 8, KNOB_SETUP, "how many gems lie in the yard"),
    [K_GEM_GOAL] = KNOB_WHOLE("gem_goal", "", 0, 0, 1000, KNOB_SETUP,
                              "so many gems open the exit; with 0 there is none"),
    [K_SALVAGE] = KNOB_FLAG("salvage", 0, KNOB_SETUP, "a wreck leaves a gem"),

    /* The gauntlet, and its relics. */
    [K_SHIELDS] = KNOB_WHOLE("shields", "", 0, 0, 9, KNOB_SETUP,
                             "so many touches wreck the hunter, and not the target"),
    [K_GEM_BREATH] = KNOB_FLAG("gem_breath", 0, KNOB_LIVE, "a gem makes the dash ready at once"),
    [K_RAM] = KNOB_FLAG("ram", 0, KNOB_LIVE, "a dash wrecks the hunters that it touches"),
    [K_TUNNEL] = KNOB_FLAG("tunnel", 0, KNOB_LIVE, "a dash passes through rocks"),
    [K_DECOY_MS] = KNOB_WHOLE("decoy_ms", "ms", 0, 0, 60000, KNOB_SETUP,
                              "for this long, hunters see the target where its dash began"),
    [K_BLAST_RADIUS] = KNOB("blast_radius", "units", 0, 0, 1000, KNOB_LIVE,
                            "taking a gem wrecks the hunters within this"),
    [K_DEPTH] = KNOB_WHOLE("depth", "", 4, 1, 1000, KNOB_SETUP, "how hard a generated arena is"),

    [K_TIME_LIMIT] = KNOB_WHOLE("time_limit", "s", 60, 1, 86400, KNOB_LIVE,
                                "ends a deadly match, or one that no person plays"),
    [KNOB_COUNT] = {0},
};
