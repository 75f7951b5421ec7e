/* What outside programs are told besides the players and the ball. */
#include "games/court/mind/mind.h"

/* A team sees its items through the eyes of its first player. */
static int32_t first_mate(const struct match *match, int32_t observer)
{
    int32_t first = 0;
    while (court_team(match, first) != court_team(match, observer))
        first++;
    return first;
}

static struct vec2 hoop(const struct match *match, int32_t observer)
{
    const struct vec2 ball = court_seen_at(match, first_mate(match, observer), BALL);
    return court_hoop(match->data, court_team(match, observer), ball)->at;
}

static struct vec2 landing(const struct match *match, int32_t observer)
{
    return court_seen_ball(match, first_mate(match, observer)).bound_for;
}

/* With no observer, they are as the first player of the match sees them. */
FIELD_READER(read_hoop_x, hoop(match, 0).x)
FIELD_READER(read_hoop_y, hoop(match, 0).y)
FIELD_READER(read_landing_x, landing(match, 0).x)
FIELD_READER(read_landing_y, landing(match, 0).y)
PERCEIVER(see_hoop_x, hoop(match, observer).x)
PERCEIVER(see_hoop_y, hoop(match, observer).y)
PERCEIVER(see_landing_x, landing(match, observer).x)
PERCEIVER(see_landing_y, landing(match, observer).y)

static const struct field hoop_fields[] = {
    {"x", read_hoop_x, AS_NUMBER("units"), "of the team's hoop nearest to the ball", see_hoop_x},
    {"y", read_hoop_y, AS_NUMBER("units"), "from the top fence", see_hoop_y},
    {0},
};

static const struct field landing_fields[] = {
    {"x", read_landing_x, AS_NUMBER("units"), "where the ball's flight ends", see_landing_x},
    {"y", read_landing_y, AS_NUMBER("units"), "from the top fence", see_landing_y},
    {0},
};

const struct item_list court_items[] = {
    {"hoop", .is_single = true, .fields = hoop_fields},
    {"landing", .is_single = true, .fields = landing_fields},
    {0},
};
