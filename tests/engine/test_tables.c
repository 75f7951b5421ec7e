/* Every table and result says what really happened, and no entrant can stall a tournament. */
#include "cli/games.h"
#include "match/library.h"
#include "support/test.h"

#define HEADER                                                                                     \
    "game,seed,ally,enemy,winner,ally_score,enemy_score,ticks,entrant,ally_forfeit,enemy_forfeit," \
    "ally_source,enemy_source,options\n"

static void write_heavy_brain(const char *name, int32_t radius)
{
    test_file(
        name,
        line_of(
            "game court\nevery tick run main\nchart main\n  ask sum(sum(count(c for c in around(b, "
            "%d)) for b in around(a, %d)) for a in around(me, %d)) > 0\n    do shoot\n",
            radius, radius, radius)
            .text);
}

TEST(wins_against_the_opposition_are_real_and_a_comparison_is_called_one)
{
    test_shell("ponder tournament court basic starter --enemy pro --seeds 1-3 --json");
    assert_contains(test_output(), "\"type\":\"comparison\"");
    assert_lacks(test_output(), "\"type\":\"pairing\"");
    test_shell("ponder tournament court basic starter --enemy pro --seeds 1-3 --json | grep -c "
               "'\"wins\":0,\"draws\":0,\"losses\":3'");
    assert_string_equal(test_output(), "2\n");
}

TEST(two_files_of_one_name_are_two_entrants)
{
    test_file("a.csv", HEADER "court,1,bot,pro,enemy,0,9,900,both,,,ann/bot.brain,pro,\n");
    test_file("b.csv", HEADER "court,1,bot,pro,ally,9,0,900,both,,,bob/bot.brain,pro,\n");
    assert_int_equal(test_shell("ponder rank a.csv b.csv"), 0);
    assert_contains(test_output(), "1. bob/bot.brain");
    assert_contains(test_output(), "3. ann/bot.brain");
}

TEST(groups_that_never_met_get_a_table_each)
{
    test_file("a.csv", HEADER
              "court,1,a,b,ally,1,0,900,both,,,a,b,\ncourt,1,c,d,ally,1,0,900,both,,,c,d,\n");
    test_shell("ponder rank a.csv; ponder rank a.csv --json");
    assert_contains(test_output(), "2 groups never met");
    assert_contains(test_output(), "1. a ");
    assert_contains(test_output(), "1. c ");
    assert_contains(test_output(), "\"group\":2");
}

TEST(a_file_that_never_loaded_has_no_rating_and_gives_no_wins)
{
    test_file("broken.brain", "game court\nchart\n");
    test_shell("ponder tournament court basic pro broken.brain --seeds 1 --json");
    assert_contains(test_output(), "\"name\":\"broken\",\"elo\":null");
    assert_contains(test_output(), "\"wins\":2,\"draws\":0,\"losses\":0,\"forfeits\":0");
}

TEST(rows_read_alike_however_a_spreadsheet_saved_them)
{
    static const char *const forms[] = {
        "sed '1i sep=,'", "sed '1i Class 4, week 2'",    "sed 's/,1,a/,1.0,a/'",
        "sed 's/,$//'",   "sed 's/,8355,/,\"8,355\",/'", "sed 's/,/;/g; 1i sep=;'"};
    test_file("a.csv", HEADER
              "court,1,a,b,ally,1,0,8355,both,,,a,b,\ncourt,1,b,a,ally,1,0,900,both,,,b,a,\n");
    assert_int_equal(test_shell("ponder rank a.csv >clean"), 0);
    for (int32_t i = 0; i < COUNT(forms); i++)
        if (test_shell("%s a.csv >b.csv; ponder rank b.csv | cmp - clean", forms[i]) != 0)
            test_fail("%s: %s", forms[i], test_output());
    assert_int_equal(test_shell("head -c -6 a.csv >b.csv; ponder rank b.csv"), 1);
    assert_contains(test_output(), "b.csv:3: this row has no");
}

TEST(a_first_value_may_do_as_much_work_as_a_chart)
{
    test_file("first.brain",
              "game tactics\nlet cells = count(c for c in reach if route_cost(c) >= 0)\nvar "
              "at_first = cells\nevery tick run main\nchart main\n  ask at_first == cells and "
              "cells > 50 as same\n    do nothing as agreed\n");
    test_shell("ponder trace tactics --seed 1 --ally first.brain --ticks 1 --agent ally1");
    assert_contains(test_output(), "agreed");
}

TEST(walks_that_are_cut_short_are_counted)
{
    write_heavy_brain("heavy.brain", 400);
    test_shell("ponder sim court --seed 1 --ticks 100 --ally heavy.brain");
    assert_contains(test_output(), "2 of the ally's walks were cut short");
    test_shell("ponder tournament court heavy.brain basic --seed 1 --ticks 100");
    assert_contains(test_output(), "4 of its walks were cut short");
}

TEST(an_entrant_past_its_budget_forfeits_by_name_and_after_two_the_rest)
{
    write_heavy_brain("heavy.brain", 75);
    test_file("idle.sh", "read m; read o; echo; sleep 100\n");
    assert_int_equal(
        test_shell(
            "t='ponder tournament court heavy.brain basic pro --seeds 1-3 --budget 0.02 --csv'; $t "
            ">one && $t --jobs 3 | cmp - one && grep -c 'budget of work' one && ponder rank one"),
        0);
    require(strncmp(test_output(), "2\n", 2) == 0);
    assert_contains(test_output(), "heavy: not rated");
    assert_contains(test_output(), "It forfeited 12");
    test_shell("ponder tournament court 'exec:sh idle.sh' basic pro --seeds 1-3 --budget 0.02");
    assert_contains(test_output(),
                    "It forfeited 12: seed 1: by tick 6 it had passed its budget of time");
}

static void assert_within_budget(const char *game, const char *options, const char *brains,
                                 const char *budget)
{
    assert_int_equal(test_shell("ponder tournament %s %s %s --seed 1 --ticks 900 --budget %s --csv",
                                game, options, brains, budget),
                     0);
    assert_lacks(test_output(), "budget");
}

/* A brain that looks ahead is held to the usual budget, and any other to a tenth of it. */
TEST(no_shipped_brain_comes_near_its_budget)
{
    static const struct {
        const char *game, *options;
    } crowds[] = {{"tank", "--map stage12 --preset hard"},
                  {"court", "--map threes"},
                  {"tactics", "--map streets"},
                  {"space", "--map fleet"},
                  {"seek", "--map flock"},
                  {"seek", "--map survival"}};
    for (int32_t i = 0; i < COUNT(crowds); i++) {
        const struct game *const *game = games;
        while (strcmp((*game)->name, crowds[i].game) != 0)
            game++;
        struct buffer plain = {0};
        for (const struct brain *const *brain = library_shipped(*game); *brain; brain++)
            if ((*brain)->imagines)
                assert_within_budget(crowds[i].game, crowds[i].options,
                                     line_of("%s starter", (*brain)->name).text, "1");
            else
                buffer_printf(&plain, " %s", (*brain)->name);
        assert_within_budget(crowds[i].game, crowds[i].options, plain.data, "0.1");
        buffer_free(&plain);
    }
}

TEST(a_program_that_answers_twice_stops_the_match)
{
    test_file("twice.sh", "read m; while read o; do printf 'blue1 chase ball\\n\\n'; done\n");
    assert_int_equal(test_shell("ponder sim court --seed 1 --ally 'exec:sh twice.sh'"), 1);
    assert_contains(test_output(), "more lines than it was sent observes");
}

TEST(an_option_that_takes_one_value_is_refused_two)
{
    assert_int_equal(
        test_shell("ponder sim court --sweep nerve=0:1:1 --sweep punch_range=20:30:10"), 2);
    assert_contains(test_output(), "--sweep is given twice");
    assert_int_equal(test_shell("ponder sim court --seed 1 --seed 2"), 2);
    assert_int_equal(test_shell("ponder sim court --seed 1 --json --json --ticks 1"), 0);
}

TEST(a_name_past_the_limit_is_wrong_usage)
{
    assert_int_equal(test_shell("ponder host court --name %0121d", 0), 2);
    assert_contains(test_output(), "--name takes at most 120 bytes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wins_against_the_opposition_are_real_and_a_comparison_is_called_one),
        cmocka_unit_test(two_files_of_one_name_are_two_entrants),
        cmocka_unit_test(groups_that_never_met_get_a_table_each),
        cmocka_unit_test(a_file_that_never_loaded_has_no_rating_and_gives_no_wins),
        cmocka_unit_test(rows_read_alike_however_a_spreadsheet_saved_them),
        cmocka_unit_test(a_first_value_may_do_as_much_work_as_a_chart),
        cmocka_unit_test(walks_that_are_cut_short_are_counted),
        cmocka_unit_test(an_entrant_past_its_budget_forfeits_by_name_and_after_two_the_rest),
        cmocka_unit_test(no_shipped_brain_comes_near_its_budget),
        cmocka_unit_test(a_program_that_answers_twice_stops_the_match),
        cmocka_unit_test(an_option_that_takes_one_value_is_refused_two),
        cmocka_unit_test(a_name_past_the_limit_is_wrong_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
