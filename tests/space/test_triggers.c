/* Ships that wait for a level's triggers, and the other rules that the level knobs switch. */
#include "space/scenes.h"

/* clang-format off */
#define EVENTS(state, inside) "<events><" state ">" inside "</" state "></events>"
#define LISTEN(name) "<EventListener event=" name " />"
#define SLEEPER(inside) SHIP("foe", 1, "0,0,9000", "", CONTROLLER("Waypoint", "name=pilot active=false", \
    "<waypoints><Model position='9000,0,9000' /></waypoints>" inside))
#define LATE(attributes, state, inside) SHIP("foe", 1, "0,0,9000", attributes, EVENTS(state, inside))
#define AWAITS(inside) LATE("active=false", "activity", inside)
/* It drifts along x, a unit a tick. */
#define SCOUT(inside) SHIP("scout", 0, "0,0,0", "velocity='60,0,0'", inside)
/* The scout is in it from tick x - 50 to x + 50. */
#define RING(x, attributes) "<DistanceTrigger position='" #x ",0,0' distance=50 " attributes " />"
#define BEACON "<attached><DistanceTriggerBeacon name=mark /></attached>"
/* clang-format on */

enum { NEVER = -1, PATIENCE = 700, LAG = 3 * BEAT_TICKS };

static void assert_comes_at(const char *level, int32_t tick)
{
    struct trial *trial = scene(level, "");
    assert_int_equal(trial->setup->warnings.count, 0);
    assert_int_equal(ship(trial, "foe")->life, LIFE_AWAITED);
    if (tick == NEVER) {
        trial_run(trial, PATIENCE);
        assert_int_equal(match_tick(trial->match), PATIENCE);
        assert_string_equal(space_status(trial->match, trial_agent(trial, "foe")).text,
                            "waits for a trigger");
    } else {
        trial_until_event(trial, "appeared", "foe", PATIENCE);
        assert_in_range(match_tick(trial->match), tick, tick + LAG);
    }
    trial_close(trial);
}

TEST(a_ship_comes_by_distance_or_delay)
{
    assert_comes_at(SCOUT("") AWAITS(RING(200, "")), 150);
    assert_comes_at(SCOUT("") AWAITS(RING(200, "delay=5")), 450);
    assert_comes_at(SCOUT("") AWAITS(RING(-200, "")), NEVER);
    assert_comes_at(SCOUT("") AWAITS(LISTEN("go")) "<Trigger name=go delay=2 />", 120);
    assert_comes_at(SCOUT("") LATE("", "visibility", RING(200, "")), 150);
    assert_comes_at(SCOUT("") LATE("delay=1", "activity", RING(200, "")), 210);
    assert_comes_at(SCOUT("") AWAITS(LISTEN("go")) "<Model position='300,0,0'><attached>" RING(
                        100, "name=go") "</attached></Model>",
                    350);
    assert_comes_at(
        SCOUT("<attached><DistanceTrigger name=go position='0,0,-100' distance=50 /></attached>")
            AWAITS(LISTEN("go")) SHIP("buoy", 0, "400,0,0", "", ""),
        250);
}

TEST(a_person_with_no_target_is_led_to_where_the_level_waits)
{
    struct trial *trial =
        scene(HERO("") AWAITS("<DistanceTrigger position='-900,300,600' distance=60 />"), "person");
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "c: fly to the +");
    for (int32_t presses = 0; presses < 20 && ship(trial, "foe")->life == LIFE_AWAITED; presses++) {
        trial_key(trial, 'c');
        trial_run(trial, TICKS_PER_SECOND);
    }
    assert_int_equal(ship(trial, "foe")->life, LIFE_FLYING);
    struct vec3 marker;
    assert_false(space_find_marker(trial->match, trial_agent(trial, "me"), &marker));
    trial_close(trial);
}

TEST(a_pilot_passes_over_a_place_that_is_not_ready_for_it)
{
    struct trial *trial =
        scene(HERO("") AWAITS("<DistanceTrigger position='300,0,0' distance=100>"
                              "<DistanceTrigger position='-900,0,900' stayactive=true />"
                              "</DistanceTrigger>"),
              "seat:me=pilot");
    struct vec3 marker;
    assert_true(space_find_marker(trial->match, trial_agent(trial, "me"), &marker));
    assert_int_equal(marker.x, FIX(-900));
    trial_order(trial, "me", "throttle -3");
    trial_until_event(trial, "appeared", "foe", 40 * TICKS_PER_SECOND);
    trial_close(trial);
}

#define BOTH(mode, inside) SCOUT("") AWAITS("<Trigger mode=" mode ">" inside "</Trigger>")

TEST(triggers_combine)
{
    assert_comes_at(BOTH("or", RING(400, "") RING(200, "")), 150);
    assert_comes_at(BOTH("and", RING(200, "") RING(400, "")), NEVER);
    assert_comes_at(BOTH("and", RING(200, "stayactive=true") RING(400, "")), 350);
    assert_comes_at(BOTH("and", RING(200, "switch=true") RING(400, "")), 350);
    assert_comes_at(BOTH("and", RING(200, "delay=3") RING(400, "")), 350);
    assert_comes_at(BOTH("xor", RING(200, "") RING(200, "stayactive=true")), 250);
    assert_comes_at(SCOUT("") AWAITS(RING(0, "invert=true")), 50);
    assert_comes_at(BOTH("and", "<Trigger mode=or activations=2>" RING(100, "")
                                    RING(400, "") "</Trigger>" RING(400, "")),
                    350);
    assert_comes_at(BOTH("and", "<Trigger mode=or activations=1>" RING(100, "")
                                    RING(400, "") "</Trigger>" RING(400, "")),
                    NEVER);
    assert_comes_at(SCOUT("") AWAITS("<Trigger delay=1>" EVENTS(
                        "activity", RING(200, "stayactive=true")) "</Trigger>"),
                    210);
}

TEST(a_distance_trigger_tells_ships_apart)
{
    assert_comes_at(SCOUT(BEACON) AWAITS(RING(200, "beaconMode=identify targetname=mark")), 150);
    assert_comes_at(SCOUT(BEACON) AWAITS(RING(200, "beaconMode=exclude targetname=mark")), NEVER);
    assert_comes_at(SCOUT("") AWAITS(RING(200, "beaconMode=identify targetname=mark")), NEVER);
    assert_comes_at(HERO("") AWAITS(RING(0, "beaconMode=identify targetname=elsewhere")), 0);
    assert_comes_at("<Pawn team=0 />" AWAITS(RING(0, "target=Pawn")), 0);
    assert_comes_at("<Pawn team=0 />" AWAITS(RING(0, "target=SpaceShip")), NEVER);
}

TEST(the_loss_of_a_ship_brings_the_next_wave)
{
    static const char *const levels[] = {
        SCOUT("") DUMMY("guard", "0,0,500") AWAITS(LISTEN("guard")),
        SCOUT("") AWAITS(LISTEN("go")) "<EventTrigger name=go>" EVENTS(
            "trigger", DUMMY("guard", "0,0,500") LISTEN("go")) "</EventTrigger>"};
    for (int32_t i = 0; i < COUNT(levels); i++) {
        assert_comes_at(levels[i], NEVER);
        struct trial *trial = scene(levels[i], "");
        shoot_down(trial, "guard", "scout");
        trial_run(trial, LAG);
        assert_int_equal(ship(trial, "foe")->life, LIFE_FLYING);
        assert_false(((const struct battle *)trial->match->world)->over);
        trial_close(trial);
    }
}

TEST(a_ship_whose_controller_is_inactive_is_there_but_sleeps)
{
    static const char *const levels[] = {
        SCOUT("") SLEEPER(EVENTS("activity", RING(200, ""))),
        SCOUT("")
            SLEEPER("") "<EventDispatcher><targets><EventTarget target=pilot /></targets>" EVENTS(
                "activity", RING(200, "")) "</EventDispatcher>"};
    for (int32_t i = 0; i < COUNT(levels); i++) {
        struct trial *trial = scene(levels[i], "relapses=no");
        trial_order(trial, "foe", "boost");
        trial_run(trial, 140);
        assert_string_equal(stance(trial, "foe"), "asleep");
        assert_int_equal(ship(trial, "foe")->at.x, 0);
        trial_until_event(trial, "woke", "foe", 10 + LAG);
        trial_run(trial, 400);
        assert_string_equal(stance(trial, "foe"), "route");
        assert_true(ship(trial, "foe")->at.x > FIX(600));
        trial_close(trial);
    }
}

TEST(a_controller_sleeps_again_when_its_trigger_goes_off)
{
    struct trial *trial =
        scene(SCOUT("") SLEEPER(EVENTS("activity", RING(200, "") RING(500, ""))), "");
    trial_until_event(trial, "woke", "foe", 150 + LAG);
    trial_until_event(trial, "slept", "foe", 100 + LAG);
    const fix x = ship(trial, "foe")->at.x;
    trial_run(trial, 150);
    assert_true(x > 0);
    assert_int_equal(ship(trial, "foe")->at.x, x);
    trial_until_event(trial, "woke", "foe", 50 + LAG);
    trial_run(trial, 60);
    assert_string_equal(stance(trial, "foe"), "route");
    trial_close(trial);
}

TEST(one_that_a_loss_wakes_stays_awake)
{
    struct trial *trial = scene(
        SCOUT("") DUMMY("guard", "0,0,500") SLEEPER(EVENTS(
            "activity", "<EventTrigger>" EVENTS("trigger", LISTEN("guard")) "</EventTrigger>")),
        "");
    shoot_down(trial, "guard", "scout");
    trial_run(trial, 120);
    assert_string_equal(stance(trial, "foe"), "route");
    trial_close(trial);
}

#define HELD(turn, at)                                                                             \
    SCOUT("")                                                                                      \
    AWAITS(LISTEN("go"))                                                                           \
    "<Model " turn "><attached><DistanceTrigger name=go "                                          \
    "distance=50 position='" at "' /></attached></Model>"

TEST(a_trigger_turns_with_what_it_is_attached_to)
{
    assert_comes_at(HELD("", "0,0,-300"), NEVER);
    assert_comes_at(HELD("yaw=-90", "0,0,-300"), 250);
    assert_comes_at(HELD("roll=-90", "0,300,0"), 250);
    assert_comes_at(HELD("yaw=90 pitch=90", "0,300,0"), 250);
    assert_comes_at(HELD("direction='5,0,0'", "0,0,-300"), 250);
    assert_comes_at(HELD("direction='0,0,1'", "-300,0,0"), 250);
    assert_comes_at(HELD("position='300,200,0' lookat='300,0,0'", "0,0,-200"), 250);
    assert_comes_at(HELD("orientation='3,0,3,0'", "0,0,300"), 250);
    struct trial *trial = scene(HELD("yaw=90", "300,0,0"), "trigger_turns=no");
    trial_until_event(trial, "appeared", "foe", 250 + LAG);
    trial_close(trial);
}

TEST(the_gametype_mission_gives_you_lives_and_ends_with_the_last)
{
    static const char level[] =
        "<Level gametype=Mission>" HERO("") SCOUT("") FAR_ENEMY "</Level>\n";
    for (int32_t on = 0; on <= 1; on++) {
        struct trial *trial = scene(level, line_of("lives=2 gametypes=%d", on).text);
        assert_int_equal(trial->setup->warnings.count, !on);
        shoot_down(trial, "me", "far");
        trial_run(trial, RESPAWN_TICKS + LAG);
        assert_int_equal(ship(trial, "me")->life, on ? LIFE_FLYING : LIFE_GONE);
        if (on)
            shoot_down(trial, "me", "far");
        assert_int_equal(match_outcome(trial->match).over, on);
        trial_close(trial);
    }
}

TEST(with_no_event_a_controller_sleeps_for_good_unless_triggers_are_off)
{
    for (int32_t on = 0; on <= 1; on++) {
        struct trial *trial = scene(SLEEPER(""), line_of("triggers=%d", on).text);
        trial_run(trial, 60);
        assert_string_equal(stance(trial, "foe"), on ? "asleep" : "route");
        assert_int_equal(trial->setup->warnings.count, !on);
        trial_close(trial);
    }
}

TEST(no_ship_is_lost_to_an_event_that_cannot_come)
{
    struct trial *trial =
        scene(AWAITS("<EventTrigger>" EVENTS("trigger", LISTEN("quest")) "</EventTrigger>"), "");
    assert_int_equal(ship(trial, "foe")->life, LIFE_FLYING);
    assert_contains(trial->setup->warnings.items[0].text, "whose event cannot come");
    trial_close(trial);
}

TEST(a_pawn_is_a_target)
{
    static const char level[] = HERO("") "<Pawn name=crate health=20 position='600,0,0' />\n";
    struct trial *trial = scene(level, "");
    trial_until_event(trial, "destroyed", "crate", 1200);
    trial_close(trial);
    trial = scene(level, "pawns=0");
    assert_int_equal(trial->match->agent_count, 1);
    trial_close(trial);
}

TEST(an_attack_on_a_friend_is_skipped)
{
    struct trial *trial = scene(LEADER("lead", 0, "0,0,0", ATTACK("mate") FIGHTALL)
                                    SHIP("mate", 0, "0,0,400", "", "") DUMMY("foe", "700,0,0"),
                                "");
    assert_contains(trial->setup->warnings.items[0].text, "1: warning: 'mate' is no enemy");
    trial_until_event(trial, "destroyed", "foe", 1200);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_comes_by_distance_or_delay),
        cmocka_unit_test(a_person_with_no_target_is_led_to_where_the_level_waits),
        cmocka_unit_test(a_pilot_passes_over_a_place_that_is_not_ready_for_it),
        cmocka_unit_test(triggers_combine),
        cmocka_unit_test(a_trigger_turns_with_what_it_is_attached_to),
        cmocka_unit_test(a_controller_sleeps_again_when_its_trigger_goes_off),
        cmocka_unit_test(one_that_a_loss_wakes_stays_awake),
        cmocka_unit_test(the_gametype_mission_gives_you_lives_and_ends_with_the_last),
        cmocka_unit_test(a_distance_trigger_tells_ships_apart),
        cmocka_unit_test(the_loss_of_a_ship_brings_the_next_wave),
        cmocka_unit_test(a_ship_whose_controller_is_inactive_is_there_but_sleeps),
        cmocka_unit_test(with_no_event_a_controller_sleeps_for_good_unless_triggers_are_off),
        cmocka_unit_test(no_ship_is_lost_to_an_event_that_cannot_come),
        cmocka_unit_test(a_pawn_is_a_target),
        cmocka_unit_test(an_attack_on_a_friend_is_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
