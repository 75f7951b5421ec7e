/* Brains and programs that are written with nothing but the manual's words. */
#include "core/text.h"
#include "court/scenes.h"

static struct buffer read_text(const char *path)
{
    struct buffer text = {0};
    struct error error;
    if (!text_read_file(path, 1 << 20, &text, &error))
        test_fail("%s", error.text);
    return text;
}

TEST(the_careful_shooter_plays_a_match_and_counts_its_punches)
{
    struct buffer text = read_text("tests/court/careful.brain");
    trial_brain(&court_game, "careful", buffer_text(&text));
    struct trial *trial = trial_open(&court_game, "duel", "ally=careful enemy=basic");
    trial_run(trial, TICK_LIMIT);
    assert_true(match_outcome(trial->match).score[0] > 0);
    assert_true(schedule_variable(trial->match, BLUE, 0, false)->value.number > 0);
    trial_close(trial);
    buffer_free(&text);
}

/* The one whole file on that page. */
TEST(the_first_brain_of_the_manual_beats_brawler_more_often_than_the_starter)
{
    struct buffer page = read_text("man/ponder-brain.5");
    char *start = strstr(page.data, "\ngame court\n");
    require(start && start < strstr(page.data, ".SH THE FILE"));
    strstr(start, ".fi")[0] = '\0';
    trial_brain(&court_game, "mine", start);
    const int32_t won = wins("duel", "ally=mine enemy=brawler", 0, 12);
    assert_in_range(won, 9, 12);
    assert_true(wins("duel", "ally=starter enemy=brawler", 0, 12) < won);
    buffer_free(&page);
}

TEST(the_example_program_beats_basic)
{
    struct buffer program = read_text("man/examples/bot.py");
    test_file("bot.py", buffer_text(&program));
    buffer_free(&program);
    test_need("python3");
    assert_int_equal(test_shell("ponder sim court --ally 'exec:python3 bot.py' --enemy basic "
                                "--seeds 1-3 --json | grep -c '\"result\".*\"winner\":0'"),
                     0);
    assert_in_range(strtol(test_output(), NULL, 10), 2, 3);
}

static void call_oddly(struct buffer *text, const struct signature *word, struct dice_run *dice)
{
    static const char *const odd[][5] = {{"0", "-1", "0.00002", "infinity", "-infinity"},
                                         {"me", "nobody", "ball", "hoop", "nearest_foe"},
                                         {"me", "nowhere", "place(infinity, -infinity)",
                                          "place(-infinity, infinity)", "ahead(ball, 999)"}};
    buffer_printf(text, "%s(", word->name);
    for (int32_t i = 0; i < signature_arity(word); i++) {
        const enum value_kind kind = word->takes[i].form.kind;
        const char *value =
            odd[(kind >= VALUE_AGENT) + (kind == VALUE_PLACE)][dice_next(dice, 0, 4)];
        buffer_printf(text, "%s%s", i > 0 ? ", " : "", kind == VALUE_CANDIDATE ? "play" : value);
    }
    buffer_printf(text, ")\n");
}

TEST(every_word_bears_odd_arguments)
{
    for (uint32_t seed = 0; seed < 40; seed++) {
        struct dice_run dice = {seed, 0, 0};
        struct buffer text = {0};
        buffer_printf(
            &text,
            "game court\nevery 7 ticks run main\nchart main\n  pick play from plays\n  then\n");
        for (const struct sense *sense = court_vocabulary.senses; sense->is.name; sense++) {
            buffer_printf(&text, "    let value = ");
            call_oddly(&text, &sense->is, &dice);
        }
        for (const struct source *source = court_vocabulary.sources; source->is.name; source++) {
            buffer_printf(&text, "  pick one from ");
            call_oddly(&text, &source->is, &dice);
            buffer_printf(&text, "  then\n    do go(one)\n");
        }
        for (const struct action *action = court_vocabulary.actions; action->is.name; action++) {
            buffer_printf(&text, "  do ");
            call_oddly(&text, &action->is, &dice);
        }
        const struct line name = line_of("odd%u", (unsigned)seed);
        trial_brain(&court_game, name.text, buffer_text(&text));
        struct trial *trial = trial_open(&court_game, seed % 2 ? "melee" : "pairs",
                                         line_of("ally=%s game_time=8 overtime=0", name.text).text);
        trial_run(trial, 2000);
        assert_true(trial->match->head->over);
        trial_close(trial);
        buffer_free(&text);
    }
}

TEST(a_zone_stays_home_until_the_ball_comes_inside)
{
    struct trial *trial = scene("threes", "ally=zone", NOBODY);
    for (int32_t i = 0; i < 3; i++)
        trial->match->person[i] = false;
    hand_ball(trial, 4);
    trial_run(trial, 200);
    for (int32_t i = 0; i < 3; i++) {
        assert_in_range(place_of(trial, i).x, FIX(135), FIX(155));
        assert_in_range(place_of(trial, i).y, FIX(90 + 70 * i), FIX(110 + 70 * i));
    }
    put(trial, 4, 180, 170);
    assert_contains(trial_until_chart(trial, "blue2", "main", 5), "my_part=yes step_out");
    assert_contains(trial_way(trial, "blue1", "main"), "my_part=no hold_zone");
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_careful_shooter_plays_a_match_and_counts_its_punches),
        cmocka_unit_test(the_first_brain_of_the_manual_beats_brawler_more_often_than_the_starter),
        cmocka_unit_test(the_example_program_beats_basic),
        cmocka_unit_test(every_word_bears_odd_arguments),
        cmocka_unit_test(a_zone_stays_home_until_the_ball_comes_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
