/* The table through which the engine knows the game, and the small tables in it. */
#include "games/floor/game.h"
#include "games/floor/draw/draw.h"

static const struct verb verbs[] = {
    [V_STEP] = {"step", .args = {{"dx", AS_WHOLE(""), -1, 1}, {"dy", AS_WHOLE(""), -1, 1}},
                .help = "moves one cell in one of eight directions"},
    [V_WAIT] = {"wait", .help = "lets a turn go by"},
    [V_TRAVEL] = {"travel", HOLD_JOURNEY, .args = {{"room", AS_WHOLE(""), 0, ROOM_LIMIT - 1}},
                  .help = "walks to a room, round the keeper, and enters it"},
    [V_WALK] = {"walk", HOLD_JOURNEY,
                .args = {{"x", AS_WHOLE(""), 0, PLAN_WIDTH - 1},
                         {"y", AS_WHOLE(""), 0, PLAN_HEIGHT - 1}},
                .help = "walks to a cell, round the keeper"},
    {0},
};

static const struct event_type events[] = {
    [E_ENTERED] = {"entered", EVENT_MAJOR, .mark = '>', .args = {{"room", AS_WHOLE(""), 0, 0}}},
    [E_CAUGHT] = {"caught", EVENT_MAJOR, .mark = 'x'},
    [E_TIRED] = {"tired", .weight = EVENT_TOLD},
    {0},
};

static const struct signal signals[] = {
    [S_TURN] = {"turn", "it is my turn to take one step"},
    {0},
};

static const struct vocabulary vocabulary = {
    .senses = floor_senses,
    .actions = floor_actions,
    .sources = floor_sources,
    .signals = signals,
    .locate = floor_locate,
    .extent = FIX(1000),
    .words_for = floor_words_for,
};

static const struct map_info maps[] = {{0}};
static const char *const map_keys[] = {"room1", "room2", "room3", "room4", "room5", "room6",
                                       "room7", "room8", "room9", "hand",  NULL};

static enum pace pace(const struct match *match)
{
    const int32_t team = floor_awaits(match);
    if (team != NO_TEAM && match->person[team] && !visit_of(match)->has_next)
        return PACE_PERSON;
    return PACE_REAL;
}

const struct game floor_game = {
    .name = "floor",
    .summary = "a dungeon floor: choose your rooms, ahead of the keeper",
    .goal = "You are @. Each door tells what is behind it: step on a room's sign to enter, or walk "
            "past. The keeper, K, gains on you with each room that you enter, so you cannot have "
            "them all. The boss holds the stairs.",
    .hint = "arrows move  1-9 go to a room  > boss  e explore",
    .ai_revision = 1,
    .uneven_sides = true,

    .knobs = floor_knobs,
    .presets =
        {
            [PRESET_EASY] = {"random", "ally=starter enemy=keeper", NULL},
            [PRESET_NORMAL] = {"random", "ally=starter enemy=keeper", NULL},
            [PRESET_HARD] = {"random", "ally=starter enemy=keeper", NULL},
            [PRESET_CLASSIC] = {"random", "ally=starter enemy=keeper", NULL},
        },
    .maps = maps,
    .map_keys = map_keys,
    .verbs = verbs,
    .events = events,
    .world_fields = floor_world_fields,

    .rules =
        {
            .generate = floor_generate,
            .load = floor_load,
            .new_scratch = floor_new_scratch,
            .start = floor_start,
            .tick = floor_tick,
            .agent = floor_agent,
            .outcome = floor_outcome,
            .hash = floor_hash,
            .standing = floor_standing,
            .harm = floor_harm,
            .foresight = TICKS_PER_SECOND,
            .awaits = floor_awaits,
            .pass = "wait",
            .carry = floor_carry,
        },
    .mind = {.vocabulary = &vocabulary},
    .drawing =
        {
            .view_size = sizeof(struct view),
            .keys = floor_keys,
            .key = floor_key,
            .draw = floor_draw,
            .status = floor_status,
            .tell = floor_tell,
            .pace = pace,
        },
};
