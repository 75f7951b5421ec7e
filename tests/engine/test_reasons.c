/* Why, why not, causes, notes and exports. */
#include "cli/games.h"
#include "support/desk.h"

static uint64_t orders_of(const struct decision_log *log, int32_t agent)
{
    uint64_t hash = 0;
    for (const struct order *order = log->orders.items;
         order < log->orders.items + log->orders.count; order++)
        for (int32_t i = 0; order->agent == agent && i < ORDER_ARGS; i++)
            hash = hash_mix(hash + (uint64_t)order->verb * 65536 + (uint64_t)order->target) ^
                   (uint64_t)order->args[i];
    return hash;
}

/* Whether any other answer at a step, given through a real force, changes the agent's orders. */
static bool influences(const struct match *before, const struct decision_log *log,
                       const struct decision *decision, int32_t index)
{
    const struct step *step = decision_step(log, decision, index);
    const enum node_kind kind = step->node->kind;
    const int32_t answers = kind == NODE_PICK  ? step->candidates.count + 1
                            : kind == NODE_BAG ? step->node->way_count
                                               : kind != NODE_DO;
    struct match *probe = match_new(before->setup);
    struct decision_log other = {.brief = true};
    bool changed = false;
    for (int32_t i = 0; i < int_min(answers, 40) && !changed; i++) {
        struct force force = {.agent = decision->agent,
                              .chart = word_of(decision->chart->name),
                              .node = word_of(step->node->name)};
        force.result =
            kind == NODE_PICK
                ? (i ? log->candidates.items[step->candidates.first + i - 1].name : word_of("none"))
            : kind == NODE_BAG ? fix_text(fix_of(i))
                               : word_of(step->way ? "yes" : "no");
        decision_log_clear(&other);
        match_copy(probe, before);
        match_step(probe, &(struct tick_input){.log = &other, .forces = &force, .force_count = 1});
        changed = orders_of(&other, decision->agent) != orders_of(log, decision->agent);
    }
    decision_log_free(&other);
    match_free(probe);
    return changed;
}

/* A force cannot tell two steps of one name apart. */
static bool repeats_a_name(const struct decision_log *log, const struct decision *decision)
{
    for (int32_t a = 0; a < decision->steps.count; a++)
        for (int32_t b = 0; b < a; b++)
            if (strcmp(decision_step(log, decision, a)->node->name,
                       decision_step(log, decision, b)->node->name) == 0)
                return true;
    return false;
}

static int32_t check_reasons(const struct game *game, const char *options)
{
    struct trial *trial = trial_open(game, game == games[4] ? "survival" : NULL, options);
    struct match *before = match_new(trial->setup);
    struct decision_log log = {.finds_influence = true};
    struct habits habits = {0};
    struct dice_run dice = {trial->setup->seed, 0, 0};
    int32_t checked = 0;
    while (checked < 40 && match_tick(trial->match) < 6000 && !trial->match->head->over) {
        match_copy(before, trial->match);
        decision_log_clear(&log);
        match_step(trial->match, &(struct tick_input){.log = &log});
        for (const struct decision *decision = log.decisions.items;
             decision < log.decisions.items + log.decisions.count; decision++) {
            const struct reason reason = reason_of(audience_of(trial->setup), &log, decision,
                                                   habits_note(&habits, &log, decision));
            if (decision->orders.count == 0 || repeats_a_name(&log, decision) ||
                dice_next(&dice, 0, 1) > 0)
                continue;
            checked++;
            for (int32_t i = 0;
                 !influences(before, &log, decision, reason.step) && i < decision->steps.count; i++)
                if (influences(before, &log, decision, i))
                    test_fail("%s, tick %d: \"%s\" changes nothing, but \"%s\" would", game->name,
                              decision->tick, reason.text.text,
                              decision_step(&log, decision, i)->node->text);
        }
    }
    habits_free(&habits);
    decision_log_free(&log);
    match_free(before);
    trial_close(trial);
    return checked;
}

TEST(forcing_the_step_named_as_the_reason_changes_the_order_wherever_any_would)
{
    for (int32_t g = 0; games[g]; g++)
        assert_in_range(check_reasons(games[g], "seed=1 preset=classic") +
                            check_reasons(games[g], "seed=2 preset=hard"),
                        30, 200);
}

static const char marksman[] = "game court\nevery tick run main\nchart main\n"
                               "  ask me.points >= 100 \"rich?\" as rich\n    do shoot\n"
                               "  else ask game_clock < 100 \"late?\" as late\n    do shoot\n"
                               "  else\n    do go(ball)\n";

TEST(why_not_names_the_nearest_miss_first_with_its_numbers)
{
    struct whynot answer;
    struct error error;
    trial_brain(games[1], "marksman", marksman);
    desk_open(games[1], NULL, "ally=marksman");
    desk_type(":goto 100\r/agent=blue1\r");
    require(
        whynot_of(desk.session->timeline, desk.inspector->agent, NOBODY, "shoot", &answer, &error));
    assert_int_equal(answer.count, 2);
    assert_string_equal(answer.obstacles[0].name, "late");
    assert_contains(answer.obstacles[0].numbers.text, "needs < 100");
    assert_contains(desk_type(":whynot shoot\r"), "Does not shoot: the answer to \"late\"");
    assert_contains(desk_type(":whynot shot\r"), "did you mean 'shoot'?");
}

TEST(in_every_game_one_key_goes_from_a_death_to_a_decision_and_backspace_returns)
{
    for (int32_t g = 0; games[g]; g++) {
        desk_open(games[g], g == 4 ? "survival" : NULL, "seed=7");
        desk_type(line_of("/event=%s\r..", g == 1 ? "scored" : "destroyed").text);
        const int32_t death = desk_tick();
        desk_type("!");
        if (!(desk_tick() < death && inspector_step(desk.inspector)))
            test_fail("%s", desk_type(""));
        desk_press(PRESS_BACKSPACE);
        assert_int_equal(desk_tick(), death);
    }
}

TEST(notes_are_saved_with_their_view_and_exports_keep_them_as_text)
{
    desk_open(games[0], NULL, "seed=7 preset=classic");
    desk_type("/shoot_anyway=yes\r:note Luck & <b>\"so\"</b>\r");
    const int32_t tick = desk_tick();
    desk_type(line_of(">>:note Later\r:save %s/lesson.ponder\r", test_folder()).text);
    assert_int_equal(
        test_shell(
            "ponder check lesson.ponder && ponder export lesson.ponder --at %d --output a.svg &&"
            "python3 -c 'import xml.dom.minidom as x; x.parse(\"a.svg\")' && sed 's/<[^>]*>//g' "
            "a.svg | grep Luck",
            tick),
        0);
    assert_contains(test_output(), "Luck &#38; &#60;b&#62;");
    assert_int_equal(
        test_shell(
            "ponder export lesson.ponder --to 120 --output a.cast && python3 -c 'import json\n"
            "head, *frames = map(json.loads, open(\"a.cast\"))\n"
            "print(head[\"version\"], head[\"width\"], len(frames) > 9, {f[1] for f in frames})'"),
        0);
    assert_contains(test_output(), "2 80 True {'o'}");
}

TEST(diff_finds_where_two_recordings_part)
{
    assert_int_equal(
        test_shell("ponder trace tank --seed 7 --preset classic --ticks 900 --record a >/dev/null;"
                   "ponder fork a --at 60 --set level=30 --record b >/dev/null; ponder diff a a"),
        0);
    assert_lacks(test_output(), "tank1");
    test_shell("ponder diff a b --json");
    assert_contains(test_output(), "\"first_difference\":{\"tick\":");
}

TEST(a_chart_is_drawn_for_a_handout_with_its_counts)
{
    test_file("quoted.brain", "game court\nevery tick run main\nchart main\n  ask me.points > 0 "
                              "\"a \\ <b>?\"\n    do shoot\n");
    assert_int_equal(
        test_shell("ponder sim court --seed 1 --ally quoted.brain --branches --dot --chart main"),
        0);
    assert_contains(test_output(), "digraph");
    assert_contains(test_output(), "a \\\\ <b>?");
}

TEST(one_key_crosses_from_a_cause_to_its_victim_and_back)
{
    desk_open(games[0], NULL, "seed=7");
    desk_type("/event=destroyed\r..!");
    const int32_t killer = desk.inspector->agent, tick = desk_tick();
    assert_int_equal(killer, trial_agent(desk.trial, "player"));
    assert_contains(desk_type("w"), "The side of tank");
    assert_int_not_equal(desk.inspector->agent, killer);
    desk_type("w");
    assert_int_equal(desk.inspector->agent, killer);
    assert_int_equal(desk_tick(), tick);
}

TEST(the_chart_counts_how_often_each_way_was_taken_in_this_match)
{
    desk_open(games[1], NULL, "seed=7 ally=basic enemy=basic");
    desk_type(":goto 1200\rN%");
    int64_t taken = 0;
    const struct way_counts *counts = &desk.inspector->counts;
    for (int32_t edge = 0; edge < counts->brain->edge_count; edge++)
        taken += counts->tallies[edge].taken;
    assert_true(taken > 20);
    assert_contains(desk_type(""), "%");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forcing_the_step_named_as_the_reason_changes_the_order_wherever_any_would),
        cmocka_unit_test(why_not_names_the_nearest_miss_first_with_its_numbers),
        cmocka_unit_test(
            in_every_game_one_key_goes_from_a_death_to_a_decision_and_backspace_returns),
        cmocka_unit_test(notes_are_saved_with_their_view_and_exports_keep_them_as_text),
        cmocka_unit_test(diff_finds_where_two_recordings_part),
        cmocka_unit_test(a_chart_is_drawn_for_a_handout_with_its_counts),
        cmocka_unit_test(one_key_crosses_from_a_cause_to_its_victim_and_back),
        cmocka_unit_test(the_chart_counts_how_often_each_way_was_taken_in_this_match),
    };
    return cmocka_run_group_tests(tests, NULL, desk_close);
}
