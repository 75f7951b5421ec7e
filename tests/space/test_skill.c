/* That the missions take skill, and that each elite has its flaw. Win rates are the benchmarks'. */
#include "space/screen_player.h"
#include "support/skill.h"

TEST(a_pilot_wins_more_missions_than_blind_keys)
{
    int32_t pilot = 0, blind = 0;
    for (const struct map_info *map = space_game.maps + 1; map->campaign; map++) {
        const int32_t wins = skill_limited_wins(&space_game, map->name, "seat:blue1=pilot", 4);
        assert_true(wins > 0);
        pilot += wins;
        for (int32_t seed = 1; seed <= 4; seed++) {
            struct trial *trial =
                trial_open(&space_game, map->name, line_of("person seed=%d", seed).text);
            blind += skill_play_keys(trial->setup, seed % 2 ? "c " : "c rm").outcome.winner == 0;
            trial_close(trial);
        }
    }
    assert_true(pilot >= blind + 5);
}

TEST(a_mission_can_be_won_by_keys_from_what_the_screen_says)
{
    int32_t seed = 1;
    while (!wins_from_the_screen(seed))
        assert_true(++seed <= 20);
}

TEST(veterans_beat_the_published_divisions)
{
    int32_t wins = 0;
    for (uint32_t seed = 1; seed <= 5; seed++)
        wins += trial_play(&space_game, "mirror", "enemy=veteran", seed).outcome.winner == 1;
    assert_true(wins >= 3);
}

/* The elite faces +x, and its one enemy stands still on that axis. */
static struct trial *meet(const char *elite, int32_t x)
{
    struct buffer level = {0};
    buffer_printf(&level,
                  SHIP("elite", 0, "0,0,0", "%s", CONTROLLER("Division", "", ""))
                      HULK("hulk", "%d,0,0"),
                  space_champion_ships[TABLE_FIND(space_champion_names, elite)], x);
    struct trial *trial = trial_open(&space_game, level.data, line_of("ally=%s", elite).text);
    buffer_free(&level);
    trial_run(trial, SLOT_TICKS + 1);
    return trial;
}

static void assert_stance(const char *elite, int32_t x, const char *expected)
{
    struct trial *trial = meet(elite, x);
    assert_string_equal(stance(trial, "elite"), expected);
    trial_close(trial);
}

TEST(longbow_runs_from_a_near_enemy)
{
    assert_stance("longbow", 900, "attack");
    assert_stance("longbow", 300, "dash");
}

TEST(the_vulture_passes_over_a_ship_that_stands_still)
{
    assert_stance("vulture", 900, "wait");
}

TEST(redline_fires_until_it_overheats)
{
    struct trial *trial = meet("redline", 900);
    trial_until_event(trial, "overheated", "elite", 900);
    trial_close(trial);
}

TEST(the_dreadnought_is_blind_close_astern)
{
    assert_stance("dreadnought", 600, "attack");
    assert_stance("dreadnought", -600, "wait");
    assert_stance("dreadnought", -2000, "attack");
}

static struct trial *skirmish(const char *settings)
{
    return trial_open(&space_game, "random",
                      line_of("%s %s", space_game.run.settings, settings).text);
}

TEST(each_elite_comes_into_a_generated_map)
{
    for (const struct elite *elite = space_game.run.elites; elite->name; elite++) {
        struct trial *trial = trial_open(&space_game, "random", elite->settings);
        assert_int_equal(trial->setup->warnings.count, 0);
        assert_string_equal(match_brain(trial->match, trial_agent(trial, elite->name))->name,
                            elite->name);
        trial_until_event(trial, "appeared", elite->name, 1800);
        trial_close(trial);
        trial = skirmish(line_of("%s %s", elite->settings, elite->mended).text);
        assert_int_equal(trial->setup->warnings.count, 0);
        assert_string_equal(match_brain(trial->match, 2)->name, elite->name);
        trial_close(trial);
    }
}

TEST(a_skirmish_leaves_an_idle_person_time_for_a_card)
{
    for (const char *const *champion = space_champion_names; *champion; champion++)
        for (int32_t seed = 1; seed <= 4; seed++) {
            struct trial *trial =
                skirmish(line_of("person depth=12 seed=%d champion=%s", seed, *champion).text);
            trial_run(trial, 7 * TICKS_PER_SECOND);
            assert_int_equal(ship(trial, "blue1")->hitter, NOBODY);
            trial_close(trial);
        }
}

/* Plays on for some ticks with one mind bent. */
static void bend(struct trial *trial, const char *name, enum bend bend, int32_t ticks)
{
    match_pin(trial->match, force_of_bend(trial_agent(trial, name), bend, ticks));
    trial_run(trial, ticks);
}

TEST(a_turncoat_harms_its_own_side_only_under_friendly_fire)
{
    for (int32_t allowed = 0; allowed <= 1; allowed++) {
        struct trial *trial =
            trial_open(&space_game,
                       LEADER("a", 1, "0,0,0", "") LEADER("b", 1, "500,0,0", "")
                           LEADER("far", 0, "90000,0,0", ""),
                       line_of("enemy=corsair friendly_fire=%s", allowed ? "yes" : "no").text);
        bend(trial, "a", BEND_TURNCOAT, 480);
        assert_int_equal(ship(trial, "b")->hitter, allowed ? trial_agent(trial, "a") : NOBODY);
        trial_close(trial);
    }
}

TEST(a_feud_between_the_twins_outlasts_the_bend_unless_they_forgive)
{
    for (int32_t forgives = 0; forgives <= 1; forgives++) {
        struct trial *trial = trial_open(
            &space_game,
            SHIP("a", 1, "0,0,0", "health=2000", CONTROLLER("Division", "", ""))
                SHIP("b", 1, "500,0,0", "health=2000", CONTROLLER("Division", "", ""))
                    LEADER("far", 0, "90000,0,0", ""),
            line_of("enemy=twins friendly_fire=yes forgives=%s", forgives ? "yes" : "no").text);
        bend(trial, "a", BEND_TURNCOAT, 240);
        trial_run(trial, 600);
        assert_int_equal(ship(trial, "a")->target, trial_agent(trial, forgives ? "far" : "b"));
        trial_close(trial);
    }
}

TEST(a_blind_admiral_stops_its_escort_unless_that_has_initiative)
{
    for (int32_t initiative = 0; initiative <= 1; initiative++) {
        struct trial *trial =
            skirmish(initiative ? "champion=admiral initiative=yes" : "champion=admiral");
        trial_run(trial, 60);
        assert_string_equal(stance(trial, "red1"), "attack");
        bend(trial, "admiral", BEND_BLIND, 60);
        assert_string_equal(stance(trial, "red1"), initiative ? "attack" : "wait");
        trial_close(trial);
    }
}

TEST(blind_keys_lose_the_first_mission)
{
    static const char *const loops[] = {"c ", "mr", "c rm", "."};
    for (int32_t i = 0; i < COUNT(loops); i++) {
        struct trial *trial = trial_open(&space_game, "patrol", "person seed=1");
        assert_int_not_equal(skill_play_keys(trial->setup, loops[i]).outcome.winner, 0);
        trial_close(trial);
    }
}

TEST(no_kind_is_shown_by_the_name_of_its_class)
{
    for (const char *const *kind = space_controller_names; *kind; kind++)
        assert_null(strstr(space_game.drawing.kind_name(*kind), "Controller"));
    assert_string_equal(space_game.drawing.kind_name("SectionController"), "section leader");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pilot_wins_more_missions_than_blind_keys),
        cmocka_unit_test(a_mission_can_be_won_by_keys_from_what_the_screen_says),
        cmocka_unit_test(veterans_beat_the_published_divisions),
        cmocka_unit_test(longbow_runs_from_a_near_enemy),
        cmocka_unit_test(the_vulture_passes_over_a_ship_that_stands_still),
        cmocka_unit_test(redline_fires_until_it_overheats),
        cmocka_unit_test(the_dreadnought_is_blind_close_astern),
        cmocka_unit_test(each_elite_comes_into_a_generated_map),
        cmocka_unit_test(a_skirmish_leaves_an_idle_person_time_for_a_card),
        cmocka_unit_test(a_turncoat_harms_its_own_side_only_under_friendly_fire),
        cmocka_unit_test(a_feud_between_the_twins_outlasts_the_bend_unless_they_forgive),
        cmocka_unit_test(a_blind_admiral_stops_its_escort_unless_that_has_initiative),
        cmocka_unit_test(blind_keys_lose_the_first_mission),
        cmocka_unit_test(no_kind_is_shown_by_the_name_of_its_class),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
