/* Every shipped puzzle is proved, and the reader names its mistakes. */
#include "cli/games.h"
#include "future/puzzle.h"
#include "match/library.h"
#include "support/test.h"

static void prove(const char *name, const char *text)
{
    struct puzzle puzzle;
    struct error error;
    if (!puzzle_parse(&puzzle, games, name, text, NULL, &error))
        test_fail("%s", error.text);
    const struct puzzle_solution solution = puzzle_solve(&puzzle, true, NULL);
    if (puzzle_try(&puzzle, &(struct puzzle_moves){0}, NULL) || !solution.found ||
        solution.moves.count > puzzle.terms.par || !puzzle_try(&puzzle, &solution.moves, NULL) ||
        2 * solution.won >= solution.tried)
        test_fail("%s is no puzzle: %d of %d pins solve it", name, solution.won, solution.tried);
    puzzle_free(&puzzle);
}

TEST(each_is_lost_if_left_alone_won_within_par_and_not_won_by_most_pins)
{
    int32_t count = 0;
    for (const struct shipped_file *file = shipped_puzzles; file->game; file++, count++) {
        for (const struct shipped_file *earlier = shipped_puzzles; earlier < file; earlier++)
            assert_string_not_equal(earlier->name, file->name);
        prove(file->name, (const char *)file->text);
    }
    assert_true(count >= 24);
}

TEST(every_day_has_one)
{
    for (int32_t day = 1; day <= 7; day++) {
        const struct line date = line_of("2027-03-%02d", day);
        struct buffer text = {0}, again = {0};
        struct error error;
        require(puzzle_of_day(games, date.text, &text, &error) &&
                puzzle_of_day(games, date.text, &again, &error));
        assert_string_equal(text.data, again.data);
        prove(date.text, text.data);
        buffer_free(&text);
        buffer_free(&again);
    }
}

TEST(a_broken_file_gets_its_line)
{
    static const char *const cases[][2] = {
        {"ponder puzzle 2\n", "p:1:"},
        {"ponder puzzle 1\ntitel A\n", "p:2: unknown"},
        {"ponder puzzle 1\nat 5\nhorizon soon\n", "p:3:"},
        {"ponder puzzle 1\nat 5\nhorizon 60\ngoal event=nonsense\ngame tank\nseed 1\nmap stage1\n",
         "p:4:"},
        {"ponder puzzle 1\nat 5\nhorizon 60\ngoal tick=9\ngame tank\nset livs=1\n", "p:6:"},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct puzzle puzzle;
        struct error error;
        assert_false(puzzle_parse(&puzzle, games, "p", cases[i][0], NULL, &error));
        assert_contains(error.text, cases[i][1]);
        puzzle_free(&puzzle);
    }
}

TEST(a_key_may_have_a_sign_after_it_as_in_a_map)
{
    struct puzzle_terms terms;
    struct error error;
    assert_true(puzzle_read_terms(
        &terms, "p",
        "ponder puzzle 1\ntitle = A = B\nat = 0:05\nhorizon 60\ngoal = tick=9\ngame = tank\n",
        &error));
    assert_string_equal(terms.title.text, "A = B");
    assert_string_equal(terms.goal.text, "tick=9");
    assert_int_equal(terms.at, 300);
}

TEST(the_move_that_solve_prints_wins_when_it_is_tried)
{
    assert_int_equal(test_shell("ponder puzzle hard-rock --try \"$(ponder puzzle hard-rock --solve "
                                "| sed -n 's/.*--try //p')\" --json"),
                     0);
    assert_contains(test_output(), "\"solved\":true");
    test_shell("ponder puzzle hard-rock --try 319:chaser1.chase.blocked=yes --json");
    assert_contains(test_output(), "\"solved\":false");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_lost_if_left_alone_won_within_par_and_not_won_by_most_pins),
        cmocka_unit_test(every_day_has_one),
        cmocka_unit_test(a_broken_file_gets_its_line),
        cmocka_unit_test(a_key_may_have_a_sign_after_it_as_in_a_map),
        cmocka_unit_test(the_move_that_solve_prints_wins_when_it_is_tried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
