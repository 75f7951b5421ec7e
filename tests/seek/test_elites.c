/* Each elite's flaw, as a few lines added to the forager, wins clearly more often than ignoring it.
 */
#include "match/library.h"
#include "seek/yard.h"
#include "support/skill.h"

enum { SEEDS = 60 };

/* Adds a brain that runs the chart `trick` before each of the forager's decisions. */
static void add_trickster(const char *name, const char *trick)
{
    static const char chart[] = "chart forage\n";
    const char *text = library_find(&seek_game, "forager", NULL)->text;
    const char *rest = strstr(text, chart) + strlen(chart);
    struct buffer brain = {0};
    buffer_printf(&brain, "%.*s  call trick\n%s%s", (int)(rest - text), text, rest, trick);
    trial_brain(&seek_game, name, buffer_text(&brain));
    buffer_free(&brain);
}

/* In its own match of the gauntlet, but with one shield: with three, most are won either way. */
static void check_flaw(const char *elite, const char *trickster, const char *trick)
{
    add_trickster(trickster, trick);
    const char *settings = seek_elites[TABLE_FIND(seek_game.run.elites, elite)].settings;
    const struct line options =
        line_of("%s depth=6 %s shields=1", seek_game.run.settings, settings);
    const int32_t ignoring = skill_limited_wins(&seek_game, "random", options.text, SEEDS);
    const int32_t using = skill_limited_wins(
        &seek_game, "random", line_of("%s ally=%s", options.text, trickster).text, SEEDS);
    print_message("Of %d against %s: %d wins ignoring its flaw, %d using it.\n", SEEDS, elite,
                  ignoring, using);
    assert_true(using >= ignoring + SEEDS / 4);
}

TEST(standing_still_loses_the_hawk)
{
    check_flaw("hawk", "freezer",
               "var again = 0\n"
               "chart trick\n"
               "  ask tick > again and gap(soon, lead + 20) > 60\n"
               "    do move(dx = 0, dy = 0)\n"
               "    set again = tick + 240\n"
               "    stop\n");
}

TEST(an_early_dash_scares_the_warden_off)
{
    check_flaw("warden", "charger",
               "var again = 0\n"
               "chart trick\n"
               "  ask tick > again and dash_ready and gap(in_front(90), lead + 18) > 50\n"
               "    ask any(f.kind == \"warden\" and distance(soon, f) > 170 for f in foes)\n"
               "      do dash as startle\n"
               "      set again = tick + 200\n");
}

TEST(doubling_back_twice_loses_the_wolves)
{
    check_flaw("wolf", "hare",
               "var began = -1000\n"
               "var resume = nowhere\n"
               "chart go_toward(goal)\n"
               "  pick way from ways as straightest\n"
               "    score -distance(along(way, 10), goal)\n"
               "  then\n"
               "    do move(way) as double\n"
               "chart trick\n"
               "  ask tick - began > 240 and turn == nowhere and gap(soon, lead + 25) > 60\n"
               "    set began = tick\n"
               "    set resume = in_front(1000)\n"
               "    call go_toward(in_front(-1000))\n"
               "  ask tick - began == 12\n"
               "    call go_toward(resume)\n"
               "  ask tick - began < 30\n"
               "    stop\n");
}

TEST(every_edge_is_taken)
{
    static const char *const options[] = {"enemy=hawk ally=freezer", "enemy=warden ally=charger",
                                          "enemy=wolf ally=hare"};
    for (int32_t i = 0; i < 8 * COUNT(options); i++) {
        struct trial *trial =
            trial_open(&seek_game, "random",
                       line_of("depth=9 seed=%d %s", i, options[i % COUNT(options)]).text);
        trial_run(trial, 3600);
        trial_close(trial);
    }
    trial_assert_every_edge(&seek_game, "hawk warden wolf");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standing_still_loses_the_hawk),
        cmocka_unit_test(an_early_dash_scares_the_warden_off),
        cmocka_unit_test(doubling_back_twice_loses_the_wolves),
        cmocka_unit_test(every_edge_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
