/* What older releases stored, on its way through the door. */
#include <glob.h>
#include <string.h>
#include <unistd.h>

#include "cli/games.h"
#include "replay/playback.h"
#include "run/run_file.h"
#include "support/trial.h"

/* The games as a later release might have them: no knob has the default that it had. */
static const struct game *const *games_with_other_defaults(void)
{
    static struct game later[8];
    static struct knob knobs[COUNT(later)][KNOB_LIMIT + 1];
    static const struct game *list[COUNT(later) + 1];
    for (int32_t g = 0; games[g]; g++) {
        later[g] = *games[g];
        for (int32_t i = 0; games[g]->knobs[i].name; i++) {
            struct knob *knob = &knobs[g][i];
            *knob = games[g]->knobs[i];
            const fix up = knob_clamp(knob, knob->initial + FIX_ONE);
            knob->initial = up != knob->initial ? up : knob_clamp(knob, knob->initial - FIX_ONE);
        }
        later[g].knobs = knobs[g];
        list[g] = &later[g];
    }
    return list;
}

TEST(no_stored_recording_notices_that_every_default_has_changed)
{
    const struct game *const *later = games_with_other_defaults();
    glob_t found;
    require(glob("tests/recordings/*/*.ponder", 0, NULL, &found) == 0 &&
            glob("tests/recordings/*/old-rules/*.ponder", GLOB_APPEND, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct recording recording;
        struct error error;
        struct timeline *timeline = recording_read(&recording, later, found.gl_pathv[i], &error)
                                        ? playback_run(&recording, FROM_BRAINS, TICK_LIMIT, &error)
                                        : NULL;
        assert_string_equal(timeline ? playback_caveat(timeline).text : error.text, "");
        timeline_free(timeline);
        recording_free(&recording);
    }
    globfree(&found);
}

TEST(every_knob_has_a_frozen_value)
{
    for (const struct game *const *game = games; *game; game++)
        for (const struct knob *knob = (*game)->knobs; knob->name; knob++)
            assert_contains(trial_frozen(*game, "knobs"), line_of("\nknob %s=", knob->name).text);
}

TEST(old_rules_stay_in_a_branch_and_old_brains_may_name_them)
{
    char top[1024];
    require(getcwd(top, sizeof top));
    assert_int_equal(
        test_shell("r='%s/tests/recordings/1.1.0'; ponder check \"$r\"/printed/*.brain &&"
                   "ponder fork \"$r/old-rules/tank.ponder\" --at 600 --set "
                   "enemy.clever_shoot_anyway=1 --ticks 900 --record new &&"
                   "grep -x '200 :rules 3' new && ponder check new",
                   top),
        0);
}

TEST(a_knob_that_has_gone_says_so)
{
    assert_int_equal(
        test_shell("ponder trace tank --set stuck_turns=yes 2>&1 | grep 'no longer a knob'"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_stored_recording_notices_that_every_default_has_changed),
        cmocka_unit_test(every_knob_has_a_frozen_value),
        cmocka_unit_test(old_rules_stay_in_a_branch_and_old_brains_may_name_them),
        cmocka_unit_test(a_knob_that_has_gone_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
