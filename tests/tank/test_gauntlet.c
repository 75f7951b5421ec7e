/* The slope of a run, its relics, and the flaw of each elite. */
#include "match/library.h"
#include "support/skill.h"
#include "tank/scenes.h"

static int32_t wins(int32_t depth, const char *settings, int32_t seeds)
{
    return skill_limited_wins(
        &tank_game, "random",
        line_of("%s depth=%d %s", tank_game.run.settings, depth, settings).text, seeds);
}

TEST(the_first_depth_is_gentle_and_the_last_is_not)
{
    const int32_t first = wins(1, "", 60);
    assert_true(first >= 57);
    assert_in_range(wins(12, "", 60), 42, first - 1);
}

TEST(every_relic_changes_a_match)
{
    const struct line plain = line_of("%s depth=12 afterglow_ms=1000", tank_game.run.settings);
    for (const struct relic *relic = tank_game.run.relics; relic->name; relic++) {
        struct line settings = line_of("%s", relic->settings);
        /* The first of its settings is its rule, which starts from 0. */
        settings.text[strcspn(settings.text, " ")] = '\0';
        char *plus = strchr(settings.text, '+');
        if (plus)
            memmove(plus, plus + 1, strlen(plus));
        int32_t changed = 0;
        for (uint32_t seed = 1; seed <= 40; seed++)
            changed += trial_play(&tank_game, "random", plain.text, seed).hash !=
                       trial_play(&tank_game, "random",
                                  line_of("%s %s", plain.text, settings.text).text, seed)
                           .hash;
        if (changed == 0)
            test_fail("%s changed nothing", relic->name);
        assert_true(strlen(relic->help) <= 110);
    }
}

/* What someone who has read an elite's chart would add to `steady`, and before which text. */
static const struct {
    const char *elite;
    struct {
        const char *before, *added;
    } edits[3];
} lessons[] = {
    {"sapper",
     {{"    need reached: cost", "    need quarry != pickup\n"},
      {"      need safe: not risks_hq(post", "      need range(post, hq) <= 11\n"},
      {"quarry) \"head straight", "beside(hq, up, 4) if yes else "}}},
    {"stalker",
     {{"  call follow_the_route",
       "  ask any(range(f, here) < 12 for f in targets) and intruder == nobody\n"
       "    ask not any(range(f, hq) < 9 and range(f, here) > 4 for f in targets)\n"
       "      call halt(watch)\n"}}},
    {"lancer",
     {{"      need safe: not risks_hq(post", "      need post.y == spot(there).y\n"},
      {"(foe.ahead_by(place) > 0",
       "(abs(foe.x - place.x) < 2 and cover(foe, place) == 0) if yes else "}}},
    {"warlord", {{"    score habit:", "    score leader: 100 * (quarry.kind == \"Warlord\")\n"}}},
};

static void teach_steady(int32_t lesson)
{
    const char *rest = library_find(&tank_game, "steady", NULL)->text;
    struct buffer text = {0};
    for (; *rest; buffer_char(&text, *rest++))
        for (int32_t i = 0; i < 3 && lessons[lesson].edits[i].before; i++) {
            const char *before = lessons[lesson].edits[i].before;
            if (strncmp(rest, before, strlen(before)) == 0)
                buffer_put(&text, lessons[lesson].edits[i].added);
        }
    trial_brain(&tank_game, line_of("foil%d", lesson).text, buffer_text(&text));
    buffer_free(&text);
}

TEST(using_an_elites_flaw_wins_clearly_more_often)
{
    enum { SEEDS = 150 };
    assert_int_equal(TABLE_COUNT(tank_game.run.elites), COUNT(lessons));
    for (int32_t i = 0; i < COUNT(lessons); i++) {
        const struct elite *elite = &tank_game.run.elites[i];
        assert_string_equal(elite->name, lessons[i].elite);
        teach_steady(i);
        const int32_t ignoring = wins(12, elite->settings, SEEDS);
        const int32_t using = wins(12, line_of("%s ally=foil%d", elite->settings, i).text, SEEDS);
        print_message("%s: %d wins of %d, and %d by its flaw\n", elite->name, ignoring, SEEDS,
                      using);
        assert_true(using >= ignoring + SEEDS / 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_depth_is_gentle_and_the_last_is_not),
        cmocka_unit_test(every_relic_changes_a_match),
        cmocka_unit_test(using_an_elites_flaw_wins_clearly_more_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
