/* The walker on a small shopping trip, which uses every kind of node. */
#include "brain/walker.h"
#include "support/test.h"

static const int32_t prices[] = {9, 3, 5, 30};
static const char *const fruit[] = {"apple", "plum", "pear", "mango"};
static const char *const knob_names[] = {"purse", "luck", "rich_purse", NULL};

static fix price(const struct think *t)
{
    return fix_of(prices[t->candidate]);
}

static fix shelf(const struct think *t)
{
    return fix_of(t->candidate);
}

static int32_t count_fruit(const struct think *t)
{
    (void)t;
    return COUNT(prices);
}

static int32_t fruit_at(const struct think *t, int32_t index)
{
    (void)t;
    return index;
}

static bool name_fruit(const struct think *t, int32_t candidate, struct word *name, struct vec3 *at)
{
    (void)t, (void)at;
    snprintf(name->text, sizeof name->text, "%s", fruit[candidate]);
    return false;
}

static void buy(struct think *t)
{
    *(int32_t *)think_mind(t) = t->picked[0];
    THINK_SAY(t, "buy a %s", fruit[t->picked[0]]);
}

static const struct sense senses[] = {
    {"price", price, AS_WHOLE("")}, {"shelf", shelf, AS_WHOLE("")}, {0}};
static const struct action actions[] = {{"buy", buy}, {0}};
static const struct source sources[] = {{"fruit", count_fruit, fruit_at, name_fruit}, {0}};
static const struct filter filters[] = {{"dear", "too dear", "price", OP_LE, "purse"}, {0}};
static const struct term terms[] = {{"cost", "price", "-1"}, {"height", "shelf", "0.5"}, {0}};
static const struct bag_exit doors[] = {
    {"front", "3", "best"}, {"locked", "0", END}, {"back", "1", "best"}, {0}};
static const struct node trip[] = {
    ASK("money", "any money?", "purse", OP_GT, "0", "open", END),
    ROLL("open", "shop open?", "luck", "door", END),
    BAG("door", "which door?", doors),
    PICK("best", "which fruit?", "fruit", 0, filters, terms, "buy", END),
    DO("buy", "buy it", "buy", END),
    {0},
};
static const struct chart charts[] = {
    {"trip", NULL, "", trip, false}, {"trip", "rich", "", trip, false}, {0}};

static struct arena arena;
static struct program program;
static struct decision_log log;
static int32_t bought;

static const struct step *walk(int32_t chart, fix purse, fix luck, int32_t tick,
                               struct force *force)
{
    const fix knobs[] = {purse, luck, FIX(100)};
    struct think t = {.knobs = knobs, .tick = tick, .own_mind = &bought, .log = &log};
    t.forces = force;
    t.force_count = force != NULL;
    bought = -1;
    decision_log_clear(&log);
    walker_run(&program.charts[chart], &t);
    return log.steps.items;
}

TEST(a_pick_keeps_every_candidate_with_its_terms_or_its_failure)
{
    const struct step *steps = walk(0, FIX(10), FIX_ONE, 0, NULL);
    assert_int_equal(log.steps.count, 5);
    assert_string_equal(step_result(&log, &steps[3]), "plum");
    assert_string_equal(step_result(&log, &steps[4]), "buy a plum");
    const struct candidate *all = log.candidates.items;
    assert_int_equal(all[2].terms[0], FIX(-5));
    assert_int_equal(all[2].score, FIX(-4));
    assert_int_equal(all[3].failed, 0);
    assert_int_equal(all[3].value, FIX(30));
    assert_int_equal(all[3].limit, FIX(10));
}

TEST(a_pick_with_nothing_left_takes_its_other_way)
{
    assert_int_equal(walk(0, FIX(2), FIX_ONE, 0, NULL)[3].way, 1);
    assert_int_equal(bought, -1);
}

TEST(a_variant_prefers_its_own_knob)
{
    assert_int_equal(walk(1, 0, FIX_ONE, 0, NULL)[0].value, FIX(100));
}

TEST(rolls_and_bags_keep_their_odds)
{
    int32_t ways[3] = {0};
    for (int32_t tick = 0; tick < 20000; tick++) {
        const struct step *steps = walk(0, FIX(10), FIX(0.6), tick, NULL);
        assert_int_equal(steps[1].way == 0, steps[1].value < steps[1].limit);
        if (steps[1].way == 0)
            ways[steps[2].way]++;
    }
    assert_in_range(ways[0], 8750, 9250);
    assert_int_equal(ways[1], 0);
    assert_in_range(ways[2], 2800, 3200);
}

TEST(a_force_overrules_the_result_and_keeps_what_was_measured)
{
    struct force force = {0, {"open"}, {"yes"}, false};
    const struct step *steps = walk(0, FIX(10), 0, 0, &force);
    assert_true(force.used && steps[1].forced && steps[1].way == 0 && steps[1].limit == 0);
    force = (struct force){0, {"door"}, {"1"}, false};
    assert_int_equal(walk(0, FIX(10), FIX_ONE, 0, &force)[2].way, 1);
    force = (struct force){0, {"best"}, {"apple"}, false};
    walk(0, FIX(10), FIX_ONE, 0, &force);
    assert_int_equal(bought, 0);
    force = (struct force){0, {"best"}, {"mango"}, false};
    walk(0, FIX(10), FIX_ONE, 0, &force);
    assert_true(!force.used && bought == 1);
}

TEST(a_wrong_chart_is_refused_by_name)
{
    static const struct node loop[] = {ROLL("again", "?", "luck", "again", END), {0}};
    static const struct node typo[] = {ASK("cheap", "?", "prize", OP_LT, "1", END, END), {0}};
    struct chart wrong[] = {{"bad", NULL, "", loop, false}, {0}};
    const struct vocabulary vocabulary = {senses, actions, sources, wrong};
    struct program linked;
    struct error error;
    assert_false(program_link(&linked, &vocabulary, knob_names, &arena, &error));
    assert_contains(error.text, "node again: 'again' must come later");
    wrong[0].nodes = typo;
    assert_false(program_link(&linked, &vocabulary, knob_names, &arena, &error));
    assert_contains(error.text, "did you mean 'price'?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pick_keeps_every_candidate_with_its_terms_or_its_failure),
        cmocka_unit_test(a_pick_with_nothing_left_takes_its_other_way),
        cmocka_unit_test(a_variant_prefers_its_own_knob),
        cmocka_unit_test(rolls_and_bags_keep_their_odds),
        cmocka_unit_test(a_force_overrules_the_result_and_keeps_what_was_measured),
        cmocka_unit_test(a_wrong_chart_is_refused_by_name),
    };
    struct error error;
    require(program_link(&program, &(struct vocabulary){senses, actions, sources, charts},
                         knob_names, &arena, &error));
    return cmocka_run_group_tests(tests, NULL, NULL);
}
