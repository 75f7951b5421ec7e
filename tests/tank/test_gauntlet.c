/* A run's first depth, its relics and its elites. Win rates are in bench_balance_tank.c. */
#include "support/skill.h"
#include "tank/scenes.h"

static int32_t wins(int32_t depth, const char *settings, int32_t seeds)
{
    return skill_limited_wins(
        &tank_game, "random",
        line_of("%s depth=%d %s", tank_game.run.settings, depth, settings).text, seeds);
}

TEST(the_first_depth_is_gentle)
{
    assert_true(wins(1, "", 8) >= 6);
}

TEST(every_relic_changes_a_match)
{
    const struct line plain = line_of("%s depth=12 afterglow_ms=1000", tank_game.run.settings);
    for (const struct relic *relic = tank_game.run.relics; relic->name; relic++) {
        struct line settings = line_of("%s", relic->settings);
        /* The first of its settings is its rule, which starts from 0. */
        settings.text[strcspn(settings.text, " ")] = '\0';
        char *plus = strchr(settings.text, '+');
        if (plus)
            memmove(plus, plus + 1, strlen(plus));
        int32_t changed = 0;
        for (uint32_t seed = 1; seed <= 40 && changed == 0; seed++)
            changed += trial_play(&tank_game, "random", plain.text, seed).hash !=
                       trial_play(&tank_game, "random",
                                  line_of("%s %s", plain.text, settings.text).text, seed)
                           .hash;
        if (changed == 0)
            test_fail("%s changed nothing", relic->name);
        assert_true(strlen(relic->help) <= 110);
    }
}

TEST(every_elite_comes_in)
{
    for (const struct elite *elite = tank_game.run.elites; elite->name; elite++) {
        struct trial *trial =
            trial_open(&tank_game, "random",
                       line_of("%s depth=6 %s", tank_game.run.settings, elite->settings).text);
        trial_until_event(trial, "spawned", "tank1", 600);
        assert_string_equal(match_brain(trial->match, 1)->name, elite->name);
        trial_close(trial);
    }
}

TEST(a_sapper_balks_at_a_guarded_headquarters)
{
    struct trial *trial = open_field(1, "enemy=sapper");
    place(trial, 1, 9, 3, DOWN);
    assert_contains(think(trial, 1, "dig"), "guarded=yes balk");
    place(trial, PLAYER, 0, 0, UP);
    assert_lacks(think(trial, 1, "dig"), "balk");
    trial_close(trial);
}

/* The enemy is in the open, with a loaded gun. */
static struct trial *open_duel(const char *options)
{
    struct trial *trial = open_field(1, options);
    park(trial, 1, 2, 2, DOWN);
    trial_run(trial, 400);
    return trial;
}

TEST(a_lancer_fires_along_a_column_but_not_a_row)
{
    struct trial *trial = open_duel("enemy=lancer");
    place(trial, PLAYER, 8, 2, UP);
    assert_contains(think(trial, 1, "charge"), "shot=none");
    place(trial, PLAYER, 2, 8, UP);
    assert_contains(think(trial, 1, "charge"), "shot=player fire");
    trial_close(trial);
}

TEST(a_stalker_fires_only_at_a_tank_that_it_hears)
{
    struct trial *trial = open_duel("enemy=stalker");
    place(trial, PLAYER, 2, 8, UP);
    assert_contains(think(trial, 1, "stalk"), "shot=none");
    tank_of(trial, PLAYER)->still = 0;
    assert_contains(think(trial, 1, "stalk"), "shot=player fire");
    trial_close(trial);
}

TEST(guards_wait_once_their_warlord_is_silent)
{
    struct trial *trial = open_field(2, "enemy=warlord");
    trial_run(trial, 12);
    assert_contains(think(trial, 2, "act"), "commanded=yes");
    match_sleep(trial->match, 1);
    trial_run(trial, 120);
    assert_string_equal(think(trial, 2, "act"), "commanded=no wait");
    trial_close(trial);
}

TEST(a_paladin_is_shielded_only_while_it_sees_a_foe)
{
    struct trial *trial = open_field(1, "enemy=paladin ward_ms=250 hunter_delay_ms=60000");
    trial_run(trial, 300);
    assert_true(tank_of(trial, 1)->shield_until > match_tick(trial->match));
    trial_close(trial);
    trial = open_field(1, "enemy=paladin ward_ms=250 hunter_delay_ms=60000 paladin_sight=0");
    trial_run(trial, 300);
    assert_true(tank_of(trial, 1)->shield_until <= match_tick(trial->match));
    trial_close(trial);
}

static int32_t early_alarms(const char *map, const char *options)
{
    int32_t alarms = 0;
    for (int32_t seed = 1; seed <= 100; seed++) {
        struct trial *trial =
            trial_open(&tank_game, map,
                       line_of("%s ally=idle clever_shot_ms=500 seed=%d", options, seed).text);
        trial_run(trial, 4 * TICKS_PER_SECOND);
        alarms += battle_of(trial)->alarm.until > 0;
        trial_close(trial);
    }
    return alarms;
}

TEST(no_first_stage_has_its_headquarters_under_fire_in_4_s)
{
    assert_true(early_alarms("stage1", "truce_ms=0") > 0);
    assert_int_equal(early_alarms("stage1", ""), 0);
    for (int32_t depth = 1; depth <= 4; depth++)
        assert_int_equal(early_alarms("random", line_of("short_stage=yes depth=%d", depth).text),
                         0);
}

TEST(the_rearguard_is_armoured_unless_every_hull_is_basic)
{
    for (int32_t mixed = 0; mixed <= 1; mixed++) {
        struct trial *trial =
            trial_open(&tank_game, "stage1", mixed ? "enemies=2" : "enemies=2 preset=classic");
        trial_until_event(trial, "spawned", "tank1", 600);
        assert_int_equal(tank_of(trial, 1)->hull, mixed ? HULL_ARMOURED : HULL_BASIC);
        trial_close(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_depth_is_gentle),
        cmocka_unit_test(every_relic_changes_a_match),
        cmocka_unit_test(every_elite_comes_in),
        cmocka_unit_test(a_sapper_balks_at_a_guarded_headquarters),
        cmocka_unit_test(a_lancer_fires_along_a_column_but_not_a_row),
        cmocka_unit_test(a_stalker_fires_only_at_a_tank_that_it_hears),
        cmocka_unit_test(guards_wait_once_their_warlord_is_silent),
        cmocka_unit_test(a_paladin_is_shielded_only_while_it_sees_a_foe),
        cmocka_unit_test(no_first_stage_has_its_headquarters_under_fire_in_4_s),
        cmocka_unit_test(the_rearguard_is_armoured_unless_every_hull_is_basic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
