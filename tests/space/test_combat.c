/* The rules that the published game lacks: heat, armour, missiles, rocks, the edge and stages. */
#include "space/scenes.h"

#define ROCK(at, radius) "<Rock position='" at "' radius=" #radius " />\n"
/* It has no controller, and does only what the test tells it to. */
#define BATTERY(at) SHIP("battery", 1, at, "template=station missiles=9 health=9000", "")

/* The person's ship stands at the origin, facing +x. */
static struct trial *duel(const char *level, const char *options)
{
    struct buffer text = {0};
    buffer_printf(&text, HERO("pawndesign=ace") "%s", level);
    struct trial *trial =
        trial_open(&space_game, text.data, line_of("person scatter=0 %s", options).text);
    buffer_free(&text);
    trial_key(trial, '.');
    trial_run(trial, BEAT_TICKS);
    return trial;
}

static fix strength(const struct trial *trial, const char *id)
{
    return ship(trial, id)->hp + ship(trial, id)->shield;
}

static void assert_refused(struct trial *trial, int32_t key, const char *reason)
{
    trial_key(trial, key);
    assert_string_equal(trial_until_event(trial, "refused", "me", 1)->reason, reason);
}

static void overheat(struct trial *trial)
{
    for (int32_t i = 0; i < 600 && !trial_event(trial, "overheated", "me"); i++) {
        trial_key(trial, ' ');
        trial_run(trial, 1);
    }
    assert_non_null(trial_event(trial, "overheated", "me"));
}

TEST(a_gun_that_never_rests_takes_the_shield_and_thrusters_with_it)
{
    struct trial *trial = duel(HULK("foe", "600,0,0"), "");
    overheat(trial);
    assert_int_equal(ship(trial, "me")->shield, 0);
    trial_run(trial, 230);
    assert_refused(trial, ' ', "the gun has overheated");
    assert_refused(trial, 'r', "the thrusters are not ready");
    assert_int_equal(ship(trial, "me")->shield, 0);
    trial_run(trial, 15);
    assert_int_equal(ship(trial, "me")->heat, 0);
    trial_key(trial, ' ');
    trial_until_event(trial, "hit", "foe", 60);
    assert_true(ship(trial, "me")->shield > 0);
    trial_close(trial);
}

TEST(bursts_with_pauses_never_overheat)
{
    struct trial *trial = duel(HULK("foe", "600,0,0"), "");
    for (int32_t burst = 0; burst < 20; burst++) {
        trial_key(trial, ' ');
        trial_run(trial, 150);
    }
    assert_int_equal(ship(trial, "me")->jam_end, 0);
    trial_close(trial);
}

TEST(armour_is_strong_in_front_and_weak_behind)
{
    static const struct {
        const char *ship, *options;
        int32_t percent;
    } cases[] = {
        {"armour=true direction='-1,0,0'", "", 25},
        {"armour=true direction='0,0,1'", "", 100},
        {"armour=true direction='1,0,0'", "", 200},
        {"direction='-1,0,0'", "", 100},
        {"template=gunship direction='-1,0,0'", "preset=classic", 100},
        {"armour=true direction='-1,0,0'", "ally_pierce=yes", 100},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct trial *trial = duel(
            line_of("<SpaceShip name=foe team=1 position='600,0,0' %s />\n", cases[i].ship).text,
            cases[i].options);
        trial_key(trial, ' ');
        assert_int_equal(trial_until_event(trial, "hit", "foe", 60)->args[0],
                         FIX(14) * cases[i].percent / 100);
        trial_close(trial);
    }
}

static void launch_at_me(struct trial *trial)
{
    trial_order(trial, "battery", "launch me");
    trial_until_event(trial, "locked", "battery", 1);
}

static void run_until_close(struct trial *trial)
{
    const struct missile *missile = &ship(trial, "battery")->missile;
    for (int32_t i = 0; i < 600 && !space_missile_is_close(trial->match, missile); i++)
        trial_run(trial, 1);
    assert_true(space_missile_is_close(trial->match, missile));
}

TEST(a_missile_is_announced_and_cannot_be_outrun)
{
    struct trial *trial = duel(BATTERY("-600,0,0"), "");
    const fix before = strength(trial, "me");
    launch_at_me(trial);
    const int32_t locked = match_tick(trial->match);
    assert_in_range(trial_until_event(trial, "launched", "battery", 90)->tick - locked, 70, 80);
    trial_key(trial, 'b');
    assert_int_equal(trial_until_event(trial, "struck", "me", 360)->cause_tick, locked - 1);
    assert_int_equal(before - strength(trial, "me"), FIX(105));
    assert_int_equal(ship(trial, "battery")->missiles, 8);
    trial_close(trial);
}

TEST(a_roll_shakes_off_a_close_missile_and_costs_no_rest)
{
    struct trial *trial = duel(BATTERY("1400,0,0"), "");
    launch_at_me(trial);
    run_until_close(trial);
    /* As late as a person on a slow link. */
    trial_run(trial, 36);
    trial_key(trial, 'r');
    trial_until_event(trial, "shaken", "me", 1);
    assert_int_equal(space_dodge_wait(trial->match, 0), 0);
    trial_run(trial, 300);
    assert_int_equal(ship(trial, "me")->hit_tick, LONG_AGO);
    trial_close(trial);
}

TEST(a_roll_too_soon_leaves_none_for_the_missile)
{
    struct trial *trial = duel(BATTERY("1400,0,0"), "");
    launch_at_me(trial);
    trial_until_event(trial, "launched", "battery", 90);
    trial_key(trial, 'r');
    run_until_close(trial);
    assert_refused(trial, 'r', "the thrusters are not ready");
    trial_until_event(trial, "struck", "me", 90);
    trial_close(trial);
}

TEST(a_missile_from_close_by_still_leaves_time_to_roll)
{
    struct trial *trial = duel(BATTERY("120,0,0"), "");
    launch_at_me(trial);
    const int32_t launched = trial_until_event(trial, "launched", "battery", 90)->tick;
    assert_in_range(trial_until_event(trial, "struck", "me", 90)->tick - launched, 45, 55);
    trial_close(trial);
}

TEST(a_launch_is_refused_with_its_reason)
{
    static const char *const cases[][3] = {
        {HULK("foe", "1600,0,0"), "", "the target is too far away"},
        {HULK("foe", "0,0,900"), "", "the target is not ahead"},
        {HULK("foe", "900,0,0") ROCK("450,0,0", 100), "", "a rock is in the way"},
        {HULK("foe", "900,0,0"), "preset=classic", "it has no missile"},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct trial *trial = duel(cases[i][0], cases[i][1]);
        assert_refused(trial, 'm', cases[i][2]);
        trial_close(trial);
    }
    struct trial *trial = duel(HULK("foe", "900,0,0"), "");
    trial_key(trial, 'm');
    trial_until_event(trial, "struck", "foe", 240);
    assert_refused(trial, 'm', "the launcher is not ready");
    trial_close(trial);
}

TEST(a_rock_stops_shots_at_any_height_unless_rocks_are_off)
{
    for (int32_t rocks = 0; rocks <= 1; rocks++) {
        struct trial *trial =
            duel(HULK("foe", "800,0,0") ROCK("400,5000,60", 100), line_of("rocks=%d", rocks).text);
        assert_int_equal(space_in_sights(trial->match, 0, 1), !rocks);
        trial_key(trial, ' ');
        trial_run(trial, 180);
        assert_int_equal(ship(trial, "foe")->hit_tick == LONG_AGO, rocks);
        assert_int_equal(((struct battle *)trial->match->world)->bullet_count, 0);
        trial_close(trial);
    }
}

TEST(a_rock_breaks_a_lock_and_stops_a_missile)
{
    for (int32_t wait = 30; wait <= 90; wait += 60) {
        struct trial *trial = duel(BATTERY("1400,0,0") ROCK("300,0,500", 200), "");
        launch_at_me(trial);
        trial_run(trial, wait);
        ship(trial, "me")->at = place(0, 0, 640);
        trial_run(trial, 400);
        assert_int_equal(ship(trial, "me")->hit_tick, LONG_AGO);
        assert_int_equal(ship(trial, "battery")->missiles, wait < 75 ? 9 : 8);
        trial_close(trial);
    }
}

TEST(a_ship_slides_round_a_rock_dead_ahead)
{
    struct trial *trial = trial_open(
        &space_game, LEADER("lead", 0, "0,0,0", FLY("2000,0,0")) ROCK("900,0,0", 300), "");
    for (int32_t i = 0; i < 1500 && !trial_event(trial, "finished", "lead"); i++) {
        trial_run(trial, 1);
        assert_true(units_between(ship(trial, "lead")->at, place(900, 0, 0)) > 300);
    }
    assert_non_null(trial_event(trial, "finished", "lead"));
    trial_close(trial);
}

TEST(nobody_can_run_from_the_arena)
{
    struct trial *trial = duel("<Arena radius=1000 />" FAR_ENEMY, "");
    int32_t farthest = 0;
    for (int32_t i = 0; i < 60; i++) {
        trial_key(trial, 'c');
        trial_key(trial, 'b');
        trial_run(trial, 30);
        farthest = int_max(farthest, units_between(ship(trial, "me")->at, place(0, 0, 0)));
    }
    assert_in_range(farthest, 1000, 1300);
    trial_close(trial);
}

#define STAGED                                                                                     \
    HERO("")                                                                                       \
    DUMMY("a", "5000,0,0")                                                                         \
    DUMMY("b", "5000,0,500")                                                                       \
    "<Trigger name=two lost='a b' say='More of them.' />\n" SHIP("hurried", 1, "9000,0,0",         \
                                                                 "when=two delay=60", "")          \
        SHIP("extra", 1, "9000,0,500", "when=two", "")

TEST(a_stage_begins_when_all_its_ships_are_lost)
{
    struct trial *trial = trial_open(&space_game, STAGED, "person");
    assert_int_equal(trial->setup->warnings.count, 0);
    shoot_down(trial, "a", "me");
    trial_run(trial, 60);
    assert_string_equal(stance(trial, "extra"), "to come");
    ship(trial, "b")->hp = 0;
    ship(trial, "b")->hitter = 0;
    const struct event *event = trial_until_event(trial, "stage", NULL, 30);
    assert_string_equal(space_tell(trial->match, event, match_viewer(trial->match, 0)).text,
                        "More of them.");
    trial_run(trial, 30);
    assert_int_equal(ship(trial, "extra")->life, LIFE_FLYING);
    assert_int_equal(ship(trial, "hurried")->life, LIFE_FLYING);
    trial_close(trial);
}

TEST(without_stages_ships_keep_their_delays_and_the_rest_stay_away)
{
    struct trial *trial = scene(STAGED, "person");
    assert_int_equal(trial->match->agent_count, 4);
    shoot_down(trial, "a", "me");
    shoot_down(trial, "b", "me");
    assert_int_equal(trial_until_event(trial, "appeared", "hurried", 3600)->tick, 3599);
    trial_close(trial);
}

TEST(mistakes_in_the_additions_are_told_with_their_line)
{
    static const char *const cases[][2] = {
        {"<Rock position='1,2,3' />", "needs a radius"},
        {"<Rock radius=99999 />", "radius"},
        {"<Arena radius=-5 />", "radius"},
        {"<SpaceShip brain=lancre />", "lancer"},
        {"<SpaceShip size=0 />", "size"},
        {"<SpaceShip missiles=many />", "missiles"},
        {"<Trigger say=Hello lost=ghost />", "no ship is named 'ghost'"},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        const struct error error =
            trial_refusal(&space_game, line_of("<SpaceShip />\n%s\n", cases[i][0]).text, "");
        assert_contains(error.text, "scene:2:");
        assert_contains(error.text, cases[i][1]);
    }
    struct trial *trial = trial_open(&space_game, "<SpaceShip name=a when=never />\n", "");
    assert_contains(trial->setup->warnings.items[0].text, "can come on");
    assert_int_equal(ship(trial, "a")->life, LIFE_FLYING);
    trial_close(trial);
}

TEST(a_rebounding_missile_strikes_its_launcher)
{
    struct trial *trial = duel(BATTERY("1000,0,0"), "ally_rebound=yes");
    launch_at_me(trial);
    run_until_close(trial);
    trial_key(trial, 'r');
    assert_string_equal(id_of(trial, trial_until_event(trial, "struck", "battery", 200)->target),
                        "me");
    trial_close(trial);
}

TEST(a_vent_blasts_only_what_is_near)
{
    struct trial *trial =
        duel(HULK("near", "0,0,400") HULK("distant", "0,0,-600"), "ally_vent=yes shield=0");
    overheat(trial);
    assert_int_equal(ship(trial, "near")->full_hp - ship(trial, "near")->hp, FIX(60));
    assert_int_equal(ship(trial, "distant")->hit_tick, LONG_AGO);
    trial_run(trial, 300);
    ship(trial, "me")->heat = FIX(50);
    trial_key(trial, 'r');
    assert_int_equal(trial_until_event(trial, "hit", "near", 1)->args[0], FIX(30));
    trial_close(trial);
}

TEST(salvage_and_coolant_pay_for_a_kill_and_a_roll)
{
    struct trial *trial =
        duel(DUMMY("prey", "600,0,0") FAR_ENEMY, "ally_salvage=yes ally_coolant=yes shield_rate=0");
    ship(trial, "me")->shield = 0;
    trial_key(trial, ' ');
    trial_until_event(trial, "destroyed", "prey", 120);
    assert_int_equal(ship(trial, "me")->shield, ship(trial, "me")->full_shield);
    assert_int_equal(ship(trial, "me")->missiles, 3);
    assert_true(ship(trial, "me")->heat > FIX(10));
    trial_key(trial, 'r');
    trial_run(trial, 1);
    assert_int_equal(ship(trial, "me")->heat, 0);
    trial_close(trial);
}

TEST(a_ram_strikes_once_and_ends_the_boost)
{
    struct trial *trial = duel(HULK("foe", "400,0,0"), "ally_ram=yes shield=0");
    trial_key(trial, 'b');
    trial_until_event(trial, "hit", "foe", 180);
    trial_run(trial, 60);
    assert_int_equal(ship(trial, "foe")->full_hp - ship(trial, "foe")->hp, FIX(45));
    assert_int_equal(ship(trial, "me")->throttle, THROTTLE_CRUISE);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gun_that_never_rests_takes_the_shield_and_thrusters_with_it),
        cmocka_unit_test(bursts_with_pauses_never_overheat),
        cmocka_unit_test(armour_is_strong_in_front_and_weak_behind),
        cmocka_unit_test(a_missile_is_announced_and_cannot_be_outrun),
        cmocka_unit_test(a_roll_shakes_off_a_close_missile_and_costs_no_rest),
        cmocka_unit_test(a_roll_too_soon_leaves_none_for_the_missile),
        cmocka_unit_test(a_missile_from_close_by_still_leaves_time_to_roll),
        cmocka_unit_test(a_launch_is_refused_with_its_reason),
        cmocka_unit_test(a_rock_stops_shots_at_any_height_unless_rocks_are_off),
        cmocka_unit_test(a_rock_breaks_a_lock_and_stops_a_missile),
        cmocka_unit_test(a_ship_slides_round_a_rock_dead_ahead),
        cmocka_unit_test(nobody_can_run_from_the_arena),
        cmocka_unit_test(a_stage_begins_when_all_its_ships_are_lost),
        cmocka_unit_test(without_stages_ships_keep_their_delays_and_the_rest_stay_away),
        cmocka_unit_test(mistakes_in_the_additions_are_told_with_their_line),
        cmocka_unit_test(a_rebounding_missile_strikes_its_launcher),
        cmocka_unit_test(a_vent_blasts_only_what_is_near),
        cmocka_unit_test(salvage_and_coolant_pay_for_a_kill_and_a_roll),
        cmocka_unit_test(a_ram_strikes_once_and_ends_the_boost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
