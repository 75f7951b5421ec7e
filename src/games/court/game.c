#include "games/court/draw/draw.h"
#include "games/court/rules/ladder.h"

#define PLAIN_RULES "shot_timing=no windup_time=0 stamina=no hot_streak=0"

static const char *const things[] = {"ball", "hoop", NULL};
static const char *const overlays[] = {"range", "distances", "belief", "odds", NULL};
static const char *const whiff_names[] = {"short", "wide", "safe", "dodged", NULL};
static const char *const release_names[] = {"plain", "early", "perfect", "late", NULL};

static const struct verb verbs[] = {
    [V_MOVE] = {"move",
                HOLD_MOTION,
                true,
                {{"dx", AS_WHOLE(""), -1, 1}, {"dy", AS_WHOLE(""), -1, 1}},
                "keeps running in one of eight directions; the target only says what for"},
    [V_CHASE] =
        {"chase", HOLD_MOTION, true, {{0}}, "keeps running at a player, the ball or the hoop"},
    [V_SHOOT] = {"shoot", 0, false, {{0}}, "shoots at the nearest hoop"},
    [V_PUNCH] = {"punch", 0, true, {{0}}, "swings at an opponent"},
    [V_PASS] = {"pass", 0, true, {{0}}, "throws the ball to a team-mate"},
    [V_CALL] = {"call", 0, false, {{0}}, "calls for the ball, and is heard for 1.5 s"},
    [V_GATHER] =
        {"gather", 0, false, {{0}}, "stops and goes up for a timed shot, which shoot lets go"},
    [V_SIDESTEP] =
        {"sidestep", 0, false, {{0}}, "hops aside, which beats every punch that is coming"},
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

static int32_t whistle_left(const struct match *match, int32_t agent)
{
    (void)agent;
    return court_stoppage(match);
}

static int32_t down_left(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    return int_max(0, world->players[agent].down_until - match_tick(match));
}

static int32_t swing_left(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    return int_max(0, world->players[agent].busy_until - match_tick(match));
}

static const struct body_wait waits[] = {
    {"whistle", "until play starts again", whistle_left},
    {"down", "until he is back on his feet", down_left},
    {"swing", "until his punch is over", swing_left},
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

static struct agent_info describe(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    return (struct agent_info){NULL, court_team(match, agent), true,
                               vec3_of(world->players[agent].at)};
}

static void judge(const struct match *match, struct outcome *outcome)
{
    const struct court *court = match->data;
    const struct world *world = match->world;
    outcome->teams = court->team_count;
    for (int32_t team = 0; team < court->team_count; team++)
        outcome->score[team] = world->score[team];
    if (world->phase != PHASE_OVER)
        return;
    outcome->over = true;
    outcome->winner = court_leader(match);
    outcome->timed_out = outcome->winner == NO_TEAM;
    outcome->why = outcome->timed_out ? "still level when time ran out"
                   : world->overtime  ? "a basket in overtime"
                                      : "the final buzzer";
}

static const struct lesson lessons[] = {
    {"A brawler who leaves the ball",
     "duel",
     PRESET_CLASSIC,
     9,
     NULL,
     "agent=red1 and opponent_nearer=yes and tick>270",
     {"Red floored Blue and has been running for the ball, which lies in the corner. Now Blue is "
      "back on his feet, and Red turns his back on an open ball to go after him.",
      "One comparison does it: the foe is 79.2 units away and the ball 101.5. The chart has no "
      "memory and no plan, so a second's running counts for nothing.",
      "Press , for the tick before, when nobody else was standing and the answer was no. Press v "
      "for the whole chart: take this one question away, and you have the brain called steal."}},
    {"A punch at where he was",
     "duel",
     PRESET_NORMAL,
     1,
     "enemy=steal enemy_reaction=500 enemy_speed=2 enemy_reach=18 " PLAIN_RULES,
     "agent=red1 and order=punch",
     {"Red swings at Blue, who is 66 units away. A punch reaches 25. Yet the chart is right by "
      "its own lights: it measures 12.",
      "Red sees the world as it was half a second ago. Press o until the belief overlay shows: "
      "(bo) is where he thinks Blue and the ball are.",
      "With no delay this chart robs you the moment you have the ball, which is no fun. The cure "
      "is a number, not another chart: try :set enemy_reaction=0."}},
    {0},
};

const struct game court_game = {
    .name = "court",
    .summary = "street basketball, where a steal is a punch",
    .goal = "You are @, on the blue team. Get the ball and shoot at the blue hoop: 2 points, or 3 "
            "from beyond the arc. Space goes up, and Space at the peak lets go. A punch knocks the "
            "ball loose, unless it is sidestepped. Mind your breath. "
            "Lead at the buzzer to win.",
    .hint = "arrows run  c sprint  Space shoot/punch  v sidestep  e pass",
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
    .mind.waits = waits,
    .agent_fields = court_agent_fields,
    .world_fields = court_world_fields,
    .mind.vocabulary = &court_vocabulary,
    .rules.generate = court_generate,
    .rules.load = court_load,
    .rules.new_scratch = court_new_scratch,
    .rules.start = court_start,
    .mind.repeat_signals = court_repeat_signals,
    .rules.tick = court_tick,
    .rules.agent = describe,
    .rules.outcome = judge,
    .rules.hash = court_hash,
    .observe = court_put_sights,
    .drawing.view_size = sizeof(struct court_view),
    .drawing.keys = court_keys,
    .drawing.overlays = overlays,
    .drawing.key = court_key,
    .drawing.draw = court_draw,
    .drawing.status = court_status,
    .drawing.detail = court_detail,
    .drawing.tell = court_tell,
    .drawing.pace = match_opening_pace,
    .drawing.turn_ticks = court_turn_ticks,
    .run.settings = "game_time=75 crew_size=1 ally_reaction=0",
    .run.relics = court_relics,
    .run.elites = court_elites,
    .lessons = lessons,
};
