/* The words that a brain may use: what the common ones give, and how all of them are listed. */
#include "cli/games.h"
#include "support/trial.h"

TEST(the_common_words_give_what_their_help_says)
{
    static const struct {
        const char *expression;
        double value;
    } cases[] = {
        {"round(2.5) + round(-2.4)", 1},
        {"floor(2.9) + floor(-2.1)", -1},
        {"-7 // 2", -4},
        {"-7 % 3", 2},
        {"sqrt(-4) + sqrt(6.25)", 2.5},
        {"sin(0.5236)", 0.5},
        {"cos(3.1416)", -1},
        {"sign(-3) * abs(-4)", -4},
        {"clamp(9, 1, 5)", 5},
        {"ticks(1001)", 61},
        {"z(place(1, 2, 3))", 3},
        {"length(place(3, 4))", 5},
        {"angle(place(0, 2))", 1.5708},
        {"dot(place(1, 2), place(3, -4))", -5},
        {"x(between(place(10, 0), place(20, 0), 0.25))", 12.5},
        {"y(toward(place(0, 10), place(0, 20), -3))", 7},
        {"ticks_left(kept)", 30},
        {"ticks_left(dropped)", 0},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct buffer text = {0};
        const struct line name = line_of("sum%d", i);
        buffer_printf(
            &text,
            "game court\nevery tick run main\ntimer kept\ntimer dropped\nchart main\n"
            "  do start(kept, ms = 500)\n  do start(dropped, ms = 500)\n  do cancel(dropped)\n"
            "  ask %s > 0 as sum\n    do nothing\n",
            cases[i].expression);
        trial_brain(games[1], name.text, text.data);
        struct trial *trial = trial_open(games[1], NULL, line_of("ally=%s", name.text).text);
        trial_until_chart(trial, "blue1", "main", 100);
        const fix value = trial_step(trial, "blue1", "sum")->value;
        if (fix_abs(value - (fix)(cases[i].value * FIX_ONE)) > FIX(0.001))
            test_fail("%s gives %s", cases[i].expression, fix_text(value).text);
        trial_close(trial);
        buffer_free(&text);
    }
}

/* Each sense is called as its listing says, with the first value of each type that comes to hand.
 */
TEST(a_brain_written_from_the_list_of_senses_is_accepted_and_plays)
{
    test_need("python3");
    test_file("write.py",
              "import json, sys\n"
              "values = {'agent': 'me', 'place': 'me', 'number': '1', 'flag': 'yes'}\n"
              "print('game', sys.argv[1] + '\\nevery 30 ticks run main\\nchart main')\n"
              "for n, word in enumerate(map(json.loads, sys.stdin)):\n"
              "    assert word['help'], word\n"
              "    args = [values.get(a['type']) for a in word['takes'] if a['default'] is None]\n"
              "    call = word['name'] + ('(%s)' % ', '.join(map(str, args)) if args else '')\n"
              "    if all(args) and word['kind'] == 'source':\n"
              "        print('  let v%d = count(each for each in %s)' % (n, call))\n"
              "    elif all(args):\n"
              "        print('  let v%d = %s' % (n, word['usage'].replace('AGENT', 'me') if "
              "word['kind'] == 'field' else call))\n");
    for (int32_t g = 0; games[g]; g++)
        if (test_shell("g=%s; ponder list senses $g --json | python3 write.py $g >all.brain && [ "
                       "$(wc -l <all.brain) -gt 50 ] &&"
                       "ponder trace $g --seed 1 --ticks 600 --ally all.brain --enemy all.brain "
                       "--record $g >/dev/null && ponder check $g",
                       games[g]->name) != 0)
            test_fail("%s: %s", games[g]->name, test_output());
}

TEST(actions_and_signals_are_listed_with_their_help)
{
    assert_int_equal(
        test_shell("ponder list actions court; ponder list signals tank; ponder list senses tank"),
        0);
    assert_contains(test_output(), "punch(target: agent)\n    ");
    assert_contains(test_output(), "bumped         it was moving");
    assert_contains(test_output(), "foes -> each an agent\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_common_words_give_what_their_help_says),
        cmocka_unit_test(a_brain_written_from_the_list_of_senses_is_accepted_and_plays),
        cmocka_unit_test(actions_and_signals_are_listed_with_their_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
