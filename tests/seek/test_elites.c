/* A scene for each elite's flaw. What a flaw is worth in wins is in bench_balance_seek.c. */
#include "seek/tricks.h"
#include "seek/yard.h"

/* A person plays the target on the open plane, against an elite that cannot move. */
static struct trial *scene(const char *elite, const char *options)
{
    struct trial *trial = trial_open(
        &seek_game, NULL, line_of("person enemy=%s vehicle_speed=0 %s", elite, options).text);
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
        cmocka_unit_test(every_edge_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
