/* The world, as JSON, queries and brains read it. */
#include "games/court/mind/mind.h"

static const char *const ball_states[] = {"loose", "held", "shot", "passed", "dead", NULL};

static const struct world *world_of(const struct match *match)
{
    return match->world;
}

static bool is_off_balance(const struct match *match, int32_t observer, int32_t agent)
{
    return court_seen_stance(match, observer, agent) == STANCE_BUSY &&
           court_seen_doing(match, observer, agent).victim == NOBODY;
}

FIELD_READER(read_down, fix_flag(court_is_down(match, agent)))
PERCEIVER(see_down, fix_flag(court_seen_stance(match, observer, agent) == STANCE_DOWN))
FIELD_READER(read_safe, fix_flag(match_tick(match) < court_player(match, agent)->safe_until))
FIELD_READER(read_points, fix_of(court_player(match, agent)->points))
FIELD_READER(read_odds,
             court_shot(match, court_team(match, agent), court_player(match, agent)->at).odds)
FIELD_READER(read_calling, fix_flag(match_tick(match) < court_player(match, agent)->call_until))
FIELD_READER(read_stamina, FIX_ONE - court_player(match, agent)->fatigue)
FIELD_READER(read_winded, fix_flag(court_player(match, agent)->winded))
PERCEIVER(see_winded, fix_flag(court_seen_doing(match, observer, agent).winded))
FIELD_READER(read_streak, fix_of(court_player(match, agent)->streak))
FIELD_READER(read_hot, fix_flag(court_is_hot(match, agent)))
FIELD_READER(read_victim, fix_of(court_seen_doing(match, agent, agent).victim))
PERCEIVER(see_victim, fix_of(court_seen_doing(match, observer, agent).victim))
FIELD_READER(read_off_balance, fix_flag(is_off_balance(match, agent, agent)))
PERCEIVER(see_off_balance, fix_flag(is_off_balance(match, observer, agent)))
FIELD_READER(read_gathering, fix_flag(court_player(match, agent)->peak_at > 0))
PERCEIVER(see_gathering, fix_flag(court_seen_doing(match, observer, agent).gathering))
FIELD_READER(read_ball_x, world_of(match)->ball.at.x)
PERCEIVER(see_ball_x, court_seen_at(match, observer, BALL).x)
FIELD_READER(read_ball_y, world_of(match)->ball.at.y)
PERCEIVER(see_ball_y, court_seen_at(match, observer, BALL).y)
FIELD_READER(read_ball_z, world_of(match)->ball.at.z)
PERCEIVER(see_ball_z, court_seen_ball(match, observer).height)
FIELD_READER(read_ball_owner, fix_of(world_of(match)->ball.owner))
PERCEIVER(see_ball_owner, fix_of(court_seen_holder(match, observer)))
FIELD_READER(read_ball_state, fix_of(world_of(match)->ball.state))
PERCEIVER(see_ball_state, fix_of(court_seen_ball(match, observer).state))
FIELD_READER(read_game_clock, fix_of(court_game_clock(match)) / TICKS_PER_SECOND)
FIELD_READER(read_shot_clock, fix_of(court_shot_clock(match)) / TICKS_PER_SECOND)

static fix read_peak_in(const struct match *match, int32_t agent)
{
    const int32_t peak = court_player(match, agent)->peak_at;
    return fix_of(peak ? peak - match_tick(match) : 0);
}

static fix see_peak_in(const struct match *match, int32_t observer, int32_t agent)
{
    return court_seen_doing(match, observer, agent).gathering ? read_peak_in(match, agent) : 0;
}

static fix see_safe(const struct match *match, int32_t observer, int32_t agent)
{
    const enum stance stance = court_seen_stance(match, observer, agent);
    return fix_flag(stance == STANCE_SAFE || stance == STANCE_DOWN);
}

static fix see_odds(const struct match *match, int32_t observer, int32_t agent)
{
    const struct vec2 at = court_seen_at(match, observer, agent);
    int64_t least = VALUE_FAR * VALUE_FAR;
    for (int32_t other = 0; other < match->agent_count; other++)
        if (court_team(match, other) != court_team(match, agent) &&
            court_seen_stance(match, observer, other) != STANCE_DOWN)
            least = fix_min(least, court_gap_squared(at, court_seen_at(match, observer, other)));
    const int32_t team = court_team(match, agent);
    return court_odds(match, team, court_range(match->data, team, at), int_sqrt((uint64_t)least));
}

const struct field court_agent_fields[] = {
    {"down", read_down, AS_FLAG, "whether he is on the floor", see_down},
    {"safe", read_safe, AS_FLAG, "whether he is down or just up, so that no punch can land",
     see_safe},
    {"points", read_points, AS_WHOLE(""), "what he has scored", NULL},
    {"odds", read_odds, AS_NUMBER(""), "of his shot from where he stands, from 0 to 1", see_odds},
    {"calling", read_calling, AS_FLAG, "whether he has just called for the ball", NULL},
    {"stamina", read_stamina, AS_NUMBER(""),
     "from 1 down to 0, where he is winded; never seen late", NULL},
    {"winded", read_winded, AS_FLAG, "whether he is slow, and cannot punch, sidestep or gather",
     see_winded},
    {"streak", read_streak, AS_WHOLE("baskets"), "since he last missed or was robbed", NULL},
    {"hot", read_hot, AS_FLAG,
     "whether he is on fire: a basket counts one more, and nothing tires him", NULL},
    {"victim", read_victim, AS_AGENT, "whom he is winding up to punch, or nobody", see_victim},
    {"off_balance", read_off_balance, AS_FLAG, "whether he has yet to recover from a swing",
     see_off_balance},
    {"gathering", read_gathering, AS_FLAG, "whether he is going up for a timed shot",
     see_gathering},
    {"peak_in", read_peak_in, AS_WHOLE("ticks"),
     "until his gathered shot is at its best; negative after", see_peak_in},
    {0},
};

const struct field court_world_fields[] = {
    {"ball.x", read_ball_x, AS_NUMBER("units"), "from the left fence", see_ball_x},
    {"ball.y", read_ball_y, AS_NUMBER("units"), "from the top fence", see_ball_y},
    {"ball.z", read_ball_z, AS_NUMBER("units"), "its height; above 40 nobody can take it",
     see_ball_z},
    {"ball.owner", read_ball_owner, AS_AGENT, "who holds it, or nobody", see_ball_owner},
    {"ball.state", read_ball_state, AS_WORD(ball_states), "what it is doing", see_ball_state},
    {"game_clock", read_game_clock, AS_NUMBER("s"), "until the buzzer", NULL},
    {"shot_clock", read_shot_clock, AS_NUMBER("s"), "until the attackers lose the ball", NULL},
    {0},
};
