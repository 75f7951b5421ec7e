/* The candidates of pro's picks, and where on the floor they lie. */
#include "games/court/think.h"

enum { LANE_LENGTH = 30 };

/* From the hoop: toward the middle of the court, and down the screen. */
static const struct {
    const char *name;
    int32_t out, down;
} spots[] = {
    {"rim", 15, 0},           {"upper-post", 30, -65},
    {"lower-post", 30, 65},   {"upper-wing", 125, -110},
    {"lower-wing", 125, 110}, {"top", 168, 0},
};

struct vec2 court_lane(const struct think *t, int32_t lane)
{
    return vec2_add(court_here(t), court_stride(compass_step(lane), FIX(LANE_LENGTH)));
}

struct vec2 court_spot(const struct think *t, int32_t spot)
{
    const struct vec2 ball = court_seen_at(think_match(t), t->agent, BALL);
    return court_in_front_of(t->setup, court_hoop(t->setup, court_my_team(t), ball),
                             spots[spot].out, spots[spot].down);
}

static bool named(struct word *name, struct vec3 *at, const char *prefix, const char *text,
                  struct vec2 place)
{
    *name = word_of(line_of("%s%s", prefix, text).text);
    *at = vec3_of(place);
    return true;
}

/* Agents are sorted by team, so a team is one run of them. */
static struct span my_side(const struct think *t)
{
    const struct court *court = t->setup;
    struct span side = {0, 0};
    for (int32_t i = 0; i < court->player_count; i++) {
        side.first += court->teams[i] < court_my_team(t);
        side.count += court->teams[i] == court_my_team(t);
    }
    return side;
}

static int32_t count_plays(const struct think *t)
{
    return PLAY_PASS + my_side(t).count - 1;
}

static int32_t play_at(const struct think *t, int32_t index)
{
    if (index < PLAY_PASS)
        return index;
    const int32_t mate = my_side(t).first + index - PLAY_PASS;
    return PLAY_PASS + mate + (mate >= t->agent);
}

static bool describe_play(const struct think *t, int32_t play, struct word *name, struct vec3 *at)
{
    const struct match *match = think_match(t);
    if (play == PLAY_SHOT)
        return named(name, at, "", "shot", court_here(t));
    if (play == PLAY_DRIVE)
        return named(name, at, "", "drive", court_aim(t, WHOM_HOOP).at);
    return named(name, at, "pass-", setup_name(match->setup, play - PLAY_PASS),
                 court_guess_at(match, t->agent, play - PLAY_PASS, 0));
}

static int32_t count_lanes(const struct think *t)
{
    (void)t;
    return COMPASS_POINTS;
}

static bool describe_lane(const struct think *t, int32_t lane, struct word *name, struct vec3 *at)
{
    return named(name, at, "", compass_names[lane], court_lane(t, lane));
}

static int32_t count_spots(const struct think *t)
{
    (void)t;
    return COUNT(spots);
}

static bool describe_spot(const struct think *t, int32_t spot, struct word *name, struct vec3 *at)
{
    return named(name, at, "", spots[spot].name, court_spot(t, spot));
}

static int32_t count_men(const struct think *t)
{
    return think_match(t)->agent_count - my_side(t).count;
}

static int32_t man_at(const struct think *t, int32_t index)
{
    const struct span side = my_side(t);
    return index < side.first ? index : index + side.count;
}

static bool describe_man(const struct think *t, int32_t man, struct word *name, struct vec3 *at)
{
    const struct match *match = think_match(t);
    return named(name, at, "", setup_name(match->setup, man), court_seen_at(match, t->agent, man));
}

const struct source court_sources[] = {
    {"plays", count_plays, play_at, describe_play},
    {"lanes", count_lanes, NULL, describe_lane},
    {"spots", count_spots, NULL, describe_spot},
    {"men", count_men, man_at, describe_man},
    {0},
};
