#include "games/court/think.h"

static const char *name_of(const struct think *t, int32_t target)
{
    return target == BALL ? "the ball" : target == HOOP ? "the hoop" : think_name(t, target);
}

static struct line move_words(const struct think *t, struct cell way, int32_t target)
{
    static const char *const ways[3][3] = {{"run north-west", "run north", "run north-east"},
                                           {"run west", "stand", "run east"},
                                           {"run south-west", "run south", "run south-east"}};
    struct line words = line_of("%s", ways[way.y + 1][way.x + 1]);
    if (target != NOBODY)
        line_add(&words, ", for %s", name_of(t, target));
    return words;
}

static void move_toward(struct think *t)
{
    const struct aim aim = court_aim(t, (enum whom)t->param);
    const struct cell way =
        aim.found ? court_way(think_match(t), t->agent, aim.at) : (struct cell){0, 0};
    const int32_t target = aim.found ? aim.target : NOBODY;
    think_order(t,
                (struct order){.verb = V_MOVE, .target = (int16_t)target, .args = {way.x, way.y}});
    if (aim.found)
        think_mark(t, MARK_ARROW, vec3_of(court_here(t)), vec3_of(aim.at));
    THINK_SAY(t, "%s", move_words(t, way, target).text);
}

static void dribble(struct think *t)
{
    think_order(t, (struct order){.verb = V_CHASE, .target = HOOP});
    think_mark(t, MARK_ARROW, vec3_of(court_here(t)), vec3_of(court_aim(t, WHOM_HOOP).at));
}

static void shoot(struct think *t)
{
    think_order(t, (struct order){.verb = V_SHOOT});
    if (!think_watched(t))
        return;
    const struct shot shot = court_shot(think_match(t), court_my_team(t), court_here(t));
    think_mark(t, MARK_ARROW, vec3_of(court_here(t)), vec3_of(shot.hoop));
    THINK_SAY(t, "shoot for %d at %d%%, from %d units", shot.worth, fix_percent(shot.odds),
              fix_round(shot.distance));
}

static void punch(struct think *t)
{
    const struct aim aim = court_aim(t, (enum whom)t->param);
    const int32_t target = aim.found ? aim.target : NOBODY;
    think_order(t, (struct order){.verb = V_PUNCH, .target = (int16_t)target});
    think_ring(t, vec3_of(court_here(t)), t->knobs[K_PUNCH_RANGE]);
    THINK_SAY(t, "punch %s, %d%% to land", name_of(t, target),
              fix_percent(court_trait(t->knobs, court_my_team(t), T_PUNCH)));
}

static void pass(struct think *t)
{
    const int32_t mate = int_max(NOBODY, t->picked[SLOT_PLAY] - PLAY_PASS);
    think_order(t, (struct order){.verb = V_PASS, .target = (int16_t)mate});
    if (mate != NOBODY)
        think_mark(t, MARK_ARROW, vec3_of(court_here(t)),
                   vec3_of(court_seen_at(think_match(t), t->agent, mate)));
    THINK_SAY(t, "pass to %s", name_of(t, mate));
}

const struct action court_actions[] = {
    {"move_toward", move_toward},
    {"dribble", dribble},
    {"shoot", shoot},
    {"punch", punch},
    {"pass", pass},
    {0},
};
