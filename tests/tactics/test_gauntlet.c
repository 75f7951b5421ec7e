/* Each elite's flaw is worth using. The tactician ignores it; a copy with a few lines changed knows
 * it. */
#include "tactics/scene.h"
#include "tactics/variant.h"

enum { SEEDS = 200 };

/* They are made tougher than at any depth, so that there are losses enough to count. */
static int32_t wins_against(const struct elite *elite, const char *ally)
{
    const struct line options =
        line_of("depth=12 enemy_health=5 %s ally=%s", elite->settings, ally);
    int32_t wins = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++)
        wins += trial_play(&tactics_game, "random", options.text, seed).outcome.winner == ALLY;
    return wins;
}

static void assert_flaw_pays(const char *name, const struct change *changes)
{
    const struct elite *elite = &tactics_elites[TABLE_FIND(tactics_elites, name)];
    const struct line variant = line_of("foil_%s", name);
    add_variant(variant.text, changes);
    const int32_t ignoring = wins_against(elite, "tactician"),
                  using = wins_against(elite, variant.text);
    print_message("%s: %d wins ignoring its flaw, and %d using it, of %d\n", name, ignoring, using,
                  SEEDS);
    assert_true(using >= ignoring + SEEDS / 12);
}

TEST(against_headhunters_the_weakest_hides_and_the_rest_stand_in_the_open)
{
    assert_flaw_pays(
        "headhunter",
        (const struct change[]){{"let at_risk(cell) = sum(",
                                 "let hunted = all(f.hp > me.hp or (f.hp == me.hp and f.number > "
                                 "me.number) for f in friends)\n"
                                 "let at_risk(cell) = 5 * hunted * sum("},
                                {"let saved(cell) = cover *", "let saved(cell) = hunted * cover *"},
                                {"let fire = ", "let fire = hunted * "},
                                {0}});
}

TEST(marksmen_are_rushed)
{
    assert_flaw_pays(
        "marksman",
        (const struct change[]){{"let menace(cell, foe) = ",
                                 "let menace(cell, foe) = -3 if distance(cell, foe) < 3 else "},
                                {0}});
}

TEST(dandies_are_frightened_with_grenades_and_then_pressed)
{
    assert_flaw_pays(
        "dandy",
        (const struct change[]){
            {"let menace(cell, foe) = ",
             "let scared(foe) = any(doom(c) > 0 for c in around(foe, 6))\n"
             "let nearest_scared = scared(best(-distance(me, f) for f in foes))\n"
             "let menace(cell, foe) = 0 if scared(foe) else "},
            {"tactician_ability = 1.5", "tactician_ability = 5"},
            {"foe.full_energy else 0.1", "0 else 0"},
            {"  ask me.shot_taken",
             "  ask me.kind == trooper and me.ability_ready and nearest_foe < 13"
             " and not nearest_scared\n"
             "    pick cell from around(me, 7)\n"
             "      need can_throw(me, cell) and distance(me, cell) > 3\n"
             "      need any(distance(cell, f) < 6 for f in foes)\n"
             "      need not any(touches(cell, f) for f in friends)\n"
             "      score sum(min(0, 6 - distance(cell, f)) + touches(cell, f) for f in foes)\n"
             "    then\n"
             "      do grenade(cell)\n"
             "      stop\n"
             "  ask me.shot_taken"},
            {0}});
}

TEST(the_marshal_is_killed_first)
{
    assert_flaw_pays(
        "marshal", (const struct change[]){{"let likely_damage(cell, foe) = ",
                                            "let led = any(foe.id == \"enemy1\" for foe in foes)\n"
                                            "let likely_damage(cell, foe) = (3 if foe.id == "
                                            "\"enemy1\" else 0.2 if led else 1) * "},
                                           {0}});
}

TEST(every_relic_changes_a_match_and_fits_its_card)
{
    for (const struct relic *relic = tactics_relics; relic->name; relic++) {
        const struct line rule =
            line_of("%.*s", (int)strcspn(relic->settings, " "), relic->settings);
        int32_t changed = 0;
        for (uint32_t seed = 1; seed <= 10; seed++)
            changed += trial_play(&tactics_game, "citadel", rule.text, seed).ticks !=
                       trial_play(&tactics_game, "citadel", "", seed).ticks;
        assert_true(changed > 0);
        assert_in_range(strlen(relic->help), 1, 110);
    }
}

TEST(encore_and_goggles_each_win_more_against_the_boss)
{
    static const char *const names[] = {"encore", "goggles"};
    const struct elite *boss = &tactics_elites[TABLE_FIND(tactics_elites, "marshal")];
    const int32_t bare = wins_against(boss, "tactician");
    for (int32_t i = 0; i < COUNT(names); i++) {
        const struct relic *relic = &tactics_relics[TABLE_FIND(tactics_relics, names[i])];
        const int32_t wins = wins_against(boss, line_of("tactician %s", relic->settings).text);
        print_message("%s: %d wins without it, and %d with it, of %d\n", names[i], bare, wins,
                      SEEDS);
        assert_true(wins >= bare + SEEDS / 12);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(against_headhunters_the_weakest_hides_and_the_rest_stand_in_the_open),
        cmocka_unit_test(marksmen_are_rushed),
        cmocka_unit_test(dandies_are_frightened_with_grenades_and_then_pressed),
        cmocka_unit_test(the_marshal_is_killed_first),
        cmocka_unit_test(every_relic_changes_a_match_and_fits_its_card),
        cmocka_unit_test(encore_and_goggles_each_win_more_against_the_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
