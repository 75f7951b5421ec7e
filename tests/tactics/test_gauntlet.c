/* The relics, and each elite's flaw. What they are worth is for bench_balance_tactics.c. */
#include "tactics/scene.h"

TEST(every_relic_changes_a_match_and_fits_its_card)
{
    for (const struct relic *relic = tactics_relics; relic->name; relic++) {
        const struct line rule =
            line_of("%.*s", (int)strcspn(relic->settings, " "), relic->settings);
        int32_t changed = 0;
        for (uint32_t seed = 1; seed <= 10 && !changed; seed++)
            changed += trial_play(&tactics_game, "citadel", rule.text, seed).ticks !=
                       trial_play(&tactics_game, "citadel", "", seed).ticks;
        assert_true(changed > 0);
        assert_in_range(strlen(relic->help), 1, 110);
    }
}

/* The person passes, and the enemy has one phase in which every shot hits. */
static struct trial *after_enemy_phase(const char *map, const char *options, const char *weakest)
{
    struct trial *trial = scene_open_normal(
        map, line_of("person accuracy=1 abilities=no ally_health=40 %s", options).text);
    scene_settle(trial);
    if (weakest)
        scene_unit(trial, weakest)->full_hp = scene_unit(trial, weakest)->hp = 30;
    trial_order(trial, "ally1", "end_phase");
    scene_settle(trial);
    return trial;
}

static bool is_hurt(struct trial *trial, const char *id)
{
    return scene_unit(trial, id)->hp < scene_unit(trial, id)->full_hp;
}

TEST(a_headhunter_shoots_the_weakest_and_not_the_nearest)
{
    struct trial *trial = after_enemy_phase("T...t.T\n", "enemy=headhunter", "ally1");
    assert_true(is_hurt(trial, "ally1"));
    assert_false(is_hurt(trial, "ally2"));
    trial_close(trial);
}

TEST(a_marksman_neither_shoots_nor_backs_away_from_someone_near)
{
    for (int32_t near = 0; near < 2; near++) {
        struct trial *trial =
            after_enemy_phase(near ? "..T.t....\n" : "T...t....\n", "enemy=marksman", NULL);
        assert_int_equal(is_hurt(trial, "ally1"), !near);
        assert_at(trial, "enemy1", 4, 0);
        trial_close(trial);
    }
}

TEST(a_dandy_does_not_shoot_with_a_grenade_near)
{
    for (int32_t thrown = 0; thrown < 2; thrown++) {
        struct trial *trial = scene_open_normal("T......t\n", "person accuracy=1 enemy=dandy");
        scene_settle(trial);
        if (thrown)
            trial_order(trial, "ally1", "grenade 4 0");
        scene_settle(trial);
        trial_order(trial, "ally1", "end_phase");
        scene_settle(trial);
        assert_int_equal(is_hurt(trial, "ally1"), !thrown);
        trial_close(trial);
    }
}

TEST(without_the_marshal_its_squad_does_nothing)
{
    for (int32_t led = 0; led < 2; led++) {
        struct trial *trial = scene_open_normal(
            "t..T...t\n",
            line_of("person accuracy=1 ally_health=40 ally_damage=%d enemy=marshal", led ? 0 : 50)
                .text);
        scene_settle(trial);
        trial_order(trial, "ally1", "aim enemy1");
        scene_settle(trial);
        assert_int_equal(scene_unit(trial, "enemy1")->hp > 0, led);
        trial_order(trial, "ally1", "end_phase");
        scene_settle(trial);
        assert_int_equal(is_hurt(trial, "ally1"), led);
        trial_close(trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_relic_changes_a_match_and_fits_its_card),
        cmocka_unit_test(a_headhunter_shoots_the_weakest_and_not_the_nearest),
        cmocka_unit_test(a_marksman_neither_shoots_nor_backs_away_from_someone_near),
        cmocka_unit_test(a_dandy_does_not_shoot_with_a_grenade_near),
        cmocka_unit_test(without_the_marshal_its_squad_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
