/* States, sequences, choices and the smaller words, each seen through a brain's trace. */
#include <unistd.h>

#include "query/reason.h"
#include "support/trial.h"

#define HEAD "game court\nevery tick run main\nchart main\n"

/* One letter for each tick: the first of its last deed's text, or '.' for none. */
static const char *deeds_of(const char *text, int32_t ticks, const char *options)
{
    test_file("m.brain", text);
    if (test_shell("ponder trace court --ally m.brain --ticks %d --record r >/dev/null && { [ -z "
                   "'%s' ] || "
                   "{ ponder fork r %s --ticks %d --record f >/dev/null && mv f r; }; } && "
                   "ponder trace r --agent blue1 --ticks %d --json | jq -j 'select(.type == "
                   "\"decision\") | "
                   "[\".\", (.steps[] | select(.kind == \"do\" and (.node | length) == 1) | "
                   ".node)] | last'",
                   ticks, options, options, ticks, ticks) != 0)
        test_fail("%s", test_output());
    return test_output();
}

static const char machine[] =
    HEAD "  state one\n    ask ticks_in_state >= 3\n      enter two\n    do nothing as a\n"
         "  state two\n    ask ticks_in_state > 4\n      enter one\n"
         "    state inner\n      ask not entering\n        enter deep\n      do nothing as b\n"
         "    state deep\n      do nothing as c\n";

TEST(a_machine_starts_in_its_first_state_and_an_inner_one_starts_afresh)
{
    assert_string_equal(deeds_of(machine, 16, ""), "aaa.b.cc.aa.b.cc");
}

TEST(a_state_can_be_forced_and_a_pin_holds_it)
{
    assert_string_equal(deeds_of(machine, 8, "--at 1 --force blue1.main.state=two"), "ab.ccc.a");
    assert_string_equal(deeds_of(machine, 9, "--at 1 --pin blue1.main.state=one --for 6"),
                        "aaaaaaa.b");
    assert_int_equal(
        test_shell("ponder fork r --at 1 --force blue1.main.state=tow 2>&1 | grep \"'two'\""), 0);
}

TEST(a_line_before_a_machine_may_enter_any_state_and_then_lets_it_run)
{
    assert_string_equal(
        deeds_of(HEAD "  ask tick >= 2\n    enter deep\n  state one\n    do nothing as a\n"
                      "  state two\n    state inner\n      do nothing as b\n    state deep\n      "
                      "do nothing as c\n",
                 6, ""),
        "aa.ccc");
}

TEST(queries_take_states_and_variables)
{
    deeds_of(machine, 16, "");
    assert_int_equal(
        test_shell(
            "ponder trace r --agent blue1 --when state=deep | grep -c 'chart main' | grep -x 4"),
        0);
    assert_int_equal(
        test_shell("ponder why r --at 1 --agent blue1 --not two | grep 'ticks in state is 1'"), 0);
    deeds_of("game court\nvar laps = 0\nvar mood = \"calm\"\nevery tick run main\nchart main\n  "
             "set laps = laps + 1\n",
             9, "");
    assert_int_equal(test_shell("ponder trace r --agent blue1 --when 'laps>6 and mood=calm' | grep "
                                "-c 'chart main' | grep -x 3"),
                     0);
}

static const char sequence[] = HEAD "  ask tick == 11\n    do nothing as x\n    stop\n"
                                    "  sequence as steps\n    do nothing as a\n    until tick % 4 "
                                    "== 2 as ready\n    do nothing as b\n"
                                    "    wait 3 ticks\n    do nothing as c\n";

TEST(a_sequence_goes_on_where_it_stood_and_an_earlier_test_starts_it_afresh)
{
    assert_string_equal(deeds_of(sequence, 18, ""), "a.b..cb..cbxa.b..c");
    assert_string_equal(deeds_of(sequence, 6, "--at 1 --force blue1.main.ready=yes"), "ab..ca");
    assert_string_equal(deeds_of(sequence, 6, "--at 3 --force blue1.main.steps=start"), "a.ba..");
}

TEST(sequences_nest_keep_their_lets_and_fail_to_their_else)
{
    assert_string_equal(deeds_of(HEAD "  sequence\n    let began = tick\n    sequence\n      do "
                                      "nothing as a\n      wait 2 ticks\n"
                                      "    until tick - began >= 4\n    ask began > 0\n      "
                                      "fail\n    do nothing as b\n  else\n    do nothing as f\n",
                                 10, ""),
                        "a...ba...f");
}

TEST(a_choose_is_a_pick_among_its_cases)
{
    static const char text[] = HEAD "  choose as play\n    need tick != 5\n    let late = tick >= "
                                    "2\n    case \"go on\"\n      need late\n      score 2\n"
                                    "      do nothing as a\n    case \"rest\"\n      score 80%\n   "
                                    "   do nothing as b\n  else\n    do nothing as n\n";
    assert_string_equal(deeds_of(text, 7, ""), "bbaaana");
    assert_int_equal(test_shell("ponder trace r --json --when play=go_on | grep "
                                "'\"kind\":\"pick\",\"candidates\":.{\"name\":\"go_on\"'"),
                     0);
    assert_int_equal(
        test_shell("ponder why r --at 3 --agent blue1 --not rest | grep 'prefers go on to rest'"),
        0);
    assert_string_equal(deeds_of(text, 5, "--at 3 --force blue1.main.play=rest"), "bbaba");
}

TEST(the_new_words_may_still_be_a_brains_own_names)
{
    assert_string_equal(
        deeds_of("game court\nvar state = 1\nknob wait = 2\nlet after(x) = x + 1\nlet entering = 7 "
                 "%\n  wait\nlet use = 3 +\n  until\n"
                 "let until = 80 % -3\nlet pow(fail) = fail\nevery tick run choose\nchart choose\n"
                 "  ask after(state) == wait and entering == 1 and use == 2 and pow(4) == 4\n    "
                 "do nothing \"{no such}\" as a\n",
                 2, ""),
        "aa");
}

TEST(a_friends_variable_is_read_as_it_was_before_this_tick)
{
    test_file("m.brain",
              "game court\nvar seen = -1\nevery tick run main\nchart main\n  set seen = tick\n"
              "  ask all(f.seen == tick - 1 for f in friends) and all(f.seen == 0 for f in foes) "
              "as same\n    stop\n");
    assert_int_equal(test_shell("ponder trace court --map threes --ally m.brain --enemy m.brain "
                                "--ticks 9 --when same_2=yes | grep -c 'chart main' | grep -x 54"),
                     0);
}

TEST(powers_and_logarithms_are_close)
{
    assert_int_equal(fix_pow(FIX(-3), FIX(5)), FIX(-243));
    assert_int_equal(fix_exp(0), FIX_ONE);
    assert_in_range(fix_abs(fix_exp(FIX(-1.5)) - FIX(0.22313016)), 0, 2);
    assert_in_range(fix_abs(fix_exp(FIX(5)) - FIX(148.4131591)), 0, 8);
    assert_in_range(fix_abs(fix_log(FIX(1000)) - FIX(6.90775528)), 0, 2);
    assert_in_range(fix_abs(fix_pow(FIX(2), FIX(0.5)) - FIX(1.41421356)), 0, 2);
}

TEST(a_mistake_gets_its_place_and_its_cause)
{
    static const char *const cases[][2] = {
        {HEAD "  state fetch\n    enter atack\n  state attack\n    stop\n",
         ":5:11: unknown state 'atack'; did you mean 'attack'"},
        {HEAD "  wait 1 s\n", ":4:3: 'wait' belongs under a 'sequence'"},
        {HEAD "  ask entering\n    stop\n", ":4:7: 'entering' has a value only under"},
        {HEAD "  choose\n    case 2\n      stop\n", ":5:10: a case of a choose has a name"},
        {HEAD "  do shoot \"at {hoopp}\" to \"\"\n",
         ":4:17: unknown name 'hoopp'; did you mean 'hoop'"},
        {HEAD "  ask main\n    stop\n", ":4:7: 'main' is a chart"},
        {"game court\nvar state = fetch\n",
         ":2:13: 'fetch' is no name: a word of your own goes in quotes"},
        {"game court\nvar m = \"fetch\"\nevery tick run a\nchart a\n  set m = \"fecth\"\n",
         ":5:11: warning: \"fecth\" appears nowhere else; did you mean \"fetch\""},
        {"game seek\nknob reach = 3\nlet a = any(reach(foe) < 3 for foe in foes)\n",
         ":3:13: 'reach' is a knob of this brain, not a sense"},
        {"game tactics\nlet a(foe) = count(c for c in reach(foe))\n",
         ":2:31: 'reach' takes nothing in brackets"}};
    for (int32_t i = 0; i < COUNT(cases); i++) {
        test_file("m.brain", cases[i][0]);
        test_shell("ponder check m.brain");
        assert_contains(test_output(), cases[i][1]);
    }
}

TEST(the_manuals_three_players_are_short_and_beat_the_brawler)
{
    static const char *const names[] = {"machine", "tree", "utility"};
    char top[1024];
    require(getcwd(top, sizeof top));
    for (int32_t i = 0; i < COUNT(names); i++)
        assert_int_equal(
            test_shell("b=\"%s/man/examples/%s.brain\"; [ $(wc -l <\"$b\") -lt 30 ] && "
                       "[ $(ponder sim court --ally \"$b\" --enemy brawler --seeds 1-20 --json | "
                       "grep -c '\"winner\":0') -gt 13 ]",
                       top, names[i]),
            0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_machine_starts_in_its_first_state_and_an_inner_one_starts_afresh),
        cmocka_unit_test(a_state_can_be_forced_and_a_pin_holds_it),
        cmocka_unit_test(a_line_before_a_machine_may_enter_any_state_and_then_lets_it_run),
        cmocka_unit_test(queries_take_states_and_variables),
        cmocka_unit_test(a_sequence_goes_on_where_it_stood_and_an_earlier_test_starts_it_afresh),
        cmocka_unit_test(sequences_nest_keep_their_lets_and_fail_to_their_else),
        cmocka_unit_test(a_choose_is_a_pick_among_its_cases),
        cmocka_unit_test(the_new_words_may_still_be_a_brains_own_names),
        cmocka_unit_test(a_friends_variable_is_read_as_it_was_before_this_tick),
        cmocka_unit_test(powers_and_logarithms_are_close),
        cmocka_unit_test(a_mistake_gets_its_place_and_its_cause),
        cmocka_unit_test(the_manuals_three_players_are_short_and_beat_the_brawler),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
