/* What a brain can measure. It sees the others and the ball one reaction time late. */
#include "games/court/mind/mind.h"

/* Squared distances within this extent fit in 64 bits. */
#define EXTENT FIX(10000)

static const char *const play_kinds[] = {"shot", "drive", "pass", NULL};
static const char *const gaits[] = {"waits", "runs", NULL};

/* Defines a sense's `locate` as an expression of `t` and `args`, on the floor. */
#define LOCATE(name, ...)                                                                          \
    static struct vec3 name(const struct think *t, const union value *args)                        \
    {                                                                                              \
        (void)args;                                                                                \
        return vec3_of(__VA_ARGS__);                                                               \
    }

static struct vec2 place_of(union value value)
{
    return vec2_of(value.place);
}

static const struct court *court_of(const struct think *t)
{
    return t->setup;
}

static int32_t team_of(const struct think *t, union value agent)
{
    return court_of(t)->teams[value_index(agent)];
}

SPECIALISED fix room_at(const struct think *t, union value place)
{
    struct scratch *scratch = t->scratch;
    if (!THINK_IS_CACHED(t, &scratch->foes_key, 0))
        court_guess_players(t->match, t->agent, false, &scratch->foes);
    int64_t least = VALUE_FAR * VALUE_FAR;
    for (int32_t i = 0; i < scratch->foes.count; i++)
        least = fix_min(least, court_gap_squared(place_of(place), scratch->foes.places[i]));
    const fix room = int_sqrt((uint64_t)least);
    if (room < VALUE_FAR)
        think_ring(t, place.place, room);
    return room;
}

static inline fix range_from(const struct think *t, union value place)
{
    return court_range(t->setup, court_my_team(t), place_of(place));
}

static inline fix odds_with(const struct think *t, union value place, fix room)
{
    return court_odds(t->match, court_my_team(t), range_from(t, place), room);
}

MEASURE(sees, FIX_ONE)
MEASURE(is_foe, fix_flag(team_of(t, args[0]) != court_my_team(t)))
MEASURE(is_friend,
        fix_flag(team_of(t, args[0]) == court_my_team(t) && value_index(args[0]) != t->agent))
MEASURE(nearest_foe, fix_of(court_seen_opponent(t->match, t->agent, place_of(args[0]))))
MEASURE(attacker, fix_of(court_seen_attacker(t->match, t->agent)))
MEASURE(carrier, fix_of(court_seen_ball(t->match, t->agent).owner))
MEASURE(room, room_at(t, args[0]))
MEASURE(odds_from, odds_with(t, args[0], room_at(t, args[0])))
MEASURE(odds_with_room, odds_with(t, args[0], args[1].number))

MEASURE(worth_from, fix_of(court_worth(t->match, court_my_team(t), range_from(t, args[0]))))
MEASURE(play_kind, fix_of(int_min(value_index(args[0]), PLAY_PASS)))
MEASURE(play_receiver, fix_of(int_max(value_index(args[0]) - PLAY_PASS, NOBODY)))

LOCATE(landing, court_seen_ball(t->match, t->agent).bound_for)
LOCATE(centre, court_of(t)->centre)
LOCATE(inside, court_inside(t->setup, place_of(args[0])))
LOCATE(in_front_of, court_in_front_of(t->setup, place_of(args[0]), args[1].number, args[2].number))
LOCATE(hoop_for, court_hoop(t->setup, team_of(t, args[1]), place_of(args[0]))->at)

static fix timed_odds(const struct think *t, const union value *args)
{
    const struct shot shot = {.distance = range_from(t, args[0]), .odds = odds_from(t, args)};
    return court_timed_odds(t->match, shot, 0);
}

/* The team that is attacking me, or else the first of the others. */
static int32_t rivals_of(const struct think *t)
{
    const struct world *world = t->world;
    const int32_t mine = court_my_team(t);
    return world->attackers != NO_TEAM && world->attackers != mine ? world->attackers : mine == 0;
}

LOCATE(own_hoop, court_hoop(t->setup, rivals_of(t), court_place_of(t, BALL))->at)

static struct vec3 ahead(const struct think *t, const union value *args)
{
    const int32_t target = value_index(args[0]);
    if (target == HOOP)
        return court_locate(t, HOOP);
    const struct vec2 at = court_guess_at(t->match, t->agent, target, value_index(args[1]));
    return (struct vec3){fix_clamp(at.x, -EXTENT, EXTENT), fix_clamp(at.y, -EXTENT, EXTENT), 0};
}

/* The published charts measure little else, so distance has a fast form for two targets. */
static fix distance(const struct think *t, const union value *args)
{
    const int32_t a = value_index(args[0]), b = value_index(args[1]);
    if (a == NOBODY || b == NOBODY)
        return VALUE_MOST;
    const struct vec2 from = a == t->agent ? court_here(t) : court_place_of(t, a),
                      to = court_place_of(t, b);
    think_mark(t, MARK_LINE, vec3_of(from), vec3_of(to));
    return court_gap(from, to);
}

static fix my_nearest_foe(const struct think *t, const union value *args)
{
    struct scratch *scratch = t->scratch;
    (void)args;
    if (!THINK_IS_CACHED(t, &scratch->nearest_key, 0))
        scratch->nearest_foe = court_seen_opponent(t->match, t->agent, court_here(t));
    return fix_of(scratch->nearest_foe);
}

static fix mates_nearer(const struct think *t, const union value *args)
{
    struct scratch *scratch = t->scratch;
    if (!THINK_IS_CACHED(t, &scratch->mates_key, 0))
        court_guess_players(t->match, t->agent, true, &scratch->mates);
    const struct vec2 place = place_of(args[0]);
    const int64_t mine = court_gap_squared(court_here(t), place);
    int32_t count = 0;
    for (int32_t i = 0; i < scratch->mates.count; i++)
        count += court_gap_squared(scratch->mates.places[i], place) < mine;
    think_mark(t, MARK_LINE, vec3_of(court_here(t)), args[0].place);
    return fix_of(count);
}

static fix gait(const struct think *t, const union value *args)
{
    const struct cell way = court_way(t->match, t->agent, place_of(args[0]));
    return fix_flag(way.x || way.y);
}

static fix lead(const struct think *t, const union value *args)
{
    const struct world *world = t->world;
    int32_t most = 0;
    (void)args;
    for (int32_t team = 0; team < court_of(t)->team_count; team++)
        if (team != court_my_team(t))
            most = int_max(most, world->score[team]);
    return fix_of(world->score[court_my_team(t)] - most);
}

static fix wait_left(const struct think *t, const union value *args)
{
    const struct player *player = court_player(t->match, t->agent);
    const int32_t until = int_max(player->down_until, player->busy_until);
    (void)args;
    return fix_of(int_max(court_stoppage(t->match), until - t->tick));
}

static fix hold_left(const struct think *t, const union value *args)
{
    const struct world *world = t->world;
    const int32_t hold = knob_ticks(court_trait(t->knobs, court_my_team(t), T_HOLD));
    (void)args;
    if (world->ball.owner != t->agent || hold == 0)
        return 0;
    return fix_of(int_max(0, world->ball.since + hold - t->tick));
}

/* clang-format off */
static const struct sense senses[] = {
    {{"is_foe", "whether he is of another team", AS_FLAG, {{TAKES_AGENT("player")}}, 2}, is_foe, NULL},
    {{"is_friend", "whether he is a team-mate", AS_FLAG, {{TAKES_AGENT("player")}}, 2}, is_friend, NULL},
    {{"distance", "along the floor, as I see the two", AS_DISTANCE("units", NULL),
      {{TAKES_ANYONE("a")}, {TAKES_ANYONE("b")}}, 0}, distance, NULL},
    {{"nearest_foe", "the standing opponent nearest to me, or nobody", AS_AGENT, .cost = 0},
     my_nearest_foe, NULL},
    {{"nearest_foe", "the same, for a place", AS_AGENT, {{TAKES_PLACE("place")}}, 40}, nearest_foe, NULL},
    {{"attacker", "who is winding up to punch me, or nobody", AS_AGENT, .cost = 0}, attacker, NULL},
    {{"carrier", "who has the ball, or whom a pass is flying to; else nobody", AS_AGENT, .cost = 0},
     carrier, NULL},
    {{"landing", "where the ball's flight ends", AS_PLACE, .cost = 0}, NULL, landing},
    {{"ahead", "where a player or the ball will be, going on as seen; 0 makes up for seeing late",
      AS_PLACE, {{TAKES_TARGET("agent")}, {TAKES_WHOLE("ticks", 0, 300)}}, 0}, NULL, ahead},
    {{"sees", "always yes: nothing on a court hides anything", AS_FLAG,
      {{TAKES_PLACE("a")}, {TAKES_PLACE("b")}}, 1}, sees, NULL},
    {{"room", "how far a place is from the nearest standing opponent, where he must be by now",
      AS_DISTANCE("units of room", "no foe is standing"), {{TAKES_PLACE("place")}}, 40}, room, NULL},
    {{"mates_nearer", "how many team-mates, standing and without the ball, are nearer to a place than me",
      AS_WHOLE("nearer than me"), {{TAKES_PLACE("place")}}, 40}, mates_nearer, NULL},
    {{"odds_from", "of my team's shot from a place, from 0 to 1", AS_NUMBER(NULL),
      {{TAKES_PLACE("place")}}, 60}, odds_from, NULL},
    {{"odds_from", "the same, if the nearest opponent were that far off", AS_NUMBER(NULL),
      {{TAKES_PLACE("place")}, {TAKES_NUMBER("room", 0, 9999)}}, 20}, odds_with_room, NULL},
    {{"peak_odds", "of my team's timed shot from a place, let go at its peak", AS_NUMBER(NULL),
      {{TAKES_PLACE("place")}}, 60}, timed_odds, NULL},
    {{"worth_from", "what my team's basket from a place counts", AS_WHOLE("points"),
      {{TAKES_PLACE("place")}}, 20}, worth_from, NULL},
    {{"own_hoop", "the hoop that the other side attacks", AS_PLACE, .cost = 0}, NULL, own_hoop},
    {{"hoop_for", "the hoop at which a player would shoot from a place", AS_PLACE,
      {{TAKES_PLACE("place")}, {TAKES_AGENT("player"), .fallback = "me"}}, 0}, NULL, hoop_for},
    {{"in_front_of", "a place on the floor: out toward the centre line, and down the screen", AS_PLACE,
      {{TAKES_PLACE("place")}, {TAKES_NUMBER("out", -4000, 4000)},
       {TAKES_NUMBER("down", -4000, 4000), .fallback = "0"}}, 0}, NULL, in_front_of},
    {{"inside", "the nearest place inside the fence", AS_PLACE, {{TAKES_PLACE("place")}}, 2}, NULL, inside},
    {{"centre", "the place of the jump ball", AS_PLACE, .cost = 1}, NULL, centre},
    {{"lead", "my team's score, less the best of the others", AS_WHOLE("points"), .cost = 0}, lead, NULL},
    {{"wait_left", "until I can act: play has stopped, or I am down or in a punch", AS_WHOLE("ticks"),
      .cost = 0}, wait_left, NULL},
    {{"hold_left", "until I have held the ball as long as my side's hold knob asks", AS_WHOLE("ticks"),
      .cost = 0}, hold_left, NULL},
    {{"gait", "what `go` to a place would come to: he waits if he is there; for a deed's words",
      AS_WORD(gaits), {{TAKES_PLACE("place")}}, 2}, gait, NULL},
    {{"kind", "what sort of play it is", AS_WORD(play_kinds), {{TAKES_CANDIDATE("play", "play")}}, 1},
     play_kind, NULL},
    {{"receiver", "whom a pass is for; nobody for another play", AS_AGENT,
      {{TAKES_CANDIDATE("play", "play")}}, 1}, play_receiver, NULL},
    {.is.name = NULL},
};
/* clang-format on */

static const struct signal signals[] = {
    [S_INTERRUPTED] = {"interrupted",
                       "his waits have changed: any signal below, a throw, a swing or a sidestep"},
    [S_GOT_BALL] = {"got_ball", "the ball has come into his hands"},
    [S_FLOORED] = {"floored", "a punch has knocked him down"},
    [S_WHISTLE] = {"whistle", "a basket or the shot clock has stopped play"},
    [S_GATHERED] = {"gathered", "he has gone up for a timed shot"},
    {0},
};

const struct vocabulary court_vocabulary = {.senses = senses,
                                            .actions = court_actions,
                                            .sources = court_sources,
                                            .signals = signals,
                                            .locate = court_locate,
                                            .extent = EXTENT,
                                            .words_for = court_words_for};
