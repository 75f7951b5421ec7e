/* Queries, searches, edits and forks. */
#include "cli/games.h"
#include "query/stats.h"
#include "support/desk.h"

static int64_t count_when(const char *query)
{
    test_shell("ponder trace tank --seed 7 --preset classic --ticks 3000 --json --when '%s' | grep "
               "-c '\"tick\"'",
               query);
    return strtol(test_output(), NULL, 10);
}

TEST(and_or_not_and_brackets_add_up)
{
    const int64_t fired = count_when("order=fire"), lucky = count_when("shoot_anyway=yes");
    assert_in_range(lucky, 3, fired - 1);
    assert_int_equal(count_when("order=fire and not shoot_anyway=yes"), fired - lucky);
    assert_int_equal(count_when("ORDER == fire AND (kind=clever or kind != clever)"), fired);
    assert_int_equal(count_when("order=fire or event=fired and tick<0"), fired);
    assert_int_equal(count_when("kind=clever and shoot_anyway.value<0.6") +
                         count_when("kind=dumb and shoot_anyway.value<0.1"),
                     lucky);
    assert_int_equal(count_when("shoot_anyway!=yes"), count_when("shoot_anyway=no"));
    assert_int_equal(count_when("order=fire and facing=down") +
                         count_when("order=fire and facing!=down"),
                     fired);
    assert_int_equal(count_when("move_option<=1"), count_when("move_option=0 or move_option=1"));
}

TEST(a_wrong_query_is_refused_at_its_place)
{
    static const struct {
        const char *query;
        int32_t at;
        const char *message;
    } cases[] = {
        {"agent=tank1 and playr_on_line=no", 16, "did you mean 'player_on_line'?"},
        {"order=fier", 6, "did you mean 'fire'?"},
        {"agent=tank0", 6, "unknown agent"},
        {"kind=clevr", 5, "did you mean 'clever'?"},
        {"tick>soon", 5, "expected a number"},
        {"order<fire", 6, "= or !="},
        {"(tick=1", 7, "')' at the end"},
        {"tick=1 team=0", 7, "'and' or 'or'"},
        {"shoot_anyway", 12, "after 'shoot_anyway'"},
        {"", 0, "a field"},
    };
    desk_open(games[0], NULL, "");
    struct error error;
    int32_t at;
    for (int32_t i = 0; i < COUNT(cases); i++) {
        assert_null(condition_new(desk.trial->match, cases[i].query, &at, &error));
        assert_contains(error.text, cases[i].message);
        assert_int_equal(at, cases[i].at);
    }
    char deep[200] = "";
    memset(deep, '(', 65);
    assert_null(condition_new(desk.trial->match, deep, &at, &error));
    assert_contains(error.text, "limit of 64");
}

TEST(searches_find_the_same_ticks_both_ways)
{
    static const char *const ways[][3] = {{"/event=destroyed\r", "m", "M"},
                                          {"/shield=yes and team=1\r", "m", "M"},
                                          {"/agent=tank1\rn", "n", "N"}};
    for (int32_t way = 0; way < COUNT(ways); way++) {
        desk_open(games[0], NULL, "seed=7 preset=classic");
        int32_t ticks[6];
        desk_type(ways[way][0]);
        for (int32_t i = 0; i < COUNT(ticks); i++) {
            ticks[i] = desk_tick();
            desk_type(ways[way][1]);
            assert_true(desk_tick() > ticks[i]);
        }
        for (int32_t i = COUNT(ticks) - 1; i >= 0; i--) {
            desk_type(ways[way][2]);
            assert_int_equal(desk_tick(), ticks[i]);
        }
    }
}

TEST(the_same_failed_roll_tick_after_tick_is_one_decision)
{
    desk_open(games[0], NULL, "seed=7 preset=classic ally=idle dumb_shoot_anyway=0");
    desk_type("/agent=tank2 and shoot_anyway=no\r");
    const int32_t first = desk_tick();
    assert_contains(desk_type("."), "the dice said wait");
    desk_type(",n");
    assert_true(desk_tick() > first + 1);
}

TEST(rewinding_across_an_edit_undoes_it_and_going_forward_redoes_it)
{
    desk_open(games[0], NULL, "seed=7");
    const int32_t knob = TABLE_FIND(games[0]->knobs, "level");
    desk_type(":goto 200\r:set level=30\r:goto 900\r");
    const uint64_t changed = match_hash(desk.session->timeline->match);
    desk_type(":goto 199\r");
    assert_int_equal(desk.session->timeline->match->knobs[knob], FIX(1));
    desk_type(".");
    assert_int_equal(desk.session->timeline->match->knobs[knob], FIX(30));
    desk_type(":goto 0:15\r");
    assert_int_equal(match_hash(desk.session->timeline->match), changed);
    assert_contains(desk_type("b"), "ORIGINAL");
    trial_run(desk.trial, 900);
    assert_int_equal(match_hash(desk.session->timeline->match), match_hash(desk.trial->match));
    assert_int_not_equal(match_hash(desk.trial->match), changed);
}

TEST(ghosts_show_where_agents_are_in_the_other_timeline)
{
    desk_open(games[4], "classic", "seed=3");
    assert_contains(desk_type(":set top_speed=0.25\r"), "seeker, tick 2");
    desk_type("v>>>");
    const struct cell ghost = camera_cell(
        &desk.screen->picture.camera, match_agent(desk.inspector->ghost, desk.inspector->agent).at);
    const char *row = desk.picture.data;
    for (int32_t y = 0; y <= ghost.y; y++)
        row += strcspn(row, "\n") + 1;
    assert_int_equal(row[ghost.x], '?');
}

TEST(the_knobs_panel_changes_a_number_from_this_tick_on)
{
    desk_open(games[0], NULL, "seed=7 level=5 ally=idle");
    assert_contains(desk_type("/agent=player\r:goto 60\rvvvv+++-"), "*7");
    assert_int_equal(desk.session->timeline->script.edits.items[0].tick, 60);
    assert_contains(desk_type("\r3\r"), "*3");
    assert_contains(desk_type(":set enemies=3\r"), "fixed once a match has started");
}

TEST(a_bag_and_a_pick_are_forced_from_a_list)
{
    desk_open(games[0], NULL, "seed=7 preset=classic");
    desk_type("/move_option=0\r");
    assert_contains(desk_type("f"), "(taken)");
    assert_contains(desk_type("\r"), "move_option=1");

    desk_open(games[2], "mirror", "ally=tactician");
    while (!inspector_step(desk.inspector) ||
           inspector_step(desk.inspector)->candidates.count < 20) {
        desk_type("/team=0 and order=move\r");
        for (int32_t i = 0; i < 9 && inspector_step(desk.inspector)->candidates.count < 20; i++)
            desk_type("k");
    }
    const struct step *step = inspector_step(desk.inspector);
    const struct word winner = step_winner(&desk.inspector->log, step)->name;
    assert_contains(desk_type(""), line_of("* %s", winner.text).text);
    desk_type("f\r");
    step = inspector_step(desk.inspector);
    assert_true(step->forced);
    assert_string_not_equal(step_result(&desk.inspector->log, step), winner.text);
}

TEST(a_takeover_gives_the_keys_to_any_agent_and_release_gives_it_back)
{
    desk_open(games[0], NULL, "seed=7 person preset=classic");
    assert_contains(desk_type("pwp>:takeover tank1\r"), "you play tank1");
    desk_type("p ");
    match_screen_tick(desk.screen);
    require(desk.session->timeline->script.orders.count == 2);
    assert_int_equal(desk.session->timeline->script.orders.items[1].order.agent,
                     trial_agent(desk.trial, "tank1"));
    assert_contains(desk_type("p:release\r/agent=tank1 and order=fire\r"), "Fires");
}

TEST(play_replays_the_past_until_an_order_starts_a_branch)
{
    desk_open(games[0], NULL, "seed=7 person preset=classic");
    desk_type("pw");
    while (desk_tick() < 200)
        match_screen_tick(desk.screen);
    const uint64_t played = match_hash(desk.session->timeline->match);
    assert_contains(desk_type("p<<p"), "REPLAY");
    for (int32_t i = 0; i < 120; i++)
        match_screen_tick(desk.screen);
    assert_true(!desk.session->sides[CHANGED] &&
                match_hash(desk.session->timeline->match) == played);
    assert_contains(desk_type("p<pa"), "BRANCH");
    assert_int_equal(desk.session->sides[ORIGINAL]->end, 200);
    assert_int_equal(desk.session->timeline->end, 140);
}

TEST(step_mode_gives_the_same_match_as_the_same_orders_in_real_time)
{
    for (int32_t game = 0; games[game]; game++) {
        if (!games[game]->drawing.turn_ticks)
            continue;
        desk_open(games[game], NULL, "seed=7 person preset=classic");
        desk_type("pzww a..d .s ww.");
        assert_in_range(desk_tick(), 13, 600);
        struct script script = script_copy(&desk.session->timeline->script);
        struct timeline *real = timeline_new(desk.trial->setup, &script);
        timeline_seek(real, desk_tick());
        assert_int_equal(match_hash(real->match), match_hash(desk.session->timeline->match));
        timeline_free(real);
    }
}

TEST(at_most_two_turns_wait_behind_a_key)
{
    desk_open(games[0], NULL, "seed=7 person preset=classic");
    desk_type("p wadwads");
    for (int32_t i = 0; i < 9; i++)
        match_screen_tick(desk.screen);
    assert_int_equal(desk.session->timeline->script.orders.count, 4);
    assert_int_equal(desk.session->timeline->script.orders.items[3].tick, 3);
}

TEST(a_fork_that_changes_nothing_equals_the_original)
{
    for (int32_t game = 0; games[game]; game++) {
        assert_int_equal(
            test_shell(
                "ponder trace %s --seed 2 --ticks 2000 --record a --json | tail -1 >result &&"
                "ponder fork a --at 50 --record b --json >fork && grep -v ^purpose a >a2 && grep "
                "-v -e ^purpose -e '^50 :hash' b | cmp - a2 &&"
                "grep -cF \"\\\"original\\\":$(cat result),\\\"changed\\\":$(cat result)\" fork && "
                "cat fork",
                games[game]->name),
            0);
        assert_contains(test_output(), "\"first_difference\":null");
    }
}

TEST(a_real_fork_is_identical_up_to_its_tick_and_replays_from_its_own_recording)
{
    test_shell("ponder trace tank --seed 7 --preset classic --record a --json --when "
               "shoot_anyway=yes | sed -n '2s/.*\"tick\":\\([0-9]*\\).*/\\1/p'; cp a kept");
    const int32_t tick = (int32_t)strtol(test_output(), NULL, 10);
    assert_int_equal(
        test_shell(
            "ponder fork a --at %d --force tank1.shoot_anyway=no --record b --json | tee fork",
            tick),
        0);
    assert_contains(test_output(),
                    line_of("\"first_difference\":{\"tick\":%d,\"agent\":\"tank1\",", tick).text);
    assert_int_equal(
        test_shell("cmp a kept && ponder check b && ponder trace a --state --json --ticks %d >ta "
                   "&& ponder trace b --state --json --ticks %d | cmp - ta &&"
                   "grep -F \"\\\"changed\\\":$(ponder trace b --json | tail -1)\" fork && ponder "
                   "trace b --json --when forced=yes",
                   tick, tick),
        0);
    assert_contains(test_output(), "\"result\":false,\"forced\":true");
    assert_int_equal(test_shell("ponder fork a --at %d --force tank1.shoot_anyway=no", tick - 9),
                     2);
    require(strstr(test_output(), "it next does in tick "));
    const long next = strtol(strstr(test_output(), "does in tick ") + 13, NULL, 10);
    assert_int_equal(test_shell("ponder fork a --at %ld --force tank1.shoot_anyway=no", next), 0);
    assert_int_equal(test_shell("ponder fork a --at %ld --force tank1.shoot_anyway=no", next - 1),
                     2);
    assert_int_equal(test_shell("ponder fork a --at 5 --record ./a; cmp a kept"), 0);
    assert_contains(test_output(), "that is the original");
}

TEST(results_do_not_depend_on_the_number_of_jobs)
{
    assert_int_equal(
        test_shell("s='ponder sim court --json --branches --vs punch_range=40'; $s --seeds 1-9 "
                   ">one && $s --seeds 1-9 --jobs 4 | cmp - one &&"
                   "{ ponder sim seek --json --seeds 1-4; ponder sim seek --json --seeds 5-9; } "
                   ">shards && ponder sim seek --json --seeds 1-9 --jobs 2 | cmp - shards"),
        0);
    assert_int_equal(test_shell("ponder trace tank --seed 1 --ticks 100 --record a >/dev/null; "
                                "f='ponder fork a --at 60 --set shot_floor_ms=60000 --futures 6';"
                                "$f >one && $f --jobs 3 | cmp - one && cat one"),
                     0);
    assert_contains(test_output(), "Over 6 futures");
}

TEST(intervals_match_published_values)
{
    /* Newcombe's examples of Wilson's interval (Statistics in Medicine 17, 1998). */
    const struct interval some = stats_rate(81, 0, 263), none = stats_rate(0, 0, 20);
    assert_float_equal(some.low, 0.2553, 0.0001);
    assert_float_equal(some.high, 0.3662, 0.0001);
    assert_float_equal(none.high, 0.1611, 0.0001);
    /* By hand: 10 / 102, and 1.96 times the root of (21 - 100 / 102), over 102. */
    const struct interval change = stats_change(15, 5, 100);
    assert_float_equal(change.low, 0.0121, 0.0001);
    assert_float_equal(change.high, 0.1840, 0.0001);
}

TEST(a_fork_can_change_the_brain_of_a_seat_that_the_recording_names)
{
    assert_int_equal(
        test_shell(
            "ponder trace court --seed 7 --seat red1=pro --ticks 600 --record seated >/dev/null &&"
            "ponder fork seated --at 100 --seat red1=pro"),
        0);
    assert_contains(test_output(), "Fork at tick 100");
    assert_int_equal(
        test_shell("ponder fork seated --at 100 --seat red1=basic --record forked && ponder check "
                   "forked &&"
                   "ponder trace forked --agent red1 --json | grep -o '\"brain\":\"[a-z]*' | uniq"),
        0);
    assert_contains(test_output(), "First difference");
    assert_contains(test_output(), "\"brain\":\"pro\n\"brain\":\"basic\n");
}

TEST(a_typed_breakpoint_stops_a_run_until_it_is_cleared)
{
    desk_open(games[0], NULL, "seed=7 preset=classic");
    desk_type(":break agent=tank1 and order=fire\rc");
    assert_true(desk_tick() > 0);
    assert_int_equal(desk.inspector->agent, trial_agent(desk.trial, "tank1"));
    desk_type(":goto 0\r:clear\rc");
    assert_int_equal(desk_tick(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(and_or_not_and_brackets_add_up),
        cmocka_unit_test(a_wrong_query_is_refused_at_its_place),
        cmocka_unit_test(searches_find_the_same_ticks_both_ways),
        cmocka_unit_test(the_same_failed_roll_tick_after_tick_is_one_decision),
        cmocka_unit_test(rewinding_across_an_edit_undoes_it_and_going_forward_redoes_it),
        cmocka_unit_test(ghosts_show_where_agents_are_in_the_other_timeline),
        cmocka_unit_test(the_knobs_panel_changes_a_number_from_this_tick_on),
        cmocka_unit_test(a_bag_and_a_pick_are_forced_from_a_list),
        cmocka_unit_test(a_takeover_gives_the_keys_to_any_agent_and_release_gives_it_back),
        cmocka_unit_test(play_replays_the_past_until_an_order_starts_a_branch),
        cmocka_unit_test(step_mode_gives_the_same_match_as_the_same_orders_in_real_time),
        cmocka_unit_test(at_most_two_turns_wait_behind_a_key),
        cmocka_unit_test(a_fork_that_changes_nothing_equals_the_original),
        cmocka_unit_test(
            a_real_fork_is_identical_up_to_its_tick_and_replays_from_its_own_recording),
        cmocka_unit_test(results_do_not_depend_on_the_number_of_jobs),
        cmocka_unit_test(intervals_match_published_values),
        cmocka_unit_test(a_fork_can_change_the_brain_of_a_seat_that_the_recording_names),
        cmocka_unit_test(a_typed_breakpoint_stops_a_run_until_it_is_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, desk_close);
}
