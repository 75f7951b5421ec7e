#include "games/court/draw.h"

static const char *const things[] = {"ball", "hoop", NULL};
static const char *const overlays[] = {"range", "distances", "belief", "odds", NULL};
static const char *const whiff_names[] = {"short", "wide", "safe", NULL};
static const char *const ball_states[] = {"loose", "held", "shot", "passed", "dead", NULL};

static const struct verb verbs[] = {
    [V_MOVE] = {"move",
                HOLD_MOTION,
                true,
                {{"dx", AS_WHOLE(""), -1, 1}, {"dy", AS_WHOLE(""), -1, 1}}},
    [V_CHASE] = {"chase", HOLD_MOTION, true, {{0}}},
    [V_SHOOT] = {"shoot", 0, false, {{0}}},
    [V_PUNCH] = {"punch", 0, true, {{0}}},
    [V_PASS] = {"pass", 0, true, {{0}}},
    [V_CALL] = {"call", 0, false, {{0}}},
    {0},
};

static const struct brain brains[] = {
    [BRAIN_BASIC] = {"basic", SIDE_EITHER, "published: fetches the ball and shoots"},
    [BRAIN_STEAL] = {"steal", SIDE_EITHER, "published: also punches whoever has the ball"},
    [BRAIN_BRAWLER] = {"brawler", SIDE_EITHER, "published: also punches whoever is nearer than it"},
    [BRAIN_PRO] = {"pro", SIDE_EITHER, "evades, finds space, passes, supports and guards"},
    {0},
};

static const struct map_info maps[] = {
    {"duel", "one on one", false},
    {"pairs", "two on two", false},
    {"threes", "three on three", false},
    {"melee", "three players, each for himself, at either hoop", false},
    {0},
};

static const struct timer_type timers[] = {
    [TIMER_WHISTLE] = {"whistle", "until play starts again", NULL},
    [TIMER_DOWN] = {"down", "until he is back on his feet", NULL},
    [TIMER_SWING] = {"swing", "until his punch is over", NULL},
    [TIMER_HOLD] = {"hold", "until he has held the ball long enough", NULL},
    [TIMER_CARRY] = {"carry", "until he sets off with the ball", NULL},
    [TIMER_THINK] = {"think", "until his next think", NULL},
    {0},
};

/* clang-format off */
#define POINTS {"points", AS_WHOLE(""), 0, 0}
#define ODDS {"odds", AS_NUMBER(""), 0, 0}
/* clang-format on */

static const struct event_type events[] = {
    [E_SCORED] = {"scored", EVENT_MAJOR, 'o', {POINTS, ODDS, {"dunk", AS_FLAG, 0, 0}}},
    [E_PUNCHED] = {"punched", EVENT_TOLD, 'x', {{"dropped", AS_FLAG, 0, 0}}},
    [E_SHOT] = {"shot", EVENT_QUIET, ' ', {POINTS, ODDS, {"distance", AS_NUMBER("units"), 0, 0}}},
    [E_MISSED] = {"missed", EVENT_TOLD, ' ', {POINTS, ODDS}},
    [E_WHIFFED] = {"whiffed", EVENT_TOLD, ' ', {{"why", AS_WORD(whiff_names), 0, 0}}},
    [E_PASSED] = {"passed", EVENT_TOLD, ' ', {{0}}},
    [E_TOOK] = {"took", EVENT_QUIET, ' ', {{0}}},
    [E_KICKED] = {"kicked", EVENT_TOLD, ' ', {{0}}},
    [E_VIOLATION] = {"violation", EVENT_TOLD, ' ', {{0}}},
    [E_OVERTIME] = {"overtime", EVENT_TOLD, ' ', {{0}}},
    {0},
};

static const struct upgrade upgrades[] = {
    {"Soft touch", "your team's shots go in a tenth more often", "ally_aim", FIX(0.1)},
    {"New shoes", "your team runs 5% faster", "ally_speed", FIX(0.1)},
    {"Heavy hands", "one more of your team's punches in ten lands", "ally_punch", FIX(0.1)},
    {"Long arms", "your team picks the ball up from farther away", "ally_reach", FIX(5)},
    {"Iron jaw", "your team gets up 0.2 s sooner", "ally_down", FIX(-200)},
    {"Home crowd", "you start 3 points ahead", "head_start", FIX(3)},
    {0},
};

static struct agent_info describe(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const int32_t team = court_team(match, agent);
    return (struct agent_info){brains[match_brain(match, team)].name, team, true,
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

/* The remembered past and the table are left out: they follow from the rest, and no rule reads
 * them. */
static void hash_world(const struct match *match, struct hash *hash)
{
    const struct world *world = match->world;
    const struct ball *ball = &world->ball;
    HASH_ADD_ALL(hash, world->phase, world->phase_until, world->played, world->possessed,
                 world->attackers, world->overtime);
    HASH_ADD_ALL(hash, ball->state, ball->arc, ball->flown, ball->flight, ball->free_at,
                 ball->owner, ball->since, ball->thrower, ball->receiver, ball->worth, ball->good,
                 ball->dunk, ball->odds);
    hash_add_vec3(hash, ball->at);
    hash_add_vec3(hash, ball->from);
    hash_add_vec3(hash, ball->to);
    for (int32_t team = 0; team < SIDE_LIMIT; team++)
        hash_add(hash, world->score[team]);
    for (const struct player *p = world->players; p < world->players + match->agent_count; p++) {
        hash_add_vec2(hash, p->at);
        hash_add_vec2(hash, p->slide);
        HASH_ADD_ALL(hash, p->slide_until, p->down_until, p->safe_until, p->swung_at,
                     p->swing_until, p->busy_until, p->victim, p->call_until, p->points);
    }
}

static const struct world *world_of(const struct match *match)
{
    return match->world;
}

FIELD_READER(read_down, fix_flag(court_is_down(match, agent)))
FIELD_READER(read_safe, fix_flag(match_tick(match) < world_of(match)->players[agent].safe_until))
FIELD_READER(read_points, fix_of(world_of(match)->players[agent].points))
FIELD_READER(read_odds,
             court_shot(match, court_team(match, agent), world_of(match)->players[agent].at).odds)
FIELD_READER(read_ball_x, world_of(match)->ball.at.x)
FIELD_READER(read_ball_y, world_of(match)->ball.at.y)
FIELD_READER(read_ball_z, world_of(match)->ball.at.z)
FIELD_READER(read_ball_owner, fix_of(world_of(match)->ball.owner))
FIELD_READER(read_ball_state, fix_of(world_of(match)->ball.state))
FIELD_READER(read_game_clock, fix_of(court_game_clock(match)) / TICKS_PER_SECOND)
FIELD_READER(read_shot_clock, fix_of(court_shot_clock(match)) / TICKS_PER_SECOND)

static const struct field agent_fields[] = {
    {"down", read_down, AS_FLAG},
    {"safe", read_safe, AS_FLAG},
    {"points", read_points, AS_WHOLE("")},
    {"odds", read_odds, AS_NUMBER("")},
    {0},
};

static const struct field world_fields[] = {
    {"ball.x", read_ball_x, AS_NUMBER("units")},
    {"ball.y", read_ball_y, AS_NUMBER("units")},
    {"ball.z", read_ball_z, AS_NUMBER("units")},
    {"ball.owner", read_ball_owner, AS_AGENT},
    {"ball.state", read_ball_state, AS_WORD(ball_states)},
    {"game_clock", read_game_clock, AS_NUMBER("s")},
    {"shot_clock", read_shot_clock, AS_NUMBER("s")},
    {0},
};

const struct game court_game = {
    .name = "court",
    .summary = "street basketball, where a steal is a punch",
    .goal = "You are @, on the blue team. Get the ball and shoot at the blue hoop: 2 points, or 3 "
            "from beyond the arc. Near and unguarded is surest. A punch knocks the ball loose. "
            "Lead at the buzzer to win.",
    .hint = "arrows run  c chase  Space shoot or punch  e pass",
    .rules_revision = 1,
    .ai_revision = 1,
    .knobs = court_knobs,
    .presets =
        {
            [PRESET_EASY] = {"duel",
                             "ally=pro enemy=steal enemy_reaction=350 enemy_hold=1500 "
                             "enemy_aim=0.85 enemy_punch=0.5 enemy_speed=1.85",
                             NULL},
            [PRESET_NORMAL] = {"duel", "ally=pro enemy=brawler", NULL},
            [PRESET_HARD] = {"duel",
                             "ally=pro enemy=pro enemy_reaction=83 enemy_aim=1.1 "
                             "enemy_punch=0.8",
                             NULL},
            [PRESET_CLASSIC] = {"duel", "ally=brawler enemy=brawler",
                                "ally_reaction=0 enemy_reaction=0 ally_hold=0 enemy_hold=0 "
                                "ally_punch=0.8 enemy_punch=0.8"},
        },
    .brains = brains,
    .maps = maps,
    .verbs = verbs,
    .things = things,
    .events = events,
    .timers = timers,
    .agent_fields = agent_fields,
    .world_fields = world_fields,
    .ai = {court_senses, court_actions, court_sources, court_charts},
    .generate = court_generate,
    .load = court_load,
    .start = court_start,
    .wake = court_wake,
    .tick = court_tick,
    .agent = describe,
    .outcome = judge,
    .hash = hash_world,
    .view_size = sizeof(struct court_view),
    .keys = court_keys,
    .overlays = overlays,
    .key = court_key,
    .draw = court_draw,
    .status = court_status,
    .detail = court_detail,
    .tell = court_tell,
    .pace = match_opening_pace,
    .turn_ticks = court_turn_ticks,
    .gauntlet = "game_time=90",
    .upgrades = upgrades,
    .lessons = court_lessons,
};
