#include "games/court/game.h"

#include "games/court/draw/draw.h"
#include "games/court/mind/mind.h"

static const char *const things[] = {"ball", "hoop", NULL};
static const char *const thing_names[] = {"the ball", "the hoop", NULL};
static const char *const overlays[] = {"range", "distances", "belief", "odds", NULL};
static const char *const whiff_names[] = {"short", "wide", "safe", "dodged", NULL};
static const char *const release_names[] = {"plain", "early", "perfect", "late", NULL};

static const struct verb verbs[] = {
    [V_MOVE] = {"move",
                HOLD_MOTION,
                true,
                {{"dx", AS_WHOLE(""), -1, 1}, {"dy", AS_WHOLE(""), -1, 1}},
                .help = "keeps running in one of eight directions; the target only says what for"},
    [V_CHASE] = {"chase",
                 HOLD_MOTION,
                 true,
                 {{0}},
                 .help = "keeps running at a player, the ball or the hoop"},
    [V_SHOOT] = {"shoot", 0, false, {{0}}, "shoots at the nearest hoop", .attacks = true},
    [V_PUNCH] = {"punch", 0, true, {{0}}, "swings at an opponent", .attacks = true},
    [V_PASS] = {"pass", 0, true, {{0}}, .help = "throws the ball to a team-mate"},
    [V_CALL] = {"call", 0, false, {{0}}, .help = "calls for the ball, and is heard for 1.5 s"},
    [V_GATHER] = {"gather",
                  0,
                  false,
                  {{0}},
                  "stops and goes up for a timed shot, which shoot lets go",
                  .attacks = true},
    [V_SIDESTEP] =
        {"sidestep", 0, false, {{0}}, .help = "hops aside, which beats every punch that is coming"},
    {0},
};

static const struct map_info maps[] = {
    {"duel", "one on one", false},
    {"pairs", "two on two", false},
    {"threes", "three on three", false},
    {"melee", "three players, each for himself, at either hoop", false},
    {"bricklayers", "the ladder's first crew, who cannot time a shot", true},
    {"greyhounds", "two on two: faster than you, until their breath runs out", true},
    {"wall", "three on three: a zone, which leaves you the arc", true},
    {"anvils", "they hit hard, and guard only the middle", true},
    {"rainmakers", "perfect timing, always from the arc", true},
    {"king", "the top of the ladder: he has the whole game", true},
    {0},
};

/* clang-format off */
#define POINTS {"points", AS_WHOLE(""), 0, 0}
#define ODDS {"odds", AS_NUMBER(""), 0, 0}
#define DUNK {"dunk", AS_FLAG, 0, 0}
#define RELEASE {"release", AS_WORD(release_names), 0, 0}
/* clang-format on */

static const struct event_type events[] = {
    [E_SCORED] = {"scored", EVENT_MAJOR, 'o', {POINTS, ODDS, DUNK, RELEASE}},
    [E_PUNCHED] = {"punched", EVENT_TOLD, 'x', {{"dropped", AS_FLAG, 0, 0}}},
    [E_SHOT] = {"shot",
                EVENT_QUIET,
                ' ',
                {POINTS, ODDS, {"distance", AS_NUMBER("units"), 0, 0}, RELEASE}},
    [E_MISSED] = {"missed", EVENT_TOLD, ' ', {POINTS, ODDS, DUNK, RELEASE}},
    [E_WHIFFED] = {"whiffed", EVENT_TOLD, ' ', {{"why", AS_WORD(whiff_names), 0, 0}}},
    [E_PASSED] = {"passed", EVENT_TOLD, ' ', {{0}}},
    [E_TOOK] = {"took", EVENT_QUIET, ' ', {{0}}},
    [E_KICKED] = {"kicked", EVENT_TOLD, ' ', {{0}}},
    [E_VIOLATION] = {"violation", EVENT_TOLD, ' ', {{0}}},
    [E_OVERTIME] = {"overtime", EVENT_TOLD, ' ', {{0}}},
    [E_SIDESTEPPED] = {"sidestepped", EVENT_QUIET, ' ', {{0}}},
    [E_WINDED] = {"winded", EVENT_TOLD, ' ', {{0}}},
    [E_HEATED] = {"heated", EVENT_TOLD, ' ', {{0}}},
    {0},
};

const struct game court_game = {
    .name = "court",
    .summary = "street basketball, where a steal is a punch",
    .goal = "You are @, on the blue team. Get the ball and shoot at the blue hoop: 2 points, or 3 "
            "from beyond the arc. Space goes up, and Space at the peak lets go. A punch knocks the "
            "ball loose, unless it is sidestepped. Mind your breath. "
            "Lead at the buzzer to win.",
    .hint = "arrows run  Space shoot/punch  v sidestep  e pass",
    .ai_revision = 1,
    .knobs = court_knobs,
    .presets =
        {
            [PRESET_EASY] = {"duel",
                             "ally=pro enemy=steal enemy_reaction=350 enemy_hold=1500 "
                             "enemy_aim=0.85 enemy_punch=0.5 enemy_speed=1.85 windup_time=700 "
                             "sweet_spot=300 sprint_time=5",
                             NULL},
            [PRESET_NORMAL] = {"duel", "ally=pro enemy=brawler enemy_speed=2.1 enemy_reach=24",
                               NULL},
            [PRESET_HARD] = {"duel",
                             "ally=pro enemy=pro enemy_reaction=83 enemy_aim=1.1 "
                             "enemy_punch=0.8",
                             NULL},
            [PRESET_CLASSIC] = {"duel", "ally=brawler enemy=brawler",
                                "ally_reaction=0 enemy_reaction=0 ally_hold=0 enemy_hold=0 "
                                "ally_punch=0.8 enemy_punch=0.8 " PLAIN_RULES},
        },
    .maps = maps,
    .verbs = verbs,
    .things = things,
    .events = events,
    .agent_fields = court_agent_fields,
    .world_fields = court_world_fields,
    .lessons = court_lessons,
    .rules =
        {
            .generate = court_generate,
            .load = court_load,
            .new_scratch = court_new_scratch,
            .start = court_start,
            .tick = court_tick,
            .agent = court_agent,
            .outcome = court_outcome,
            .hash = court_hash,
            .standing = court_standing,
            .harm = court_harm,
            .roll_again = court_roll_again,
            .foresight = 3 * TICKS_PER_SECOND,
        },
    .mind =
        {
            .vocabulary = &court_vocabulary,
            .waits = court_waits,
            .items = court_items,
            .repeat_signals = court_repeat_signals,
        },
    .drawing =
        {
            .view_size = sizeof(struct court_view),
            .keys = court_keys,
            .overlays = overlays,
            .thing_names = thing_names,
            .key = court_key,
            .draw = court_draw,
            .status = court_status,
            .detail = court_detail,
            .tell = court_tell,
            .pace = match_opening_pace,
            .turn_ticks = court_turn_ticks,
        },
    .run =
        {
            .settings = "game_time=35 crew_size=1 outnumbered=yes friendly_fire=yes "
                        "ally_reaction=0",
            .player = "pro",
            .relics = court_relics,
            .elites = court_elites,
        },
};
