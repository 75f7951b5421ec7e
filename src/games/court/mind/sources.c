/* What a pick can choose among, and where on the floor each candidate lies. */
#include "games/court/mind/mind.h"

/* Each spot is measured from a hoop: toward the middle of the court, and down the screen. */
static const struct {
    struct word name;
    const char *words;
    int32_t out, down;
} spots[SPOT_COUNT] = {
    {{"rim"}, "the spot under the hoop", 15, 0},
    {{"upper-post"}, "the spot above the hoop", 30, -65},
    {{"lower-post"}, "the spot below the hoop", 30, 65},
    {{"upper-wing"}, "the upper part of the arc", 125, -110},
    {{"lower-wing"}, "the lower part of the arc", 125, 110},
    {{"top"}, "the middle of the arc", 168, 0},
};

static void list_plays(const struct think *t, const union value *args)
{
    (void)args;
    think_offer(t, PLAY_SHOT);
    think_offer(t, PLAY_DRIVE);
    for (int32_t mate = 0; mate < t->match->agent_count; mate++)
        if (mate != t->agent && court_team(t->match, mate) == court_my_team(t))
            think_offer(t, PLAY_PASS + mate);
}

static bool describe_play(const struct think *t, union value candidate, struct word *name,
                          struct vec3 *at)
{
    const int32_t play = value_index(candidate), mate = play - PLAY_PASS;
    if (play >= PLAY_PASS) {
        *name = word_of(line_of("pass-%s", think_name(t, mate)).text);
        *at = vec3_of(court_guess_at(t->match, t->agent, mate, 0));
    } else {
        *name = word_of(play == PLAY_SHOT ? "shot" : "drive");
        *at = court_locate(t, play == PLAY_SHOT ? t->agent : HOOP);
    }
    return true;
}

static void list_lanes(const struct think *t, const union value *args)
{
    for (int32_t lane = 0; lane < COMPASS_POINTS; lane++)
        think_offer_place(
            t, vec3_of(vec2_add(court_here(t), court_stride(compass_step(lane), args[0].number))));
}

static bool describe_lane(const struct think *t, union value end, struct word *name,
                          struct vec3 *at)
{
    const struct vec2 way = vec2_sub(vec2_of(end.place), court_here(t));
    *name = word_of(compass_names[angle_sector(vec2_angle(way), COMPASS_POINTS)]);
    *at = end.place;
    return true;
}

/* Spots are numbered through the hoops. */
void *court_new_scratch(const struct match *match, struct arena *arena)
{
    const struct court *court = match->data;
    struct scratch *scratch = arena_new(arena, 1, sizeof *scratch);
    for (int32_t i = 0; i < court->hoop_count * SPOT_COUNT; i++)
        scratch->spots[i] = court_in_front_of(court, court->hoops[i / SPOT_COUNT].at,
                                              fix_of(spots[i % SPOT_COUNT].out),
                                              fix_of(spots[i % SPOT_COUNT].down));
    return scratch;
}

static void list_spots(const struct think *t, const union value *args)
{
    const struct court *court = t->setup;
    const struct hoop *hoop =
        court_hoop(court, court->teams[value_index(args[1])], vec2_of(args[0].place));
    for (int32_t spot = 0; spot < SPOT_COUNT; spot++)
        think_offer(t, (int32_t)(hoop - court->hoops) * SPOT_COUNT + spot);
}

static bool describe_spot(const struct think *t, union value candidate, struct word *name,
                          struct vec3 *at)
{
    const struct scratch *scratch = t->scratch;
    const uint32_t spot = (uint32_t)value_index(candidate);
    *name = spots[spot % SPOT_COUNT].name;
    *at = vec3_of(scratch->spots[spot]);
    return true;
}

static void list_around(const struct think *t, const union value *args)
{
    const struct vec2 middle = vec2_of(args[0].place);
    const fix radius = args[1].number, gap = FIX(CELL_HEIGHT), most = radius / gap * gap;
    for (fix y = -most; y <= most; y += gap)
        for (fix x = -most; x <= most; x += gap) {
            const struct vec2 at = {middle.x + x, middle.y + y}, kept = court_inside(t->setup, at);
            if (x * x + y * y <= radius * radius && at.x == kept.x && at.y == kept.y)
                think_offer_place(t, vec3_of(at));
        }
}

static struct line play_words(int32_t play)
{
    if (play >= PLAY_PASS)
        return line_of("a pass to %s", think_mention(play - PLAY_PASS).text);
    return line_of(play == PLAY_SHOT ? "a shot from here" : "a run at the hoop");
}

/* A place is told as the way to it, on the screen. */
static struct line way_words(const struct think *t, struct vec2 place)
{
    static const char *const ways[COMPASS_POINTS] = {
        "right", "down and right", "down", "down and left",
        "left",  "up and left",    "up",   "up and right"};
    const struct vec2 way = vec2_sub(place, court_here(t));
    if (!way.x && !way.y)
        return line_of("where he stands");
    return line_of("going %s", ways[angle_sector(vec2_angle(way), COMPASS_POINTS)]);
}

struct line court_words_for(const struct think *t, const struct form *form, union value value)
{
    if (form->kind == VALUE_PLACE)
        return way_words(t, vec2_of(value.place));
    if (form->kind != VALUE_CANDIDATE || value_index(value) < 0)
        return (struct line){""};
    if (strcmp(form->unit, "spot") == 0)
        return line_of("%s", spots[value_index(value) % SPOT_COUNT].words);
    return play_words(value_index(value));
}

/* clang-format off */
const struct source court_sources[] = {
    {{"plays", "a shot, a drive, and a pass to each team-mate", AS_CANDIDATE("play"), .cost = 0},
     list_plays, describe_play},
    {{"lanes", "the ends of a run in each of the eight directions, which may be off the court",
      AS_PLACE, {{TAKES_NUMBER("length", 1, 1000)}}, 0}, list_lanes, describe_lane},
    {{"spots", "the rim, posts, wings and top of the hoop that a player would attack from a place",
      AS_CANDIDATE("spot"), {{TAKES_PLACE("place"), .fallback = "ball"},
                             {TAKES_AGENT("player"), .fallback = "me"}}, 0}, list_spots, describe_spot},
    {{"around", "places on the floor, 20 units apart", AS_PLACE,
      {{TAKES_PLACE("place")}, {TAKES_NUMBER("radius", 0, 300)}}, 1000}, list_around, NULL},
    {.is.name = NULL},
};
/* clang-format on */
