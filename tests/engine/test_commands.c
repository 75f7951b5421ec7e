/* The command line: what it prints, what it refuses, and with which status. */
#include "cli/games.h"
#include "support/test.h"

TEST(a_mistake_gets_one_clear_line_and_the_right_status)
{
    static const struct {
        const char *arguments;
        int status;
        const char *message;
    } cases[] = {
        {"tnak", 2, "did you mean 'tank'?"},
        {"trace tnak", 2, "did you mean 'tank'?"},
        {"sim tank --sead 1", 2, "did you mean '--seed'?"},
        {"sim tank --seed", 2, "needs a value"},
        {"trace tank --seed 4294967296", 2, "0 to 4294967295"},
        {"sim tank --seeds 9-1", 2, "expected A-B"},
        {"sim tank --state", 2, "does not take --state"},
        {"sim", 2, "usage: ponder sim GAME"},
        {"tank court", 2, "one word too many"},
        {"tank --preset clasic", 2, "did you mean 'classic'?"},
        {"tank --enemy huntr", 2, "did you mean 'hunter'?"},
        {"tank --set levl=2", 2, "did you mean 'level'?"},
        {"tank --set level=-1", 2, "level must be from"},
        {"tank --set level", 2, "KNOB=VALUE"},
        {"tank --map stge1", 2, "did you mean 'stage1'?"},
        {"tank --speed 0", 2, "0.05 to 100"},
        {"watch tank --break 'tick=1 and evnt=fired'", 2,
         "column 12: unknown field 'evnt'; did you mean 'event'?"},
        {"trace tank --agent tank", 2, "unknown agent"},
        {"list knob tank", 2, "did you mean 'knobs'?"},
        {"list knobs", 2, "usage: ponder list knobs GAME"},
        {"fork good", 2, "--at"},
        {"fork good --at 999", 2, "ends at tick 10"},
        {"fork good --at 1 --force tank1.shoot_anywy=no", 2, "did you mean 'shoot_anyway'?"},
        {"trace good --seed 3", 2, "a recording carries its own"},
        {"replay good --at 11", 2, "ends at tick 10"},
        {"tank --map missing.map", 1, "missing.map: No such file"},
        {"sim tank --map .", 1, ".: Is a directory"},
        {"sim tank --map ragged.map", 1, "ragged.map:4: column 7: "},
        {"sim court --map ragged.map", 1, "ragged.map:1: this is a map for 'tank'"},
        {"check typo.map", 1, "typo.map:2: unknown key 'livs'; did you mean 'lives'?"},
        {"check binary", 1, "binary:1: this is not a text file"},
        {"check huge.map", 1, "limit of 16 MiB"},
        {"replay typo.map", 2, "this is a map: try"},
        {"watch good", 2, "replay"},
        {"trace level.oxw", 2, "--map"},
        {"resume", 1, "no unfinished match"},
        {"trace seek >/dev/full", 1, "cannot write"},
    };
    test_file("ragged.map", "game = tank\n........\n........\n......\nPP..HH..\nPP..HH..\n");
    test_file("level.oxw", "<Level name=\"a\"><Scene></Scene></Level>\n");
    test_shell("head -c 4000 ponder >binary");
    test_file("typo.map", "game = tank\nlivs = 3\n");
    test_shell("ponder trace tank --ticks 10 --record good; dd if=/dev/null of=huge.map bs=1048576 "
               "seek=17");
    for (int32_t i = 0; i < COUNT(cases); i++) {
        const int status = test_shell("ponder %s", cases[i].arguments);
        assert_contains(test_output(), cases[i].message);
        if (status != cases[i].status)
            test_fail("%s ends with %d", cases[i].arguments, status);
        assert_memory_equal(test_output(), "ponder: ", 8);
        assert_int_equal(strcspn(test_output(), "\n") + 1, strlen(test_output()));
    }
}

TEST(headless_commands_write_no_file)
{
    assert_int_equal(test_shell("mkdir empty && cd empty && ponder trace court --ticks 99 "
                                ">/dev/null && ponder sim seek >/dev/null &&"
                                "ponder list maps tank >/dev/null && ponder fork ../good --at 1 "
                                ">/dev/null && test -z \"$(ls)\" && test ! -e ../state"),
                     0);
}

TEST(set_wins_over_the_map_and_the_map_over_the_preset)
{
    test_shell("ponder map tank | sed '/^lives/d' >plain; { echo 'Lives = 7'; cat plain; } >seven\n"
               "for o in 'plain' 'seven' 'seven --set lives=2'; do ponder trace tank --ticks 0 "
               "--json --map $o | grep -o '\"lives\":[0-9]*'; done");
    assert_string_equal(test_output(), "\"lives\":3\n\"lives\":7\n\"lives\":2\n");
}

TEST(a_saved_map_plays_as_the_one_that_it_came_from)
{
    for (int32_t g = 0; games[g]; g++)
        assert_int_equal(test_shell("o='--map %s --seed 5'; g=%s; ponder map $g $o >saved && "
                                    "ponder check saved && ponder sim $g $o --json >a &&"
                                    "ponder sim $g --map saved --seed 5 --json | cmp - a",
                                    games[g]->rules.generate ? "random" : games[g]->maps[1].name,
                                    games[g]->name),
                         0);
}

TEST(json_records_keep_their_contract)
{
    test_need("jq");
    test_file("contract.jq",
              "def step: (.node | type == \"string\") and (.forced == true or\n"
              "  if .kind == \"ask\" then .result == {\"<\": (.value < .limit), \"<=\": (.value <= "
              ".limit),\n"
              "    \">\": (.value > .limit), \">=\": (.value >= .limit), \"==\": (.value == "
              ".limit), \"!=\": (.value != .limit)}[.op]\n"
              "  elif .kind == \"roll\" then .result == (.draw < .chance) and .draw >= 0 and "
              ".chance <= 1\n"
              "  elif .kind == \"bag\" then .weights[.result] > 0 and .draw < 1\n"
              "  elif .kind == \"pick\" then .result as $won | [.candidates[] | "
              "select(has(\"ruled_out\") | not)] |\n"
              "    if $won == null then length == 0 else (map(.score) | max) == (map(select(.name "
              "== $won))[0].score) and all(has(\"terms\")) end\n"
              "  else .kind == \"do\" and (.result | type == \"string\") end);\n"
              "(.[0] | .type == \"match\" and has(\"game\") and has(\"map\") and .seed == 4 and "
              "(.knobs | length > 0)) and\n"
              "(.[-1] | .type == \"result\" and has(\"winner\") and has(\"score\") and (.hash | "
              "length == 16)) and\n"
              "([.[] | select(.type == \"state\") | .tick] == [range(.[-1].ticks)]) and\n"
              "any(.type == \"decision\") and all(\n"
              "  if .type == \"state\" then all(.agents[]; has(\"id\") and has(\"kind\") and "
              "has(\"team\") and has(\"x\") and has(\"y\"))\n"
              "  elif .type == \"decision\" then has(\"kind\") and has(\"chart\") and "
              "has(\"order\") and all(.steps[]; step)\n"
              "  elif .type == \"event\" then has(\"tick\") and has(\"event\") else true end)\n");
    for (int32_t g = 0; games[g]; g++) {
        const char *name = games[g]->name;
        if (test_shell("ponder trace %s --seed 4 --preset hard --ticks 900 --state --json | jq -se "
                       "-f contract.jq &&"
                       "for what in maps knobs brains charts; do ponder list $what %s --json | jq "
                       "-se 'length > 0' || exit; done",
                       name, name) != 0)
            test_fail("%s: %s", name, test_output());
    }
    assert_int_equal(
        test_shell("f=$(printf 'a\"b\\033c'); cp saved \"$f\"; ponder trace seek --map \"$f\" "
                   "--ticks 0 --json | jq -e . && ponder check \"$f\" --json | jq -e .ok"),
        0);
    assert_lacks(test_output(), "\033");
}

TEST(sim_reports_branches_beside_their_odds)
{
    test_shell("ponder sim tank --preset classic --seeds 1-30 --branches | sed -n '/^Chart shoot "
               "(clever)/,/^$/p' | grep -A1 ' blink '");
    assert_contains(test_output(), "expected  70.0%");
    assert_contains(test_output(), "expected  30.0%");
    test_shell("ponder sim court --seeds 1-30 --ally basic --enemy basic --vs ally=pro");
    assert_contains(test_output(), "The change helps team 0.");
}

TEST(charts_print_as_text_and_for_graphviz)
{
    test_shell("ponder list charts court");
    assert_contains(test_output(),
                    "< he has the ball >-yes->[ shoots ]\n  | no\n[ runs for the ball ]\n");
    test_shell("ponder list charts court --dot");
    assert_contains(test_output(), "c0n0 [shape=diamond, label=\"he has the ball\"");
    assert_contains(test_output(), "c0n0 -> c0n1 [label=\"yes\"];");
}

TEST(bash_completes_commands_games_and_values)
{
    if (test_shell("bash -c 'type mapfile'") != 0)
        test_skip("bash 4 is not installed");
    test_file("complete.sh",
              "eval \"$(ponder completions bash)\"\n"
              "try() { COMP_WORDS=(ponder \"$@\"); COMP_CWORD=$#; _ponder ponder; echo "
              "\"${COMPREPLY[*]}\"; }\n"
              "try ta; try sim cou; try tank --enemy h; try sim tank --set gap; try fork x --fu\n");
    test_shell("bash complete.sh");
    assert_string_equal(test_output(), "tank tactics\ncourt\nhunter\ngap_ratio=\n--futures\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_gets_one_clear_line_and_the_right_status),
        cmocka_unit_test(headless_commands_write_no_file),
        cmocka_unit_test(set_wins_over_the_map_and_the_map_over_the_preset),
        cmocka_unit_test(a_saved_map_plays_as_the_one_that_it_came_from),
        cmocka_unit_test(json_records_keep_their_contract),
        cmocka_unit_test(sim_reports_branches_beside_their_odds),
        cmocka_unit_test(charts_print_as_text_and_for_graphviz),
        cmocka_unit_test(bash_completes_commands_games_and_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
