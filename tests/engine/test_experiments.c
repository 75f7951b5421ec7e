/* Ratings, tournaments, sweeps and outside programs. */
#include <math.h>
#include <unistd.h>

#include "core/dice.h"
#include "query/league.h"
#include "support/test.h"

TEST(ratings_equal_those_worked_out_by_hand)
{
    /* With half a virtual draw for each pair, each takes 4.25 of 4.5 from the next, odds of 17; and
     * the first 72.25 of 72.5 from the last, odds of 289. These agree, so each gap is 400 log10(17)
     * = 492.2. */
    struct league league = league_new(3);
    for (int32_t round = 0; round < 72; round++) {
        league_add(&league, round, 2, 0, 0);
        for (int32_t better = 0; round < 4 && better < 2; better++)
            league_add(&league, round, better, better + 1, 2);
    }
    struct interval *ratings = league_ratings(&league);
    for (int32_t i = 0; i < 3; i++) {
        assert_float_equal((float)ratings[i].value, 1992.2F - 492.2F * (float)i, 0.1F);
        require(ratings[i].low < ratings[i].high);
    }
    free(ratings);
    league_free(&league);
}

/* In how many of 100 leagues the worst-served entrant's interval holds its true rating. These run
 * evenly from 1500 + reach down to 1500 - reach. */
static int32_t least_coverage(int32_t count, int32_t seeds, double reach)
{
    enum { LEAGUES = 1000 };
    struct dice_run dice = {9, (uint32_t)count, 0};
    int32_t covered[ENTRANT_LIMIT] = {0}, least = LEAGUES;
    const double step = 2 * reach / (count - 1);
    for (int32_t n = 0; n < LEAGUES; n++) {
        struct league league = league_new(count);
        for (int32_t game = 0; game < seeds * count * count; game++) {
            const int32_t a = game % count, b = game / count % count;
            const double odds = 1 / (1 + pow(10, (a - b) * step / 400));
            if (a != b)
                league_add(&league, game / count / count, a, b,
                           2 * (dice_next(&dice, 0, 9999) < odds * 10000));
        }
        struct interval *ratings = league_ratings(&league);
        for (int32_t i = 0; i < count; i++)
            covered[i] += fabs(1500 + reach - i * step - ratings[i].value) <=
                          ratings[i].high - ratings[i].value;
        free(ratings);
        league_free(&league);
    }
    for (int32_t i = 0; i < count; i++)
        least = int_min(least, covered[i]);
    return least * 100 / LEAGUES;
}

TEST(intervals_hold_a_known_rating_about_95_times_in_100)
{
    assert_in_range(least_coverage(4, 40, 150), 92, 98);
    assert_in_range(least_coverage(2, 10, 500), 90, 100);
    assert_in_range(least_coverage(3, 10, 500), 90, 100);
    assert_in_range(least_coverage(6, 10, 500), 90, 99);
    assert_in_range(least_coverage(12, 10, 500), 90, 99);
}

#define LEAGUE "ponder tournament court basic steal pro --set game_time=20"

TEST(shards_and_jobs_change_no_table_and_no_row_counts_twice)
{
    assert_int_equal(
        test_shell("t='" LEAGUE
                   "'; $t --seeds 1-4 >whole && $t --seeds 1-4 --jobs 3 | cmp - whole &&"
                   "$t --seeds 1-2 --csv >a.csv && $t --seeds 3-4 --csv >b.csv && ponder rank "
                   "b.csv a.csv | tail -n +2 >joined && tail -n +2 whole | cmp - joined"),
        0);
    assert_int_equal(test_shell("sed 's/,/ ; /g; s/$/\\r/' a.csv >saved.csv; ponder rank b.csv "
                                "saved.csv | tail -n +2 | cmp - joined"),
                     0);
    assert_int_equal(test_shell("ponder rank a.csv b.csv a.csv"), 1);
    assert_contains(test_output(), "counted twice");
}

TEST(a_broken_entrant_forfeits_and_a_name_stays_text)
{
    test_file("broken.brain", "game court\nchart\n");
    assert_int_equal(test_shell("ponder brain court basic >=1+1.brain;" LEAGUE
                                " broken.brain exec:false ./=1+1.brain --seeds 1-2 --csv >c.csv; "
                                "cat c.csv; ponder rank c.csv"),
                     0);
    assert_contains(test_output(), "broken.brain:2");
    assert_contains(test_output(), "ended with status 1");
    assert_contains(test_output(), " 1. pro");
    assert_lacks(test_output(), ",=1");
}

TEST(a_verdict_counts_draws_and_says_whom_a_knob_moves)
{
    test_shell("ponder sim tactics --map mirror --seeds 1-6 --ally tactician --enemy tactician "
               "--vs tactician_danger=-3");
    assert_contains(test_output(), "both sides");
    assert_contains(test_output(), "score margin");
    test_shell("ponder sim court --seeds 1-2 --vs punch_range=30 --vs punch_range=40");
    assert_contains(test_output(), "twice");
    assert_int_equal(test_shell("ponder sim court --seeds 1-2 --sweep enemy_reaction=0:400:200 "
                                "--json | grep -c '\"low\"\\|_low'"),
                     0);
}

TEST(the_example_program_beats_basic_and_replays_without_python)
{
    char top[1024];
    require(getcwd(top, sizeof top));
    assert_int_equal(
        test_shell("cp '%s/man/examples/bot.py' .; m='court --enemy basic --ally'; b='exec:python3 "
                   "bot.py';"
                   "ponder sim $m \"$b\" --seeds 1-10 --json | grep -c '\"winner\":0'; ponder "
                   "trace $m \"$b\" --seed 1 --ticks 400 --record p >/dev/null",
                   top),
        0);
    assert_in_range(strtol(test_output(), NULL, 10), 8, 10);
    assert_int_equal(test_shell("rm bot.py; ponder check p && ponder why p --at 60 --agent blue1"),
                     0);
    assert_contains(test_output(), "its program said");
}

TEST(a_program_that_fails_is_named_and_ended_and_the_match_is_kept)
{
    static const char *const cases[][2] = {
        {"sleep 100 & echo $! >child; wait", "flush"},
        {"read a; echo oops >&2; exit 3", "status 3"},
        {"yes | tr -d '\\n'", "floods"},
        {"while read a; do echo blue1 dance; done", "dance"},
        {"while read a; do echo red1 shoot; done", "not one of its agents"},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        test_file("bad.sh",
                  line_of("read a; for i in 1 2; do read a; echo; done; %s", cases[i][0]).text);
        assert_int_equal(test_shell("rm -f kept; ponder trace court --ally 'exec:sh bad.sh' "
                                    "--timeout 2 --record kept >/dev/null"),
                         1);
        assert_contains(test_output(), cases[i][1]);
        assert_int_equal(test_shell("ponder check kept"), 0);
    }
    assert_int_equal(test_shell("! grep -s '^State:.[RS]' /proc/$(cat child)/status"), 0);
}

TEST(no_file_and_no_kiosk_starts_a_program)
{
    test_shell("{ echo 'ally = exec:touch started'; ponder map court; } >sly.map; ponder sim court "
               "--seed 1 --map sly.map;"
               "ponder trace court --ticks 9 --record r; sed 's/^ally .*/ally exec:touch started/' "
               "r >sly; ponder trace sly;"
               "ponder watch court --kiosk --ally 'exec:touch started'");
    assert_contains(test_output(), "--kiosk");
    assert_int_equal(test_shell("[ ! -e started ]"), 0);
}

TEST(in_every_game_a_program_is_sent_json_with_what_the_games_page_adds)
{
    static const char *const cases[][2] = {{"tank", "flying changed"},
                                           {"court", "hoop landing"},
                                           {"tactics", "smoke grenades"},
                                           {"space", "motions shots missiles"},
                                           {"seek --map survival", "gems warnings"}};
    test_need("python3");
    test_file("look.py",
              "import json, sys\n"
              "for record in map(json.loads, sys.stdin):\n"
              "    if record['type'] == 'observe':\n"
              "        assert all(key in record for key in sys.argv[1:] + ['you', 'events'])\n"
              "        assert set(record['you']) <= {a['id'] for a in record['agents']}\n"
              "        open('seen', 'w').close()\n"
              "        print(flush=True)\n");
    for (int32_t i = 0; i < COUNT(cases); i++)
        if (test_shell("rm -f seen; ponder trace %s --seed 1 --ticks 900 --ally 'exec:python3 "
                       "look.py %s' >/dev/null && ls seen",
                       cases[i][0], cases[i][1]) != 0)
            test_fail("%s: %s", cases[i][0], test_output());
}

TEST(where_the_sides_differ_each_entrant_meets_the_same_opposition)
{
    assert_int_equal(test_shell("ponder tournament tank idle defender --seeds 1-6 --json"), 0);
    assert_contains(test_output(), "\"name\":\"defender\",\"elo\":1");
    assert_contains(test_output(), "\"better\":0,\"same\":0,\"worse\":6");
    assert_true(strstr(test_output(), "\"name\":\"defender\"") <
                strstr(test_output(), "\"name\":\"idle\""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ratings_equal_those_worked_out_by_hand),
        cmocka_unit_test(intervals_hold_a_known_rating_about_95_times_in_100),
        cmocka_unit_test(shards_and_jobs_change_no_table_and_no_row_counts_twice),
        cmocka_unit_test(a_broken_entrant_forfeits_and_a_name_stays_text),
        cmocka_unit_test(a_verdict_counts_draws_and_says_whom_a_knob_moves),
        cmocka_unit_test(the_example_program_beats_basic_and_replays_without_python),
        cmocka_unit_test(a_program_that_fails_is_named_and_ended_and_the_match_is_kept),
        cmocka_unit_test(no_file_and_no_kiosk_starts_a_program),
        cmocka_unit_test(in_every_game_a_program_is_sent_json_with_what_the_games_page_adds),
        cmocka_unit_test(where_the_sides_differ_each_entrant_meets_the_same_opposition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
