/* The candidates of picks. */
#include <stdio.h>
#include <string.h>

#include "games/space/mind/mind.h"

enum { USUAL_SHORTLIST = 8, RING_POINTS = 12, STEP_SHOWN = 120, WIDE_SEARCH = 4000 };

const struct shortlist *space_foes_near(const struct think *t, struct vec3 centre, fix radius,
                                        int32_t most)
{
    struct scratch *scratch = t->scratch;
    const struct search search = {t->agent, space_is_enemy, centre, radius,
                                  int_max(most, USUAL_SHORTLIST)};
    if (!THINK_IS_CACHED(t, &scratch->foes_key, centre.x, centre.y, centre.z, radius, search.most))
        space_nearest(t->match, &search, &scratch->foes);
    return &scratch->foes;
}

static void offer(const struct think *t, const struct shortlist *list, int32_t most)
{
    for (int32_t i = 0; i < int_min(list->count, most); i++)
        think_offer(t, list->ids[i]);
}

/* `limits` are a radius and a count. */
static void find(const struct think *t, space_wanted *wanted, struct vec3 centre,
                 const union value *limits, struct shortlist *list)
{
    const struct search search = {t->agent, wanted, centre, limits[0].number,
                                  value_index(limits[1])};
    space_nearest_few(t->match, &search, list);
}

static void list_foes_near(const struct think *t, const union value *args)
{
    const int32_t most = value_index(args[2]);
    struct shortlist list;
    if (args[1].number <= FIX(WIDE_SEARCH)) {
        offer(t, space_foes_near(t, args[0].place, args[1].number, most), most);
        return;
    }
    find(t, space_is_enemy, args[0].place, args + 1, &list);
    offer(t, &list, most);
}

static bool is_friend(const struct match *match, int32_t agent, int32_t other)
{
    return other != agent && !space_is_enemy(match, agent, other);
}

static void list_friends_near(const struct think *t, const union value *args)
{
    struct shortlist list;
    find(t, is_friend, args[0].place, args + 1, &list);
    offer(t, &list, SHIP_LIMIT);
}

static bool has_room(const struct match *match, int32_t agent, int32_t other)
{
    return !space_join_refusal(match, agent, other, false) ||
           !space_join_refusal(match, agent, other, true);
}

static void list_masters(const struct think *t, const union value *args)
{
    struct shortlist list;
    find(t, has_room, self(t)->at, args, &list);
    offer(t, &list, SHIP_LIMIT);
}

static void list_berths(const struct think *t, const union value *args)
{
    struct shortlist list;
    find(t, has_room, self(t)->at, args, &list);
    for (int32_t i = 0; i < 2 * list.count; i++)
        think_offer(t, 2 * list.ids[i / 2] + i % 2);
}

static bool describe_berth(const struct think *t, union value candidate, struct word *name,
                           struct vec3 *at)
{
    const int32_t berth = value_index(candidate);
    snprintf(name->text, sizeof name->text, "%.23s/%s", think_name(t, berth / 2),
             berth % 2 ? "section" : "wing");
    const struct ship *leader = ship_of(t->match, berth / 2);
    const fix aside = berth % 2 ? t->knobs[K_SPACING] : -t->knobs[K_SPACING];
    *at = vec3_add(leader->at, vec3_scale(space_right_of(leader->nose), aside));
    return true;
}

static void list_actionpoints(const struct think *t, const union value *args)
{
    (void)args;
    for (int32_t index = self(t)->progress.next; index < actionpoint_count(t); index++)
        think_offer(t, index);
}

static bool describe_actionpoint(const struct think *t, union value candidate, struct word *name,
                                 struct vec3 *at)
{
    const struct point *point = actionpoint_given(t, candidate);
    snprintf(name->text, sizeof name->text, "%d-%s", value_index(candidate) + 1,
             space_task_names[point->task]);
    *at = space_point_at(t->match, point);
    return point->task == TASK_FLY || point->ship >= 0;
}

static void list_sidesteps(const struct think *t, const union value *args)
{
    (void)args;
    for (int32_t step = 0; step < STEP_COUNT; step++)
        think_offer(t, step);
}

struct vec3 space_step_place(const struct ship *ship, enum side_step step)
{
    return vec3_add(ship->at, vec3_times(space_step_way(ship, step), STEP_SHOWN));
}

static bool describe_sidestep(const struct think *t, union value candidate, struct word *name,
                              struct vec3 *at)
{
    const enum side_step step = (enum side_step)value_index(candidate);
    *name = word_of(space_step_names[step]);
    *at = space_step_place(self(t), step);
    return step <= STEP_RIGHT;
}

static void list_around(const struct think *t, const union value *args)
{
    for (int32_t i = 0; i < RING_POINTS; i++) {
        const struct vec2 way =
            vec2_polar(angle_from_degrees(fix_of(i * 360 / RING_POINTS)), args[1].number);
        think_offer_place(t,
                          space_confine(vec3_add(args[0].place, (struct vec3){way.x, 0, way.y})));
    }
}

static void list_shelters(const struct think *t, const union value *args)
{
    const struct level *level = t->setup;
    for (const struct circle *rock = level->rocks; rock < level->rocks + level->rock_count;
         rock++) {
        const struct vec3 away = {rock->at.x - args[0].place.x, 0, rock->at.z - args[0].place.z};
        const fix depth = rock->radius + 2 * own_design(t)->radius;
        const struct vec3 foot = {rock->at.x, self(t)->at.y, rock->at.z};
        think_offer_place(t, space_confine(vec3_add(foot, vec3_resize(away, depth))));
    }
}

static struct line job_words(const struct point *point)
{
    if (!point || point->task == TASK_NONE)
        return line_of("do nothing");
    if (point->task == TASK_FLY)
        return line_of("fly to a set place");
    if (point->task == TASK_FIGHTALL)
        return line_of("fight every enemy");
    return line_of("%s %s", point->task == TASK_ATTACK ? "attack" : "protect",
                   point->ship >= 0 ? think_mention(point->ship).text : "a missing ship");
}

struct line space_words_for(const struct think *t, const struct form *form, union value value)
{
    const int32_t index = value_index(value);
    if (form->kind != VALUE_CANDIDATE)
        return (struct line){""};
    if (strcmp(form->unit, BERTH) == 0)
        return line_of("%s %s", index % 2 ? "second to" : "beside", think_mention(index / 2).text);
    return job_words(actionpoint_given(t, value));
}

/* clang-format off */
#define RADIUS {TAKES_NUMBER("radius", 0, 4 * SPACE_EDGE)}
#define MOST {TAKES_WHOLE("most", 1, SHIP_LIMIT), .fallback = "1024"}

const struct source space_sources[] = {
    {{"foes_near", "the enemies within a radius of a place, nearest first", AS_AGENT,
      {{TAKES_PLACE("place")}, RADIUS, MOST}, 1000}, list_foes_near, NULL},
    {{"friends_near", "the same for the other ships of its team", AS_AGENT,
      {{TAKES_PLACE("place")}, RADIUS, MOST}, 1000}, list_friends_near, NULL},
    {{"masters", "the ships that have room for it behind them, nearest first", AS_AGENT,
      {RADIUS, MOST}, 1000}, list_masters, NULL},
    {{"berths", "the wingman's and the section leader's place behind each of those",
      AS_CANDIDATE(BERTH), {RADIUS, MOST}, 1000}, list_berths, describe_berth},
    {{"actionpoints", "its actionpoints that are yet to begin", AS_CANDIDATE(ACTIONPOINT), .cost = 0},
     list_actionpoints, describe_actionpoint},
    {{"sidesteps", "the ways in which it can dodge", AS_WORD(space_step_names), .cost = 0},
     list_sidesteps, describe_sidestep},
    {{"around", "twelve places on a level circle", AS_PLACE,
      {{TAKES_PLACE("place")}, {TAKES_NUMBER("radius", 0, COORDINATE_LIMIT)}}, 100}, list_around, NULL},
    {{"shelters", "the place behind each rock, as seen from a ship or a place", AS_PLACE,
      {{TAKES_PLACE("from")}}, 1000}, list_shelters, NULL},
    {.is.name = NULL},
};
/* clang-format on */
