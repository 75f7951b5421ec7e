/* The brain language: its mistakes, its walks, and what it promises of any brain that it accepts.
 */
#include "cli/games.h"
#include "match/library.h"
#include "replay/playback.h"
#include "support/desk.h"

#define COURT games[1]
#define HEAD "game court\nevery tick run main\nchart main\n"

TEST(a_mistake_is_told_with_its_line)
{
    static const char *const cases[][3] = {
        {HEAD "  do shot\n", "b:4:", "did you mean 'shoot'?"},
        {HEAD "  ask me.ods > 0.5\n    do shoot\n", "b:4:", "did you mean 'odds'?"},
        {HEAD "  do go(3)\n", "b:4:", "number"},
        {HEAD "  ask ball.state == lose\n    do shoot\n", "b:4:", "loose"},
        {HEAD "  ask (1 > 2\n", "b:4:", "("},
        {HEAD "  do shoot \"oh\n", "b:4:", "quot"},
        {HEAD "  ask any(f for f in foes)\n    do shoot\n", "b:4:", "any(A TEST for f"},
        {HEAD "  run main\n", "b:4:", "main"},
        {HEAD "  else\n    do shoot\n", "b:4:", "else"},
        {"game court\nevery tick run mian\nchart main\n  do shoot\n",
         "b:2:", "did you mean 'main'?"},
        {"game cort\n", "b:1:", "court"},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct error error;
        assert_null(library_add(COURT, "b", cases[i][0], "b", NULL, &error));
        assert_contains(error.text, cases[i][1]);
        assert_contains(error.text, cases[i][2]);
    }
}

TEST(a_file_as_an_editor_saves_it_plays_the_same)
{
    assert_int_equal(
        test_shell("ponder brain court pro >plain.brain; mkdir -p dos;"
                   "{ printf '\\357\\273\\277'; sed 's/$/  \\r/' plain.brain; } >dos/plain.brain;"
                   "ponder sim court --seeds 1-3 --ally plain.brain >a && ponder sim court --seeds "
                   "1-3 --ally dos/plain.brain | cmp - a"),
        0);
}

TEST(a_sum_may_start_with_a_percentage_and_a_remainder_stays_one)
{
    trial_brain(COURT, "sums",
                HEAD "  ask 75% - 0.25 == 0.5 and 50%+1 == 1.5 as shares\n"
                     "    ask 7 % -2 == -1 and 7% -2 == -1 and 7%4 == 3 as remainders\n"
                     "      do nothing as right\n");
    struct trial *trial = trial_open(COURT, NULL, "ally=sums");
    trial_run(trial, 1);
    assert_non_null(trial_step(trial, "blue1", "right"));
    trial_close(trial);
}

TEST(rolls_and_bags_keep_their_odds)
{
    int32_t ways[3] = {0};
    trial_brain(COURT, "gambler",
                HEAD "  roll 0.6 as open\n    bag as door\n      case 3\n        do nothing\n"
                     "      case 0\n        do nothing\n      case 1\n        do nothing\n");
    struct trial *trial = trial_open(COURT, NULL, "ally=gambler enemy=gambler game_time=600");
    int32_t rolls = 0;
    while (rolls < 5000) {
        trial_run(trial, 1);
        const struct step *open = trial_step(trial, "blue1", "open"),
                          *door = trial_step(trial, "blue1", "door");
        require(!trial->match->head->over &&
                (!open || (open->way == 0) == (open->value < open->limit)));
        rolls += open != NULL;
        if (door)
            ways[door->way]++;
    }
    assert_in_range(ways[0], 2130, 2370);
    assert_int_equal(ways[1], 0);
    assert_in_range(ways[2], 660, 840);
    trial_close(trial);
}

static const char chooser[] = HEAD
    "  pick foe from foes \"whom?\" as whom\n    need awake: not foe.down else \"he is down\"\n"
    "    score near: -distance(me, foe)\n    score bias: 7\n  then\n    do go(foe)\n";

TEST(a_pick_keeps_every_candidate_with_its_terms_and_can_be_forced)
{
    trial_brain(COURT, "chooser", chooser);
    struct trial *trial = trial_open(COURT, "pairs", "ally=chooser");
    trial_until_chart(trial, "blue1", "main", 100);
    const struct step *step = trial_step(trial, "blue1", "whom");
    assert_int_equal(step->candidates.count, 2);
    const struct candidate *winner = step_winner(&trial->log, step),
                           *loser =
                               &trial->log.candidates.items[step->candidates.first + !step->winner];
    const fix *terms = &trial->log.numbers.items[winner->first_term];
    require(winner->score >= loser->score && terms[1] == FIX(7) &&
            terms[0] + terms[1] == winner->score);
    const struct word other = loser->name;
    trial_force(trial, "blue1", "main.whom", other.text);
    trial_run(trial, 1);
    step = trial_step(trial, "blue1", "whom");
    require(step->forced);
    assert_string_equal(step_result(&trial->log, step), other.text);
    trial_close(trial);
}

TEST(a_force_acts_only_in_the_chart_that_it_names)
{
    trial_brain(COURT, "twins",
                HEAD "  ask me.points > 99 as rich\n    do nothing\n"
                     "every tick run other\nchart other\n  ask me.points > 99 as rich\n    do "
                     "nothing as spend\n");
    struct trial *trial = trial_open(COURT, NULL, "ally=twins");
    trial_until_chart(trial, "blue1", "main", 100);
    trial_force(trial, "blue1", "other.rich", "yes");
    trial_run(trial, 1);
    assert_string_equal(trial_way(trial, "blue1", "main"), "rich=no");
    assert_contains(trial_way(trial, "blue1", "other"), "spend");
    trial_close(trial);
}

#define ONE_OF(list) (list)[dice_next(dice, 0, COUNT(list) - 1)]

/* NOLINTNEXTLINE(misc-no-recursion): as deep as `depth` */
static void put_number(struct buffer *text, struct dice_run *dice, int32_t depth)
{
    static const char *const leaves[] = {"0",
                                         "1",
                                         "0.001",
                                         "99999",
                                         "infinity",
                                         "tally",
                                         "distance(me, friend)",
                                         "count(f for f in foes)"};
    static const char *const signs[] = {" + ", " - ", " * ", " / "};
    if (depth == 0 || dice_next(dice, 0, 2) == 0) {
        buffer_put(text, ONE_OF(leaves));
        return;
    }
    buffer_put(text, dice_next(dice, 0, 3) ? "(" : "abs(");
    put_number(text, dice, depth - 1);
    buffer_put(text, ONE_OF(signs));
    put_number(text, dice, depth - 1);
    buffer_put(text, ")");
}

static void put_order(struct buffer *text, const struct game *game, struct dice_run *dice)
{
    const struct verb *verb = &game->verbs[dice_next(dice, 0, TABLE_COUNT(game->verbs) - 1)];
    const char *gap = "(";
    buffer_printf(text, "do %s", verb->name);
    for (int32_t i = 0; i < ORDER_ARGS && verb->args[i].name; i++, gap = ", ") {
        const struct form form = verb->args[i].form;
        buffer_printf(text, "%s%s = ", gap, verb->args[i].name);
        if (form.kind == VALUE_WORD)
            buffer_put(text, form.words[dice_next(dice, 0, TABLE_COUNT(form.words) - 1)]);
        else if (form.kind == VALUE_FLAG || form.kind == VALUE_AGENT)
            buffer_put(text, form.kind == VALUE_FLAG ? "yes" : "friend");
        else
            put_number(text, dice, 2);
    }
    buffer_put(text, *gap == ',' ? ")" : "");
}

static void put_block(struct buffer *text, const struct game *game, struct dice_run *dice,
                      int32_t depth);

/* A machine, a sequence or a choose, in which '@' is a block and '#' a number. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as `depth` */
static void put_structure(struct buffer *text, const struct game *game, struct dice_run *dice,
                          int32_t depth)
{
    static const char *const shapes[] = {
        "state one \"at {tally}\" to \"reach {friend}\"\n@  ask ticks_in_state > # \"{me} is "
        "late\" else \"\"\n    enter two\n"
        "state two\n  ask not entering and 50% < #\n    enter one\n@do nothing\n",
        "sequence \"steps\"\n  let kept = friend.tally\n@  until kept < # or tick % 7 == 0\n  wait "
        "min(9, #) ticks\n"
        "  roll 30%\n    fail\n@else\n@",
        "choose \"which?\"\n  need exp(#) >= 0\n  case \"this\"\n    score gain: log(#) \"more "
        "than {tally}\"\n    set tally = pow(#, 2)\n"
        "  case \"that\"\n    need tick % 3 > 0\n    score #\n    do nothing \"rests by {friend}\" "
        "to \"wait\"\nelse\n@",
        ("ask tick % 50 == 0\n  pick it from foes\n    imagine 5 ticks times 2 best 2\n    score "
         "after(standing + #)\n  then\n    set friend = it\n")};
    bool starts_line = true;
    for (const char *c = ONE_OF(shapes); *c; starts_line = *c == '\n' || *c == '@', c++)
        if (*c == '@')
            put_block(text, game, dice, depth + 1);
        else if (*c == '#')
            put_number(text, dice, 2);
        else
            buffer_printf(text, "%*s%c", starts_line ? 2 * depth : 0, "", *c);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as `depth` */
static void put_block(struct buffer *text, const struct game *game, struct dice_run *dice,
                      int32_t depth)
{
    static const char *const openers[] = {"ask 5 < ", "roll 0.5 + 0 * ",
                                          "set tally = ", "pick it from foes\n"};
    for (int32_t lines = dice_next(dice, 1, 3); lines > 0; lines--) {
        if (depth < 3 && dice_next(dice, 0, 2) == 0) {
            put_structure(text, game, dice, depth);
            continue;
        }
        const int32_t kind = dice_next(dice, depth < 3 ? 0 : 4, 5);
        buffer_printf(text, "%*s%s", 2 * depth, "", kind < 4 ? openers[kind] : "");
        if (kind == 3)
            buffer_printf(text, "%*s  score worth: distance(me, it) * ", 2 * depth, "");
        if (kind < 4)
            put_number(text, dice, 3);
        else
            put_order(text, game, dice);
        if (kind == 3)
            buffer_printf(text, "\n%*sthen\n%*s  set friend = it", 2 * depth, "", 2 * depth, "");
        buffer_char(text, '\n');
        if (kind < 2)
            put_block(text, game, dice, depth + 1);
    }
}

static void assert_keeps_promises(const struct game *game, const char *name)
{
    enum { TICKS = 300 };
    const struct line path = line_of("%s/random", test_folder());
    struct trial *trial = trial_open(game, NULL, line_of("ally=%s enemy=%s", name, name).text);
    struct timeline *timeline = timeline_new(trial->setup, NULL);
    struct recording recording;
    struct error error;
    uint64_t hashes[TICKS + 1];
    require(recorder_attach(timeline, path.text,
                            (struct recording_notes){PURPOSE_CUSTOM, TICK_LIMIT, 0}, &error));
    do
        hashes[timeline->end] = match_hash(timeline->match);
    while (timeline->end < TICKS && timeline_step(timeline, NULL));
    /* A trial is watched, and so reuses no value. */
    trial_run(trial, timeline->end);
    assert_int_equal(match_hash(trial->match), hashes[timeline->end]);
    for (int32_t tick = timeline->end; tick >= 0; tick -= 17) {
        timeline_seek(timeline, tick);
        assert_int_equal(match_hash(timeline->match), hashes[tick]);
    }
    timeline_seek_end(timeline);
    require(recorder_sync(timeline, &error) &&
            recording_read(&recording, games, path.text, &error));
    struct timeline *again = playback_run(&recording, FROM_ORDERS, TICK_LIMIT, &error);
    if (!again)
        test_fail("%s", error.text);
    assert_int_equal(match_hash(again->match), hashes[timeline->end]);
    timeline_free(again);
    recording_free(&recording);
    timeline_free(timeline);
    trial_close(trial);
}

TEST(random_brains_rewind_exactly_and_equal_their_orders)
{
    for (int32_t g = 0; games[g]; g++) {
        int32_t accepted = 0;
        for (uint32_t seed = 0; seed < 60 && accepted < 6; seed++) {
            struct dice_run dice = {seed, (uint32_t)g, 0};
            struct buffer text = {0};
            struct error error;
            const struct line name = line_of("random%u", (unsigned)seed);
            buffer_printf(
                &text,
                "game %s\nvar tally = 1\nvar friend = nobody\nevery 3 ticks run main\nchart main\n",
                games[g]->name);
            put_block(&text, games[g], &dice, 1);
            if (library_add(games[g], name.text, text.data, name.text, NULL, &error)) {
                trial_brain(games[g], name.text, text.data);
                assert_keeps_promises(games[g], name.text);
                accepted++;
            } else if (seed == 59) {
                test_fail("%s", error.text);
            }
            buffer_free(&text);
        }
    }
}

TEST(a_recording_explains_itself_when_its_brain_is_gone)
{
    test_file("gone.brain", HEAD "  ask me.points < 99 \"still keen?\"\n    do go(ball)\n");
    assert_int_equal(
        test_shell("ponder trace court --ally gone.brain --ticks 200 --record g >/dev/null;"
                   "rm gone.brain; ponder check g && ponder why g --at 100 --agent blue1"),
        0);
    assert_contains(test_output(), "still keen?");
}

TEST(reload_lands_on_the_first_difference_and_keeps_the_last_good_brain)
{
    struct error error;
    const struct line path = test_file("mine.brain", HEAD "  do go(ball)\n");
    const struct brain *brain = library_read_file(COURT, path.text, &error);
    require(brain);
    trial_offer(brain);
    desk_open(COURT, NULL, "ally=mine");
    desk_type(":goto 600\r/agent=blue1\r");
    test_file("mine.brain", HEAD "  do go(bal)\n");
    assert_contains(desk_type(":reload\r"), "mine.brain:4");
    assert_null(desk.session->sides[CHANGED]);
    desk_press(PRESS_ESCAPE);
    test_file("mine.brain",
              HEAD "  ask game_clock > 118\n    do go(ball)\n  else\n    do go(hoop)\n");
    assert_contains(desk_type("/agent=red1\r:reload\r"), "BRANCH");
    assert_in_range(desk_tick(), 100, 400);
    desk.session->options.kiosk = true;
    assert_contains(desk_type(":reload\r"), "no brain can be");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_is_told_with_its_line),
        cmocka_unit_test(a_file_as_an_editor_saves_it_plays_the_same),
        cmocka_unit_test(a_sum_may_start_with_a_percentage_and_a_remainder_stays_one),
        cmocka_unit_test(rolls_and_bags_keep_their_odds),
        cmocka_unit_test(a_pick_keeps_every_candidate_with_its_terms_and_can_be_forced),
        cmocka_unit_test(a_force_acts_only_in_the_chart_that_it_names),
        cmocka_unit_test(random_brains_rewind_exactly_and_equal_their_orders),
        cmocka_unit_test(a_recording_explains_itself_when_its_brain_is_gone),
        cmocka_unit_test(reload_lands_on_the_first_difference_and_keeps_the_last_good_brain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
