/* The table through which the engine knows the game, and the small tables in it. */
#include "games/seek/game.h"
#include "games/seek/draw/draw.h"

/* The engine checks each argument against its bounds, whoever gave the order. */
static const struct verb verbs[] = {
    [V_MOVE] = {"move", HOLD_MOTION,
                .args = {{"dx", AS_WHOLE(""), -1, 1}, {"dy", AS_WHOLE(""), -1, 1}},
                .help = "goes at top speed in one of eight directions, or with 0 0 stands"},
    [V_DRIVE] = {"drive", HOLD_MOTION, .args = {{"speed", AS_NUMBER("a tick"), 0, SPEED_LIMIT}},
                 .help = "goes along the heading"},
    [V_TURN] = {"turn", HOLD_TURN, .args = {{"radians", AS_NUMBER(""), FIX(-4), FIX(4)}},
                .help = "while it drives, turns by this after each move"},
    [V_STEER] = {"steer", HOLD_MOTION,
                 .args = {{"fx", AS_NUMBER(""), FIX(-20), FIX(20)},
                          {"fy", AS_NUMBER(""), FIX(-20), FIX(20)}},
                 .help = "applies a force, which is cut to max_force", .attacks = true},
    [V_DASH] = {"dash", .help = "triples a hunted target's speed for dash_ms"},
    {0},
};

static const struct event_type events[] = {
    [E_ARRIVED] = {"arrived", EVENT_MAJOR, .mark = '*'},
    [E_ENTERED] = {"entered", .weight = EVENT_TOLD},
    [E_DESTROYED] = {"destroyed", EVENT_MAJOR, .mark = 'x'},
    [E_COLLECTED] = {"collected", .weight = EVENT_TOLD},
    [E_OPENED] = {"opened", EVENT_MAJOR, .mark = '>'},
    [E_ESCAPED] = {"escaped", EVENT_MAJOR, .mark = '*'},
    [E_SHIELDED] = {"shielded", EVENT_MAJOR, .mark = '!', .args = {{"left", AS_WHOLE(""), 0, 0}}},
    {0},
};

static const char *const bodies[] = {
    [BODY_VEHICLE] = "vehicle", [BODY_TANK] = "tank", [BODY_RACER] = "racer", NULL};

static const struct vocabulary vocabulary = {
    .senses = seek_senses,
    .actions = seek_actions,
    .sources = seek_sources,
    .bodies = bodies,
    .locate = seek_locate,
    .extent = PLANE_EXTENT,
    .gathering = seek_force_names,
    .gathered_by = "steer",
    .words_for = seek_words_for,
};

static const char *const things[] = {"rock", NULL};
static const char *const thing_names[] = {"a rock", NULL};

static const struct map_info maps[] = {
    {"survival", "the game: gather gems among the hunters, and get out", false},
    {"classic", "the published scene: one tank drives up to you", false},
    {"pursue", "one heads for where you are, one for where you will be", false},
    {"flee", "they run from where you are", false},
    {"evade", "they run from where you will be", false},
    {"wander", "aimless, and yet smooth", false},
    {"avoid", "wanderers thread a field of rocks", false},
    {"queue", "each follows the one before it, and the first follows you", false},
    {"flock", "separation, alignment and cohesion", false},
    {0},
};

/* The rules know nothing of minds, so the size of one is added here. */
static bool load(struct loading *loading, struct error *error)
{
    loading->mind_size = sizeof(struct mind);
    return seek_load(loading, error);
}

static void *new_scratch(const struct match *match, struct arena *arena)
{
    (void)match;
    return arena_new(arena, 1, sizeof(struct neighbours));
}

static enum pace pace(const struct match *match)
{
    return match->knobs[K_DEADLY] ? match_opening_pace(match) : PACE_REAL;
}

/* A turn moves the target about one row of the screen, at the speed of the survival map. */
static int32_t turn_ticks(const struct match *match, int32_t agent)
{
    (void)match, (void)agent;
    return 10;
}

const struct game seek_game = {
    .name = "seek",
    .summary = "a steering yard: seek, pursue, flock, and survive",
    .goal = "You are the target, @. Gather the gems, lure the hunters into rocks, and reach the "
            "exit: one touch ends the match. On the other maps, move, and see how the others steer "
            "toward you or away.",
    .hint = "arrows move  yubn diagonals  . stop",
    .ai_revision = 1,
    .uneven_sides = true,

    .knobs = seek_knobs,
    .presets =
        {
            [PRESET_EASY] = {"survival", "ally=still enemy=seek entry_ms=12000 haste=0.05", NULL},
            [PRESET_NORMAL] = {"survival", "ally=still enemy=seek", NULL},
            [PRESET_HARD] = {"survival", "ally=still enemy=seek entry_ms=4000 haste=0.35", NULL},
            [PRESET_CLASSIC] = {"classic", "ally=still enemy=seek",
                                "top_speed=2 acceleration=0.1 turn_rate=0.05 slow_radius=100 "
                                "stop_radius=40 ease_radius=30 each_axis=yes"},
        },
    .maps = maps,
    .verbs = verbs,
    .things = things,
    .events = events,
    .agent_fields = seek_agent_fields,
    .world_fields = seek_world_fields,
    .lessons = seek_lessons,

    .rules =
        {
            .generate = seek_generate,
            .load = load,
            .new_scratch = new_scratch,
            .start = seek_start,
            .tick = seek_tick,
            .agent = seek_agent,
            .outcome = seek_outcome,
            .hash = seek_hash,
            .standing = seek_standing,
            .harm = seek_harm,
            .foresight = 2 * TICKS_PER_SECOND,
        },
    .mind = {.vocabulary = &vocabulary, .waits = seek_waits, .items = seek_items},
    .drawing =
        {
            .view_size = sizeof(struct view),
            .keys = seek_keys,
            .overlays = seek_overlays,
            .thing_names = thing_names,
            .key = seek_key,
            .draw = seek_draw,
            .status = seek_status,
            .tell = seek_tell,
            .pace = pace,
            .turn_ticks = turn_ticks,
        },
    .run = {.settings =
                "haste=0.08 time_limit=300 entry_ms=2500 shields=1 vehicle_speed=1.8 mass=43",
            .player = "forager",
            .relics = seek_relics,
            .elites = seek_elites},
};
