/* That the missions take skill, and that each elite's flaw is worth finding. */
#include "space/scenes.h"
#include "support/skill.h"

static int32_t pilot_wins(const char *map, const char *options, int32_t seeds)
{
    return skill_limited_wins(&space_game, map, line_of("seat:blue1=pilot %s", options).text,
                              seeds);
}

static int32_t blind_wins(const char *map, const char *keys, int32_t seeds)
{
    int32_t wins = 0;
    for (int32_t seed = 1; seed <= seeds; seed++) {
        struct trial *trial = trial_open(&space_game, map, line_of("person seed=%d", seed).text);
        wins += skill_play_keys(trial->setup, keys).outcome.winner == 0;
        trial_close(trial);
    }
    return wins;
}

TEST(a_pilot_wins_the_missions_that_blind_keys_lose)
{
    for (const struct map_info *map = space_game.maps + 1; map->campaign; map++) {
        assert_in_range(pilot_wins(map->name, "", 20), 10, 20);
        assert_in_range(blind_wins(map->name, "c ", 10) + blind_wins(map->name, "c rm", 10), 0, 4);
    }
}

/* The key of a player who reads nothing but the panel. */
static int32_t key_for(const char *screen, int32_t turn)
{
    if (strstr(screen, "ROLL NOW"))
        return 'r';
    if (turn % 2 && strstr(screen, "IN SIGHTS") && !strstr(screen, "heat    #####"))
        return ' ';
    return turn % 8 == 3 ? 'm' : turn % 16 == 5 ? 't' : 'c';
}

TEST(missions_can_be_won_by_keys_from_what_the_screen_says)
{
    int32_t wins = 0;
    for (int32_t seed = 1; seed <= 6; seed++) {
        struct trial *trial =
            trial_open(&space_game, "relay", line_of("person seed=%d", seed).text);
        for (int32_t turn = 0; !trial->match->head->over; turn++) {
            const int32_t key = key_for(trial_screen(trial, 80, 22, NULL, NULL), turn);
            trial_run(trial, 15);
            trial_key(trial, key);
            if (key == 'r')
                trial_run(trial, 1);
        }
        wins += match_outcome(trial->match).winner == 0;
        trial_close(trial);
    }
    assert_in_range(wins, 1, 6);
}

TEST(the_presets_get_harder)
{
    const int32_t normal = pilot_wins("flagship", "", 30);
    assert_true(pilot_wins("flagship", "preset=easy", 30) > normal);
    assert_true(pilot_wins("flagship", "preset=hard", 30) < normal);
}

TEST(veterans_beat_the_published_divisions)
{
    int32_t wins = 0;
    for (uint32_t seed = 1; seed <= 20; seed++)
        wins += trial_play(&space_game, "mirror", "enemy=veteran", seed).outcome.winner == 1;
    assert_in_range(wins, 18, 20);
}

/* It fights every elite in the same sound way, but for the one trick that `trick` names. */
static const char duellist[] =
    "game space\n"
    "knob trick = 0\n"
    "let foe = best(-range(f) for f in foes)\n"
    "every 100 ms run main\n"
    "chart main\n"
    "  do target(foe)\n"
    "  ask me.missile_gap <= roll_range and me.can_dodge\n"
    "    do dodge(left)\n"
    "  ask can_launch(foe) and (trick != 3 or foe.jammed and foe.heat > 60)\n"
    "    do launch(foe)\n"
    "  ask range < 800 and me.in_sights and me.heat < 75 and me.reloading <= 0\n"
    "    do fire\n"
    "  ask trick == 1\n"
    "    do pursue(foe, boost if range > 450 else slow if range > 250 else stop)\n"
    "  else ask trick == 2 and range < 750\n"
    "    do pursue(foe, stop)\n"
    "  else ask trick == 4 and foe.stance != wait\n"
    "    do dash(foe - 300 * foe.nose, boost)\n"
    "  else ask trick == 4\n"
    "    do pursue(foe, stop)\n"
    "  else\n"
    "    do pursue(foe, cruise if range > 700 else slow if foe.id == \"vulture\" else stop)\n";

/* The elite is tougher with each seed, since a duel leaves little to luck. */
static int32_t duels_won(const char *elite, int32_t trick)
{
    int32_t wins = 0;
    for (int32_t seed = 1; seed <= 30; seed++) {
        struct buffer level = {0};
        buffer_printf(
            &level,
            HERO("pawndesign=ace vital=true") "<Arena radius=3200 />\n"
                                              "<SpaceShip name=%s brain=%s %s team=1 "
                                              "position='%d,0,%d' lookat='0,0,0'>" CONTROLLER(
                                                  "Division", "", "") "</SpaceShip>\n",
            elite, elite, space_champion_ships[TABLE_FIND(space_champion_names, elite)],
            1500 + 17 * seed, 50 * seed - 750);
        const struct line options =
            line_of("lives=1 time_limit=60 enemy_health=%d seat:me=duellist trick=%d",
                    150 + 10 * seed, trick);
        wins +=
            trial_play(&space_game, level.data, options.text, (uint32_t)seed).outcome.winner == 0;
        buffer_free(&level);
    }
    return wins;
}

TEST(each_elite_has_a_flaw_that_wins)
{
    trial_brain(&space_game, "duellist", duellist);
    for (int32_t i = 0; space_game.run.elites[i].name; i++) {
        const char *elite = space_game.run.elites[i].name;
        const int32_t plain = duels_won(elite, 0), cunning = duels_won(elite, i + 1);
        print_message("%s: %d of 30 without its flaw, %d with\n", elite, plain, cunning);
        assert_true(cunning >= plain + 6);
    }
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
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pilot_wins_the_missions_that_blind_keys_lose),
        cmocka_unit_test(missions_can_be_won_by_keys_from_what_the_screen_says),
        cmocka_unit_test(the_presets_get_harder),
        cmocka_unit_test(veterans_beat_the_published_divisions),
        cmocka_unit_test(each_elite_has_a_flaw_that_wins),
        cmocka_unit_test(each_elite_comes_into_a_generated_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
