/* Tuning, and what outside programs get for learning. */
#include "support/test.h"

#define IDLER "--ally 'exec:sh idler.sh' "

static void write_idler(void)
{
    test_file("idler.sh", "echo started >> starts\n"
                          "while read -r line; do printf '%s\\n' \"$line\" >> heard\n"
                          "case $line in *'\"type\":\"observe\"'*) echo '# blue1: rest=0.25 "
                          "run=0.75';; esac; done\n");
    test_shell("rm -f starts heard");
}

TEST(tune_changes_only_values_and_gives_one_answer_for_any_jobs)
{
    test_shell(
        "ponder brain court starter | sed 's/nerve = 0.8/nerve = 100%%/; s/$/\\r/' > mine.brain");
    for (int32_t jobs = 1; jobs <= 2; jobs++)
        assert_int_equal(
            test_shell(
                "ponder tune mine.brain --ticks 240 --jobs %d --output %d.brain --json > %d.json",
                jobs, jobs, jobs),
            0);
    assert_int_equal(
        test_shell("cmp 1.brain 2.brain && cmp 1.json 2.json && ! cmp mine.brain 1.brain && "
                   "sed 's/nerve = [0-9.]*/nerve = 100%%/' 1.brain | cmp - mine.brain"),
        0);
}

TEST(tune_claims_no_gain_from_an_idle_knob_and_needs_one_with_a_range)
{
    test_file("idle.brain", "game court\nuse basic\nknob idle = 3 from 0 to 9\n");
    assert_int_equal(test_shell("ponder tune idle.brain --ticks 60"), 0);
    assert_contains(test_output(), "within the noise");
    test_file("notes.txt", "mine\n");
    assert_int_not_equal(test_shell("ponder tune idle.brain --output notes.txt"), 0);
    assert_contains(test_output(), "is no brain");
    test_file("none.brain",
              "game court\nknob k = 1\nevery 1 s run main\nchart main\n  do nothing\n");
    assert_int_equal(test_shell("ponder tune none.brain"), 1);
    assert_contains(test_output(), "no knob to tune");
}

TEST(a_brain_tuned_into_another_folder_takes_what_it_uses_along)
{
    test_file("base.brain", "game court\nuse basic\n");
    test_file("top.brain", "game court\nuse \"base.brain\"\nknob idle = 3 from 0 to 9\n");
    assert_int_equal(
        test_shell("mkdir out; ponder tune top.brain --ticks 6 --output out/t.brain && "
                   "ponder check out/t.brain"),
        0);
}

TEST(a_program_that_keeps_running_starts_once_for_each_job)
{
    write_idler();
    assert_int_equal(test_shell("ponder sim court " IDLER
                                "--ticks 30 --seeds 1-6 --jobs 2 --keep-running >/dev/null; "
                                "echo $(wc -l < starts) $(grep -c '\"type\":\"result\"' heard)"),
                     0);
    assert_contains(test_output(), "2 6\n");
}

TEST(an_observe_has_senses_and_the_orders_that_are_legal)
{
    write_idler();
    assert_int_equal(
        test_shell(
            "ponder sim court " IDLER
            "--ticks 200 --seed 1 --sense 'two=1 + 1' --sense who=me >/dev/null; tail -2 heard"),
        0);
    assert_contains(test_output(), "\"senses\":{\"blue1\":{\"two\":2,\"who\":\"blue1\"}},\"legal\":"
                                   "{\"blue1\":[\"move\",\"chase\"");
    assert_lacks(strstr(test_output(), "\"legal\""), "\"shoot\"");
    assert_int_equal(test_shell("ponder sim court --sense 'x=me.ods'"), 2);
    assert_contains(test_output(), "odds");
}

TEST(a_sense_counts_nobody_whom_the_fog_hides)
{
    write_idler();
    test_file(
        "fog.map",
        "game = tactics\n\n###########\n#T..#.t.n.#\n#...#.....#\n#.........#\n###########\n");
    assert_int_equal(test_shell("ponder sim tactics --map fog.map --set fog=yes " IDLER
                                "--ticks 2 --seed 1 "
                                "--sense 'n=count(each for each in foes)' >/dev/null; cat heard"),
                     0);
    assert_contains(test_output(), "{\"n\":0}");
}

TEST(scored_options_are_shown_searched_and_questioned_as_a_pick)
{
    write_idler();
    assert_int_equal(test_shell("ponder trace court " IDLER
                                "--ticks 30 --seed 1 --record p.ponder --when option=run --json"),
                     0);
    assert_contains(test_output(), "\"kind\":\"pick\"");
    assert_int_equal(test_shell("ponder why p.ponder --at 8 --agent blue1; ponder why p.ponder "
                                "--at 8 --agent blue1 --not rest"),
                     0);
    assert_contains(test_output(), "Prefers 'run'");
    assert_contains(test_output(), "scored rest at 0.25, and run at 0.75");
}

TEST(a_knob_that_changes_what_is_hashed_may_be_set_just_after_a_hash)
{
    assert_int_equal(
        test_shell(
            "ponder trace court --seed 1 --ticks 60 --record h.ponder >/dev/null; "
            "sed -i.old 's/^60 :end/60 :hash/' h.ponder; echo '60 :set windup_time=0' >> h.ponder; "
            "ponder check h.ponder"),
        0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tune_changes_only_values_and_gives_one_answer_for_any_jobs),
        cmocka_unit_test(tune_claims_no_gain_from_an_idle_knob_and_needs_one_with_a_range),
        cmocka_unit_test(a_program_that_keeps_running_starts_once_for_each_job),
        cmocka_unit_test(an_observe_has_senses_and_the_orders_that_are_legal),
        cmocka_unit_test(a_sense_counts_nobody_whom_the_fog_hides),
        cmocka_unit_test(scored_options_are_shown_searched_and_questioned_as_a_pick),
        cmocka_unit_test(a_knob_that_changes_what_is_hashed_may_be_set_just_after_a_hash),
        cmocka_unit_test(a_brain_tuned_into_another_folder_takes_what_it_uses_along),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
