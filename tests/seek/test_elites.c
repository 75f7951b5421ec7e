/* A scene for each elite's flaw. What a flaw is worth in wins is in bench_balance_seek.c. */
#include "seek/tricks.h"
#include "seek/yard.h"

/* A person plays the target on the open plane, against an elite that cannot move. */
static struct trial *scene(const char *elite, const char *options)
{
    struct trial *trial = trial_open(
        &seek_game, "classic", line_of("person enemy=%s vehicle_speed=0 %s", elite, options).text);
    place(trial, "target", 100, 240, 0, 0);
    return trial;
}

/* The way that the elite takes through its chart, just after a key. */
static const char *way_after(struct trial *trial, int32_t key, const char *elite)
{
    trial_key(trial, key);
    trial_run(trial, 1);
    return trial_until_chart(trial, "seeker", elite, 3);
}

TEST(standing_still_loses_the_hawk_for_five_seconds)
{
    struct trial *trial = scene("hawk", "");
    way_after(trial, PRESS_RIGHT, "hawk");
    trial_run(trial, 5 * TICKS_PER_SECOND);
    assert_contains(way_after(trial, PRESS_RIGHT, "hawk"), "still=no in_sight=yes stoop");
    assert_contains(way_after(trial, '.', "hawk"), "still=yes lose_sight in_sight=no");
    way_after(trial, PRESS_LEFT, "hawk");
    trial_run(trial, 4 * TICKS_PER_SECOND);
    assert_contains(way_after(trial, PRESS_LEFT, "hawk"), "still=no in_sight=no");
    trial_run(trial, TICKS_PER_SECOND);
    assert_contains(way_after(trial, PRESS_LEFT, "hawk"), "in_sight=yes stoop");
    trial_close(trial);
}

TEST(a_dash_scares_the_warden_only_before_it_lunges)
{
    for (int32_t early = 0; early < 2; early++) {
        struct trial *trial = scene("warden", "deadly=yes");
        summon(trial, "seeker", early ? 500 : 200, 240, 0);
        assert_contains(way_after(trial, ' ', "warden"),
                        early ? "startled=yes take_fright" : "startled=no reach=yes lunge");
        if (early) {
            trial_run(trial, 5 * TICKS_PER_SECOND);
            assert_contains(trial_until_chart(trial, "seeker", "warden", 3), "run_away");
            trial_run(trial, TICKS_PER_SECOND);
            assert_contains(trial_until_chart(trial, "seeker", "warden", 3), "state=on_guard");
        }
        trial_close(trial);
    }
}

TEST(doubling_back_twice_within_a_second_loses_the_wolves)
{
    for (int32_t quick = 0; quick < 2; quick++) {
        struct trial *trial = scene("wolf", "");
        way_after(trial, PRESS_RIGHT, "wolf");
        trial_run(trial, 2 * TICKS_PER_SECOND);
        assert_contains(way_after(trial, PRESS_LEFT, "wolf"), "reversed=yes muddled=no");
        trial_run(trial, quick ? 30 : 90);
        way_after(trial, PRESS_RIGHT, "wolf");
        /* What a wolf tells the pack is known from its next decision on. */
        assert_contains(trial_until_chart(trial, "seeker", "wolf", 3),
                        quick ? "lost=yes cast_about" : "lost=no leading=yes drive");
        trial_close(trial);
    }
}

/* Two of a boss, which cannot move, and a person who stands. The first is the nearer. */
static struct trial *pair(const char *boss)
{
    const struct line map = test_file("pair.map", "game = seek\n\n@....x......x\n");
    struct trial *trial =
        trial_open(&seek_game, map.text, line_of("person enemy=%s vehicle_speed=0", boss).text);
    trial_run(trial, TICKS_PER_SECOND);
    return trial;
}

static void bend_for(struct trial *trial, const char *id, enum bend bend, int32_t ticks)
{
    match_pin(trial->match, force_of_bend(trial_agent(trial, id), bend, ticks));
    trial_run(trial, ticks);
}

TEST(blinding_the_huntsman_calls_its_hounds_off)
{
    struct trial *trial = pair("huntsman");
    assert_contains(trial_until_chart(trial, "huntsman2", "huntsman", 3), "run_down");
    bend_for(trial, "huntsman1", BEND_BLIND, 6);
    trial_run(trial, 5 * TICKS_PER_SECOND);
    assert_contains(trial_until_chart(trial, "huntsman2", "huntsman", 3), "called_off=yes heel");
    trial_run(trial, 2 * TICKS_PER_SECOND);
    assert_contains(trial_until_chart(trial, "huntsman2", "huntsman", 3), "run_down");
    trial_close(trial);
}

TEST(a_turncoat_huntsman_names_its_own_hound)
{
    struct trial *trial = pair("huntsman");
    match_pin(trial->match, force_of_bend(trial_agent(trial, "huntsman1"), BEND_TURNCOAT, 60));
    trial_run(trial, 6);
    assert_contains(trial_until_chart(trial, "huntsman2", "huntsman", 3), "named=yes cower");
    trial_close(trial);
}

TEST(the_oracles_doubt_only_when_the_nearest_hesitates)
{
    for (int32_t nearest = 0; nearest < 2; nearest++) {
        struct trial *trial = pair("oracle");
        bend_for(trial, nearest ? "oracle1" : "oracle2", BEND_HESITANT, 2 * TICKS_PER_SECOND);
        trial_run(trial, 3 * TICKS_PER_SECOND);
        assert_contains(trial_until_chart(trial, "oracle2", "oracle", 3),
                        nearest ? "doubting=yes doubt" : "doubting=no strike");
        trial_close(trial);
    }
}

TEST(a_lone_oracle_strikes_as_it_enters_and_doubts_after_it_hesitates)
{
    struct trial *trial = scene("oracle", "deadly=yes");
    trial_run(trial, 3 * TICKS_PER_SECOND);
    assert_contains(trial_until_chart(trial, "seeker", "oracle", 3), "doubting=no strike");
    bend_for(trial, "seeker", BEND_HESITANT, 2 * TICKS_PER_SECOND);
    trial_run(trial, TICKS_PER_SECOND);
    assert_contains(trial_until_chart(trial, "seeker", "oracle", 3), "doubting=yes doubt");
    trial_close(trial);
}

TEST(a_mended_hawk_keeps_sight_of_one_who_stands)
{
    struct trial *trial = scene("hawk", seek_elites[0].mended);
    way_after(trial, '.', "hawk");
    assert_contains(way_after(trial, PRESS_LEFT, "hawk"), "in_sight=yes stoop");
    trial_close(trial);
}

TEST(every_edge_is_taken)
{
    offer_tricks();
    for (int32_t seed = 0; seed < 8 * COUNT(tricks); seed++) {
        const struct trick *trick = &tricks[seed % COUNT(tricks)];
        struct trial *trial = trial_open(
            &seek_game, "random",
            line_of("depth=9 seed=%d enemy=%s ally=%s", seed, trick->elite, trick->name).text);
        trial_run(trial, 3600);
        trial_close(trial);
    }
    struct trial *idle = trial_open(&seek_game, "flock", "enemy=warden");
    trial_run(idle, 60);
    trial_close(idle);
    trial_assert_every_edge(&seek_game, "hawk warden wolf");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standing_still_loses_the_hawk_for_five_seconds),
        cmocka_unit_test(a_dash_scares_the_warden_only_before_it_lunges),
        cmocka_unit_test(doubling_back_twice_within_a_second_loses_the_wolves),
        cmocka_unit_test(blinding_the_huntsman_calls_its_hounds_off),
        cmocka_unit_test(a_turncoat_huntsman_names_its_own_hound),
        cmocka_unit_test(the_oracles_doubt_only_when_the_nearest_hesitates),
        cmocka_unit_test(a_lone_oracle_strikes_as_it_enters_and_doubts_after_it_hesitates),
        cmocka_unit_test(a_mended_hawk_keeps_sight_of_one_who_stands),
        cmocka_unit_test(every_edge_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
