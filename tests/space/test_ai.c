/* The published AI, scene by scene. */
#include "space/scenes.h"

static void assert_begins(struct trial *trial, const char *id, enum task task, int32_t within)
{
    assert_int_equal(trial_until_event(trial, "actionpoint", id, within)->args[0], task);
    assert_int_equal(ship(trial, id)->progress.task, task);
}

TEST(actionpoints_start_and_end_in_the_order_written)
{
    struct trial *trial = scene(
        LEADER("lead", 0, "0,0,0", FLY("900,0,0") ATTACK("b") PROTECT("ward") FIGHTALL)
            DUMMY("a", "2000,0,4000") DUMMY("b", "4000,0,0") SHIP("ward", 0, "4000,0,-900", "", ""),
        "");
    assert_begins(trial, "lead", TASK_FLY, 1);
    assert_string_equal(
        trial_way(trial, "lead", "action"),
        "flying=no attacking=no protecting=no fighting_all=no more=yes next=1-FLY begin");
    assert_begins(trial, "lead", TASK_ATTACK, 600);
    assert_in_range(units_between(ship(trial, "lead")->at, place(900, 0, 0)), 0, 150);
    trial_until_event(trial, "destroyed", "b", 2400);
    assert_begins(trial, "lead", TASK_PROTECT, ACTION_TICKS);
    trial_run(trial, 1800);
    assert_string_equal(stance(trial, "lead"), "escort");
    assert_in_range(units_between(ship(trial, "lead")->at, ship(trial, "ward")->at), 100, 300);
    shoot_down(trial, "ward", "a");
    assert_begins(trial, "lead", TASK_FIGHTALL, ACTION_TICKS);
    trial_until_event(trial, "destroyed", "a", 3600);
    assert_int_equal(match_outcome(trial->match).winner, 0);
    trial_close(trial);
}

TEST(fightall_ends_when_no_enemy_is_left_and_one_team_flies_to_the_time_limit)
{
    struct trial *trial =
        scene(LEADER("lead", 0, "0,0,0", FIGHTALL FLY("600,0,0")), "time_limit=20");
    assert_begins(trial, "lead", TASK_FIGHTALL, 1);
    assert_begins(trial, "lead", TASK_FLY, ACTION_TICKS);
    assert_int_equal(trial_until_event(trial, "finished", "lead", 600)->args[0], TASK_FLY);
    trial_run(trial, 9999);
    assert_int_equal(ship(trial, "lead")->progress.task, TASK_NONE);
    assert_int_equal(match_tick(trial->match), 1200);
    assert_true(match_outcome(trial->match).timed_out);
    assert_int_equal(match_outcome(trial->match).winner, NO_TEAM);
    trial_close(trial);
}

TEST(an_actionpoint_whose_ship_does_not_exist_is_skipped)
{
    struct trial *trial =
        scene(LEADER("lead", 0, "0,0,0",
                     ATTACK("ghost") "<Actionpoint action=protect protectMe=true />" FLY("600,0,0")
                         ATTACK("a")) DUMMY("a", "0,0,9000") FAR_ENEMY,
              "");
    assert_contains(trial->setup->warnings.items[0].text, "no ship is named 'ghost'");
    assert_begins(trial, "lead", TASK_FLY, 1);
    assert_int_equal(trial_event(trial, "skipped", "lead")->args[0], TASK_ATTACK);
    assert_int_equal(ship(trial, "lead")->progress.next, 3);
    shoot_down(trial, "a", "lead");
    assert_int_equal(trial_until_event(trial, "skipped", "lead", 600)->args[1], 3);
    assert_int_equal(ship(trial, "lead")->progress.task, TASK_NONE);
    trial_close(trial);
}

TEST(attack_and_fightall_wait_for_a_ship_that_is_yet_to_come)
{
    struct trial *trial =
        scene(LEADER("lead", 0, "0,0,0", ATTACK("late")) LEADER("other", 0, "0,0,900", FIGHTALL)
                  SHIP("late", 1, "500,0,0", "delay=3", ""),
              "");
    trial_run(trial, 170);
    assert_string_equal(stance(trial, "lead"), "wait");
    assert_int_equal(ship(trial, "other")->progress.task, TASK_FIGHTALL);
    assert_false(match_agent(trial->match, 2).alive);
    trial_run(trial, 30);
    assert_string_equal(id_of(trial, ship(trial, "lead")->target), "late");
    trial_close(trial);
}

TEST(fly_fights_an_enemy_that_comes_close_and_then_goes_on)
{
    struct trial *trial = scene(LEADER("lead", 0, "0,0,0", FLY("5000,0,0"))
                                    DUMMY("near", "2000,0,600") DUMMY("wide", "3500,0,-1500"),
                                "");
    trial_run(trial, 300);
    assert_string_equal(stance(trial, "lead"), "fly");
    trial_until_event(trial, "destroyed", "near", 1800);
    assert_int_equal(ship(trial, "lead")->progress.task, TASK_FLY);
    trial_until_event(trial, "finished", "lead", 3000);
    assert_in_range(units_between(ship(trial, "lead")->at, place(5000, 0, 0)), 0, 150);
    assert_int_equal(ship(trial, "wide")->hp, FIX(20));
    trial_close(trial);
}

TEST(fly_lets_go_of_an_enemy_that_runs)
{
    struct trial *trial = scene(LEADER("lead", 0, "0,0,0", FLY("5000,0,0"))
                                    SHIP("runner", 1, "0,0,100", "velocity='0,0,500'", ""),
                                "");
    trial_run(trial, 120);
    assert_string_equal(stance(trial, "lead"), "attack");
    trial_run(trial, 240);
    assert_string_equal(stance(trial, "lead"), "fly");
    trial_close(trial);
}

TEST(protect_follows_and_defends_the_persons_ship)
{
    struct trial *trial =
        scene("<SpawnPoint position='0,0,0' direction='1,0,0' />" LEADER(
                  "guard", 0, "-900,0,900", "<Actionpoint action=protect protectMe=true />")
                  DUMMY("raider", "5000,0,500") FAR_ENEMY,
              "person");
    trial_run(trial, 1500);
    assert_string_equal(stance(trial, "guard"), "escort");
    assert_in_range(units_between(ship(trial, "guard")->at, ship(trial, "player")->at), 100, 700);
    assert_string_equal(id_of(trial, trial_until_event(trial, "destroyed", "raider", 1200)->target),
                        "guard");
    trial_close(trial);
}

TEST(alone_every_role_behaves_the_same)
{
    static const char *const roles[] = {"Division", "Section", "Wingman"};
    struct vec3 ends[3];
    for (int32_t i = 0; i < COUNT(roles); i++) {
        struct buffer level = {0};
        buffer_printf(
            &level,
            SHIP("a", 0, "0,0,0", "", CONTROLLER("%s", "", POINTS(FLY("900,300,900") ATTACK("b"))))
                DUMMY("b", "0,0,3000"),
            roles[i], roles[i]);
        struct trial *trial = scene(level.data, "");
        trial_until_event(trial, "destroyed", "b", 3000);
        ends[i] = ship(trial, "a")->at;
        assert_memory_equal(&ends[i], &ends[0], sizeof ends[0]);
        trial_close(trial);
        buffer_free(&level);
    }
}

static struct trial *formed(const char *level, const char *options)
{
    struct trial *trial = scene(level, options);
    trial_run(trial, PLAN_TICKS);
    return trial;
}

TEST(a_division_forms_by_itself_and_has_four_places)
{
    struct trial *trial =
        formed(DIVISION("") WINGMAN("spare", 0, "-900,0,0") WINGMAN("foe", 1, "5000,0,0"), "");
    assert_string_equal(id_of(trial, ship(trial, "wing")->leader), "lead");
    assert_string_equal(id_of(trial, ship(trial, "section")->leader), "lead");
    assert_string_equal(id_of(trial, ship(trial, "rear")->leader), "section");
    assert_string_equal(role(trial, "lead"), "division");
    assert_string_equal(role(trial, "section"), "section");
    assert_string_equal(role(trial, "rear"), "wingman");
    assert_string_equal(role(trial, "spare"), "alone");
    assert_string_equal(role(trial, "foe"), "alone");
    shoot_down(trial, "rear", "foe");
    assert_string_equal(
        id_of(trial, trial_until_event(trial, "joined", "spare", PLAN_TICKS)->target), "section");
    trial_close(trial);
}

TEST(each_ship_of_a_division_plans_in_its_own_slot)
{
    static const char *const ids[] = {"lead", "section", "wing", "rear"};
    struct trial *trial = formed(DIVISION(FLY("9000,0,0")), "");
    for (int32_t tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        trial_run(trial, 1);
        for (int32_t i = 0; i < COUNT(ids); i++) {
            assert_int_equal(*trial_way(trial, ids[i], "plan") != '\0', tick % 120 == 15 * i);
            assert_int_equal(*trial_way(trial, ids[i], "fight") != '\0', tick % 15 == 0);
            assert_int_equal(*trial_way(trial, ids[i], "action") != '\0', i == 0 && tick % 60 == 0);
        }
    }
    trial_close(trial);
}

TEST(each_formation_has_its_shape_after_a_turn)
{
    static const char *const ids[] = {"wing", "section", "rear"};
    /* Spacings to the leader's right, and behind it. */
    static const struct cell shapes[][3] = {[FORMATION_WALL] = {{-1, 0}, {1, 0}, {2, 0}},
                                            [FORMATION_FINGER4] = {{-1, 1}, {1, 1}, {2, 2}},
                                            [FORMATION_DIAMOND] = {{-1, 1}, {1, 1}, {0, 2}}};
    for (int32_t formation = 0; formation < COUNT(shapes); formation++) {
        struct buffer level = {0};
        buffer_printf(&level,
                      SHIP("lead", 0, "0,0,0", "",
                           CONTROLLER("Division", "formationMode=%s",
                                      POINTS(FLY("1500,0,0") FLY("1500,0,90000")))) FOLLOWERS,
                      space_formation_names[formation]);
        struct trial *trial = formed(level.data, "");
        assert_begins(trial, "lead", TASK_FLY, 900);
        trial_run(trial, 12 * TICKS_PER_SECOND);
        assert_true(ship(trial, "lead")->nose.z > FIX(0.999));
        for (int32_t i = 0; i < COUNT(ids); i++) {
            const struct cell shape = shapes[formation][i];
            const struct vec3 slot =
                vec3_add(ship(trial, "lead")->at, place(-160 * shape.x, 0, -160 * shape.y));
            assert_in_range(units_between(ship(trial, ids[i])->at, slot), 0, 10);
            assert_true(ship(trial, ids[i])->nose.z > FIX(0.99));
        }
        trial_close(trial);
        buffer_free(&level);
    }
}

#define TOUR DIVISION(FLY("100,0,0") FLY("3000,0,0") ATTACK("far")) FAR_ENEMY

static void assert_succeeds(struct trial *trial, const char *heir)
{
    shoot_down(trial, "lead", "far");
    assert_string_equal(id_of(trial, trial_event(trial, "promoted", NULL)->agent), heir);
    assert_string_equal(role(trial, heir), "division");
    assert_int_equal(ship(trial, heir)->progress.task, TASK_FLY);
    assert_begins(trial, heir, TASK_ATTACK, 1800);
    assert_in_range(units_between(ship(trial, heir)->at, place(3000, 0, 0)), 0, 150);
}

TEST(the_section_leader_takes_over_the_actionpoints)
{
    struct trial *trial = formed(TOUR, "");
    assert_succeeds(trial, "section");
    assert_string_equal(id_of(trial, ship(trial, "rear")->leader), "section");
    assert_string_equal(id_of(trial, ship(trial, "wing")->leader), "section");
    trial_close(trial);
}

TEST(with_no_section_leader_the_wingman_takes_over)
{
    struct trial *trial = formed(TOUR, "");
    shoot_down(trial, "rear", "far");
    shoot_down(trial, "section", "far");
    assert_null(trial_event(trial, "promoted", NULL));
    assert_succeeds(trial, "wing");
    trial_close(trial);
}

static const char *target_of(const struct trial *trial, const char *id)
{
    return id_of(trial, ship(trial, id)->target);
}

TEST(two_pairs_take_two_targets_and_share_the_last)
{
    struct trial *trial =
        formed(DIVISION(FIGHTALL) HULK("a", "1500,0,0") HULK("b", "6000,0,900"), "");
    assert_string_equal(target_of(trial, "lead"), "a");
    assert_string_equal(target_of(trial, "wing"), "a");
    assert_string_equal(target_of(trial, "section"), "b");
    assert_string_equal(target_of(trial, "rear"), "b");
    shoot_down(trial, "b", "rear");
    trial_run(trial, 2 * SLOT_TICKS);
    assert_string_equal(target_of(trial, "section"), "a");
    assert_string_equal(target_of(trial, "rear"), "a");
    trial_close(trial);
}

TEST(a_wingmans_target_leads_to_the_decision_that_chose_it)
{
    struct trial *trial = scene(DIVISION(FLY("9000,0,0")) HULK("a", "1500,0,0"), "");
    while (ship(trial, "lead")->target == NOBODY)
        trial_run(trial, 1);
    const int32_t chosen = match_tick(trial->match) - 1;
    assert_non_null(trial_step(trial, "lead", "intruder"));
    trial_run(trial, 200);
    trial_until_chart(trial, "wing", "fight", SLOT_TICKS);
    const struct step *step = trial_step(trial, "wing", "same_target");
    assert_string_equal(id_of(trial, step->origin.agent), "lead");
    assert_int_equal(step->origin.tick, chosen);
    trial_close(trial);
}

/* The turret is a ship with no controller, which fires only when the test says so. */
static void fire_on(struct trial *trial, const char *id)
{
    trial_order(trial, "turret", line_of("target %s", id).text);
    trial_order(trial, "turret", line_of("fire %s 1", id).text);
}

TEST(the_ship_that_is_shot_at_defends_and_its_partner_attacks)
{
    struct trial *trial =
        formed(LEADER("lead", 0, "0,0,0", FIGHTALL) WINGMAN("wing", 0, "-160,0,-160")
                   SHIP("turret", 1, "1100,0,0", "template=station health=9000", ""),
               "");
    fire_on(trial, "lead");
    trial_run(trial, 2 * SLOT_TICKS);
    assert_string_equal(stance(trial, "lead"), "defend");
    assert_string_equal(stance(trial, "wing"), "attack");
    trial_run(trial, TICKS_PER_SECOND);
    fire_on(trial, "wing");
    trial_run(trial, 2 * SLOT_TICKS);
    assert_string_equal(stance(trial, "lead"), "attack");
    assert_string_equal(stance(trial, "wing"), "defend");
    trial_close(trial);
}

TEST(a_ship_dodges_a_bullet_unless_the_knob_is_zero)
{
    for (int32_t dodge = 0; dodge <= 1; dodge++) {
        struct trial *trial = scene(LEADER("lead", 0, "0,0,0", "")
                                        SHIP("turret", 1, "700,0,0", "template=station", ""),
                                    line_of("close=0 scatter=0 dodge=%d", dodge).text);
        fire_on(trial, "lead");
        trial_run(trial, BULLET_TICKS);
        assert_int_equal(ship(trial, "lead")->shield, dodge ? FIX(30) : FIX(18));
        trial_close(trial);
    }
}

TEST(the_wing_obeys_the_person)
{
    struct trial *trial =
        formed("<SpawnPoint name=lead direction='1,0,0' />" FOLLOWERS HULK("a", "1300,0,0")
                   HULK("b", "1300,0,500"),
               "person");
    trial_key(trial, '.');
    trial_run(trial, 60);
    assert_string_equal(target_of(trial, "section"), "b");
    trial_key(trial, 'A');
    trial_run(trial, 3 * SLOT_TICKS);
    assert_string_equal(target_of(trial, "rear"), "a");
    assert_string_equal(stance(trial, "section"), "attack");
    trial_key(trial, 'F');
    trial_run(trial, PLAN_TICKS);
    assert_string_equal(stance(trial, "section"), "form");
    assert_string_equal(stance(trial, "wing"), "form");
    trial_key(trial, 'P');
    trial_run(trial, 2 * SLOT_TICKS);
    assert_string_equal(stance(trial, "wing"), "form");
    ship(trial, "b")->at = vec3_add(ship(trial, "lead")->at, place(0, 0, 500));
    trial_run(trial, 2 * SLOT_TICKS);
    assert_string_equal(target_of(trial, "wing"), "b");
    trial_key(trial, 'A');
    ship(trial, "a")->at = ship(trial, "b")->at = place(90000, 0, 0);
    trial_order(trial, "lead", "halt");
    trial_order(trial, "lead", "target nobody");
    trial_run(trial, 3 * SLOT_TICKS);
    assert_string_equal(stance(trial, "wing"), "form");
    trial_close(trial);
}

#define WAYPOINTS(points) "<waypoints>" points "</waypoints>"
#define WAYPOINT(at) "<Model position='" at "' />"

TEST(a_waypoint_controller_loops_and_an_attacher_follows)
{
    struct trial *trial =
        scene(SHIP("a", 0, "0,0,0", "",
                   CONTROLLER("Waypoint", "", WAYPOINTS(WAYPOINT("900,0,0") WAYPOINT("0,500,900"))))
                  SHIP("tail", 0, "-500,0,0", "",
                       CONTROLLER("Waypoint", "", WAYPOINTS("<Attacher target=a />")))
                      SHIP("still", 1, "500,0,0", "", CONTROLLER("Waypoint", "", "")),
              "");
    for (int32_t lap = 0; lap < 4; lap++) {
        while (ship(trial, "a")->waypoint == lap % 2 && match_tick(trial->match) < 9000)
            trial_run(trial, 1);
        const struct vec3 reached = lap % 2 ? place(0, 500, 900) : place(900, 0, 0);
        assert_in_range(units_between(ship(trial, "a")->at, reached), 60, 100);
    }
    assert_in_range(units_between(ship(trial, "a")->at, ship(trial, "tail")->at), 0, 300);
    assert_int_equal(units_between(ship(trial, "still")->at, place(500, 0, 0)), 0);
    assert_int_equal(ship(trial, "still")->hit_tick, LONG_AGO);
    trial_close(trial);
}

TEST(a_waypoint_whose_ship_is_gone_is_passed_over)
{
#define ROUTE WAYPOINTS("<Attacher target=mark />" WAYPOINT("0,0,9000"))
    struct trial *trial =
        scene(SHIP("a", 0, "0,0,0", "", CONTROLLER("Waypoint", "", ROUTE))
                  SHIP("p", 0, "0,0,0", "", CONTROLLER("WaypointPatrol", "", ROUTE))
                      DUMMY("mark", "9000,0,0") FAR_ENEMY,
              "");
#undef ROUTE
    trial_run(trial, 60);
    assert_int_equal(ship(trial, "a")->waypoint + ship(trial, "p")->waypoint, 0);
    shoot_down(trial, "mark", "p");
    trial_run(trial, 2 * SLOT_TICKS);
    assert_int_equal(ship(trial, "a")->waypoint, 1);
    assert_int_equal(ship(trial, "p")->waypoint, 1);
    trial_close(trial);
}

TEST(no_ship_attacks_a_friend_or_fires_without_a_gun)
{
    struct trial *trial = scene(LEADER("lead", 0, "0,0,0", ATTACK("hauler"))
                                    SHIP("hauler", 0, "400,0,0", "template=freighter",
                                         CONTROLLER("AI", "", "")) HULK("foe", "3000,0,0"),
                                "skill=1 spare_friends=0");
    assert_contains(trial_until_chart(trial, "hauler", "whim", ACTION_TICKS + 1), "armed=no");
    trial_run(trial, PLAN_TICKS);
    assert_contains(trial_until_chart(trial, "lead", "fight", SLOT_TICKS), "hostile=no halt");
    trial_close(trial);
}

TEST(rogues_join_nobody)
{
    struct trial *trial =
        scene(LEADER("lead", -1, "0,0,0", "") WINGMAN("wing", -1, "9000,0,0"), "");
    assert_contains(trial_until_chart(trial, "wing", "plan", PLAN_TICKS), "loner=yes");
    trial_close(trial);
}

TEST(loners_join_nobody)
{
    struct trial *trial = scene(DIVISION(FIGHTALL) FAR_ENEMY, "ally=loner");
    assert_contains(trial_until_chart(trial, "wing", "plan", PLAN_TICKS), "loner=yes");
    trial_run(trial, PLAN_TICKS);
    assert_string_equal(role(trial, "wing"), "alone");
    assert_string_equal(role(trial, "lead"), "alone");
    trial_close(trial);
}

/* Opens a lesson's match, and runs the tick that its query finds. */
static struct trial *open_lesson(const struct lesson *lesson)
{
    test_shell("ponder trace space --map %s --preset classic --seed %u --json --when '%s'",
               lesson->map, lesson->seed, lesson->query);
    const char *found = strstr(test_output(), "\"decision\",\"tick\":");
    require(found);
    struct trial *trial = scene(lesson->map, line_of("seed=%u", lesson->seed).text);
    trial_run(trial, (int32_t)strtol(strchr(found, ':') + 1, NULL, 10) + 1);
    return trial;
}

TEST(the_lessons_open_on_what_their_pages_describe)
{
    struct trial *trial = open_lesson(&space_game.lessons[0]);
    assert_in_range(match_tick(trial->match) - ship(trial, "red1")->lost_tick, 1, 59);
    assert_int_equal(ship(trial, "red3")->progress.task, TASK_PROTECT);
    assert_string_equal(role(trial, "red2"), "alone");
    trial_run(trial, TICKS_PER_SECOND);
    assert_string_equal(role(trial, "red2"), "section");
    trial_close(trial);

    trial = open_lesson(&space_game.lessons[1]);
    assert_string_equal(stance(trial, "blue1"), "defend");
    assert_string_equal(stance(trial, "blue2"), "attack");
    trial_run(trial, 3 * TICKS_PER_SECOND);
    assert_string_equal(stance(trial, "blue1"), "attack");
    assert_string_equal(stance(trial, "blue2"), "defend");
    trial_close(trial);
}

TEST(the_raiders_lesson_opens_as_it_breaks_off)
{
    const struct lesson *lesson = &space_game.lessons[2];
    struct trial *trial =
        scene(lesson->map, line_of("seed=%u %s", lesson->seed, lesson->settings).text);
    for (int32_t i = 0; i < 1200 && !trial_step(trial, "blue1", "break_off"); i++)
        trial_run(trial, 1);
    assert_non_null(trial_step(trial, "blue1", "break_off"));
    trial_run(trial, TICKS_PER_SECOND);
    assert_non_null(trial_step(trial, "blue1", "run"));
    trial_close(trial);
}

TEST(a_patrol_looks_within_500_at_random_and_fires_within_1000_and_9_degrees)
{
    struct trial *trial = scene(
        SHIP("p", 0, "0,0,0", "", CONTROLLER("WaypointPatrol", "", "")) HULK("a", "0,0,501"), "");
    int32_t shortest = 99, longest = 0;
    trial_run(trial, 1);
    for (int32_t i = 0; i < 100; i++) {
        const int32_t before = match_tick(trial->match);
        assert_contains(trial_until_chart(trial, "p", "look", 59), "rest");
        shortest = int_min(shortest, match_tick(trial->match) - before);
        longest = int_max(longest, match_tick(trial->match) - before);
    }
    assert_true(shortest < 10 && longest > 50);
    ship(trial, "a")->at = place(0, 0, 499);
    assert_contains(trial_until_chart(trial, "p", "look", 59), "nearest=a");
    trial_until_chart(trial, "p", "patrol", SLOT_TICKS);
    assert_int_equal(trial_step(trial, "p", "in_range")->limit, FIX(1000));
    assert_int_equal(trial_step(trial, "p", "in_sights")->limit, FIX(9));
    assert_null(trial_step(trial, "p", "fire"));
    trial_until_event(trial, "hit", "a", 300);
    trial_close(trial);

    trial =
        scene(SHIP("p", 0, "0,0,0", "", CONTROLLER("WaypointPatrol", "alertnessradius=5000", ""))
                  HULK("a", "2000,0,0"),
              "");
    while (!trial_step(trial, "p", "fire") && match_tick(trial->match) < 900)
        trial_run(trial, 1);
    assert_in_range(units_between(ship(trial, "p")->at, ship(trial, "a")->at), 950, 1000);
    trial_close(trial);
}

TEST(the_ai_controller_rolls_the_published_odds_once_a_second)
{
    static const struct {
        const char *node;
        fix chance;
    } odds[] = {{"seeks", FIX(0.5)}, {"forgets", FIX(0.1)}, {"changes", FIX(0.15)},
                {"opens", FIX(0.5)}, {"ceases", FIX(0.25)}, {"sets_off", FIX(0.5)},
                {"stops", FIX(0.1)}, {"rethinks", FIX(0.3)}};
    struct trial *trial = scene(SHIP("a", 0, "0,0,0", "", CONTROLLER("AI", "", ""))
                                    SHIP("meek", 0, "0,0,500", "",
                                         CONTROLLER("AI", "passive=true", "")) HULK("b", "900,0,0"),
                                "");
    bool seen[COUNT(odds)] = {false};
    for (int32_t tick = 0; tick < 36000; tick++) {
        trial_run(trial, 1);
        assert_int_equal(*trial_way(trial, "a", "whim") != '\0', tick % 60 == 0);
        assert_null(trial_step(trial, "meek", "fire"));
        for (int32_t i = 0; i < COUNT(odds) && tick % 60 == 0; i++) {
            const struct step *step = trial_step(trial, NULL, odds[i].node);
            seen[i] |= step != NULL;
            assert_true(!step || fix_abs(step->limit - odds[i].chance) <= 1);
        }
    }
    for (int32_t i = 0; i < COUNT(odds); i++)
        assert_true(seen[i]);
    assert_string_equal(id_of(trial, ship(trial, "b")->hitter), "a");
    trial_close(trial);
}

TEST(the_ai_controller_takes_the_nearest_enemy_by_bearing_and_fires_within_2000)
{
    /* Straight behind, a ship counts as 15% farther away. */
    for (int32_t ahead = 1700; ahead <= 1760; ahead += 60) {
        struct buffer level = {0};
        buffer_printf(&level,
                      SHIP("a", 0, "0,0,0", "", CONTROLLER("AI", "", ""))
                          HULK("behind", "-1500,0,0") HULK("ahead", "%d,0,0"),
                      ahead);
        struct trial *trial = scene(level.data, "skill=1");
        trial_run(trial, 1);
        assert_string_equal(target_of(trial, "a"), ahead < 1732 ? "ahead" : "behind");
        assert_int_equal(trial_step(trial, "a", "in_range")->limit, FIX(2000));
        assert_int_equal(trial_step(trial, "a", "fire") != NULL, ahead < 1732);
        trial_close(trial);
        buffer_free(&level);
    }
}

TEST(an_ai_controller_with_no_target_follows_its_waypoints)
{
    static const char level[] = SHIP(
        "a", 0, "0,0,0", "",
        CONTROLLER("AI", "accuracy=50",
                   WAYPOINTS("<Attacher target=a />" WAYPOINT("900,0,0") WAYPOINT("900,0,9000"))));
    struct trial *trial = scene(level, "");
    assert_int_equal(trial->setup->warnings.count, 0);
    trial_run(trial, 1200);
    assert_int_equal(ship(trial, "a")->waypoint, 2);
    assert_true(ship(trial, "a")->at.z > FIX(1500));
    trial_close(trial);
}

TEST(an_ai_controller_with_no_enemy_finds_no_target)
{
    struct trial *trial = scene(SHIP("a", 0, "0,0,0", "", CONTROLLER("AI", "", "")), "skill=1");
    assert_contains(trial_until_chart(trial, "a", "whim", 1), "victim=none");
    trial_close(trial);
}

TEST(a_flock_gathers_within_5000_up_to_9_and_110_apart)
{
    struct buffer level = {0};
    for (int32_t i = 0; i < 11; i++)
        buffer_printf(&level,
                      SHIP("f", 0, "%d,0,0", "", CONTROLLER("AI", "formationFlight=true", "")),
                      i == 1 ? 6100 : -100 * i);
    struct trial *trial = scene(level.data, "");
    trial_run(trial, 61);
    int32_t followers = 0;
    for (int32_t agent = 0; agent < 11; agent++)
        followers += ship_of(trial->match, agent)->leader == 0;
    assert_int_equal(followers, 8);
    assert_int_equal(ship(trial, "f#2")->leader, NOBODY);
    assert_in_range(units_between(space_slot_of(trial->match, 2), space_slot_of(trial->match, 3)),
                    109, 111);
    trial->match->person[0] = true;
    trial_order(trial, "f", "fly 90000 0 0");
    trial_run(trial, 1800);
    assert_in_range(units_between(ship(trial, "f#3")->at, ship(trial, "f")->at), 105, 115);
    trial_close(trial);
    buffer_free(&level);
}

TEST(every_edge_of_every_chart_is_taken)
{
    static const char *const maps[] = {"patrol", "convoy", "relay", "hunt",
                                       "siege",  "mirror", "fleet"};
    for (int32_t i = 0; i < COUNT(maps); i++) {
        struct trial *trial = scene(maps[i], "lives=3");
        trial_run(trial, 9000);
        trial_close(trial);
    }
    trial_assert_every_edge(&space_game, "map");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actionpoints_start_and_end_in_the_order_written),
        cmocka_unit_test(fightall_ends_when_no_enemy_is_left_and_one_team_flies_to_the_time_limit),
        cmocka_unit_test(an_actionpoint_whose_ship_does_not_exist_is_skipped),
        cmocka_unit_test(attack_and_fightall_wait_for_a_ship_that_is_yet_to_come),
        cmocka_unit_test(fly_fights_an_enemy_that_comes_close_and_then_goes_on),
        cmocka_unit_test(fly_lets_go_of_an_enemy_that_runs),
        cmocka_unit_test(protect_follows_and_defends_the_persons_ship),
        cmocka_unit_test(alone_every_role_behaves_the_same),
        cmocka_unit_test(a_division_forms_by_itself_and_has_four_places),
        cmocka_unit_test(each_ship_of_a_division_plans_in_its_own_slot),
        cmocka_unit_test(each_formation_has_its_shape_after_a_turn),
        cmocka_unit_test(the_section_leader_takes_over_the_actionpoints),
        cmocka_unit_test(with_no_section_leader_the_wingman_takes_over),
        cmocka_unit_test(two_pairs_take_two_targets_and_share_the_last),
        cmocka_unit_test(a_wingmans_target_leads_to_the_decision_that_chose_it),
        cmocka_unit_test(the_ship_that_is_shot_at_defends_and_its_partner_attacks),
        cmocka_unit_test(a_ship_dodges_a_bullet_unless_the_knob_is_zero),
        cmocka_unit_test(the_wing_obeys_the_person),
        cmocka_unit_test(a_waypoint_controller_loops_and_an_attacher_follows),
        cmocka_unit_test(a_waypoint_whose_ship_is_gone_is_passed_over),
        cmocka_unit_test(no_ship_attacks_a_friend_or_fires_without_a_gun),
        cmocka_unit_test(rogues_join_nobody),
        cmocka_unit_test(loners_join_nobody),
        cmocka_unit_test(the_lessons_open_on_what_their_pages_describe),
        cmocka_unit_test(the_raiders_lesson_opens_as_it_breaks_off),
        cmocka_unit_test(a_patrol_looks_within_500_at_random_and_fires_within_1000_and_9_degrees),
        cmocka_unit_test(the_ai_controller_rolls_the_published_odds_once_a_second),
        cmocka_unit_test(
            the_ai_controller_takes_the_nearest_enemy_by_bearing_and_fires_within_2000),
        cmocka_unit_test(an_ai_controller_with_no_target_follows_its_waypoints),
        cmocka_unit_test(an_ai_controller_with_no_enemy_finds_no_target),
        cmocka_unit_test(a_flock_gathers_within_5000_up_to_9_and_110_apart),
        cmocka_unit_test(every_edge_of_every_chart_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
