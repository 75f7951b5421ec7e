/* Reading level files. */
#include "games/space/level/xml.h"
#include "space/scenes.h"

static const struct design *design(const struct trial *trial, const char *id)
{
    return design_of(trial->match, trial_agent(trial, id));
}

TEST(the_dialect_is_read_as_it_is_written)
{
    struct trial *trial = scene(
        "<?xml version='1.0'?>\n<LevelInfo name = \"Fish &amp; chips\" />\n"
        "<!---- <SpaceShip name=comment /> -- ---->\n<?lua include(\"a > b\") ?>\n"
        "<LEVEL><Scene><Light position=\"<?lua print(\"1\") ?>\" />\n"
        "<spaceship NAME=allied Team=2 position=\" 400, 0,3e3 \"lookat='400,0,0' health=250>\n"
        "<CONTROLLER><divisioncontroller formationMode=Wall team=3><Actionpoints>\n"
        "<actionpoint action=\"Protect\" protect=CONVOY/><Actionpoint action=fly position='1 2 "
        "3'/>\n"
        "<Actionpoint action=ATTACK attack='allied#2' />\n"
        "</actionpoints></DivisionController></controller></SpaceShip >\n"
        "<Pawn name=allied><controller><WaypointController accuracy=7 /></controller></Pawn>\n"
        "</Scene></Level>\n<SpaceShip name=convoy velocity='60,0,0' />\n",
        "");
    assert_string_equal(trial->setup->title, "Fish & chips");
    assert_int_equal(trial->setup->warnings.count, 0);
    assert_int_equal(trial->match->agent_count, 3);
    const struct design *first = design(trial, "allied");
    assert_int_equal(first->team, 3);
    assert_int_equal(first->formation, FORMATION_WALL);
    assert_int_equal(first->at.z, FIX(3000));
    assert_int_equal(first->nose.z, -FIX_ONE);
    assert_int_equal(ship(trial, "allied")->hp, FIX(250));
    assert_string_equal(id_of(trial, space_point_of(trial->match, 0, 0)->ship), "convoy");
    assert_int_equal(space_point_of(trial->match, 0, 1)->at.y, FIX(2));
    assert_int_equal(space_point_of(trial->match, 0, 2)->ship, 1);
    assert_string_equal(match_agent(trial->match, 1).kind, "WaypointController");
    assert_int_equal(design(trial, "allied#2")->team, ROGUE);
    assert_int_equal(design(trial, "allied#2")->accuracy, FIX(7));
    trial_run(trial, 60);
    assert_int_equal(ship(trial, "convoy")->at.x, FIX(60));
    trial_close(trial);
}

TEST(a_ship_faces_as_the_level_says)
{
    static const char *const eastward[] = {"lookat='9,0,0'",
                                           "direction='5,0,0'",
                                           "yaw=-90",
                                           "orientation='0.7071,0,-0.7071,0'",
                                           "direction='0,0,1' yaw=90",
                                           "orientation='7000,0,-7000,0'",
                                           "lookat='80000000,0,0'",
                                           "direction='3e40,0,1'"};
    for (int32_t i = 0; i < COUNT(eastward); i++) {
        struct trial *trial = scene(line_of("<SpaceShip name=a %s />\n", eastward[i]).text, "");
        assert_true(ship(trial, "a")->nose.x > FIX(0.999));
        trial_close(trial);
    }
}

TEST(the_person_starts_at_the_first_spawn_point_or_beside_team_0)
{
    struct trial *trial =
        scene("<TeamSpawnPoint position='5,0,0' /><SpawnPoint position='9,0,0' />\n", "");
    assert_int_equal(trial->match->agent_count, 1);
    assert_int_equal(ship(trial, "player")->at.x, FIX(5));
    assert_contains(trial_until_chart(trial, "player", "action", 1), "FIGHTALL");
    trial_close(trial);
    for (int32_t person = 0; person <= 1; person++) {
        trial =
            scene(HULK("foe", "0,0,0") LEADER("mate", 0, "7000,0,0", ""), person ? "person" : "");
        assert_int_equal(trial->match->agent_count, 2 + person);
        if (person)
            assert_in_range(units_between(ship(trial, "player")->at, ship(trial, "mate")->at), 100,
                            500);
        trial_close(trial);
    }
}

TEST(a_level_sets_knobs_and_brains_unless_the_user_has)
{
    struct trial *trial =
        scene("<Ponder speed=90 damage=3 enemy=loner />" WINGMAN("a", 1, "0,0,0"), "damage=5");
    assert_int_equal(trial->match->knobs[K_SPEED], FIX(90));
    assert_int_equal(trial->match->knobs[K_DAMAGE], FIX(5));
    assert_true(design(trial, "a")->loner);
    trial_close(trial);
}

TEST(what_changes_the_battle_and_is_not_honoured_gets_a_warning)
{
    static const char *const cases[][2] = {
        {"<DistanceMultiTrigger />", "2: warning: <DistanceMultiTrigger> is not honoured"},
        {"<SpaceShip><controller><FooController /></controller></SpaceShip>",
         "2: warning: unknown controller"},
        {"<SpaceShip><templates><Template link=yacht /></templates></SpaceShip>",
         "2: warning: the hull yacht"},
        {"<SpaceShip reloadrate=3 />", "2: warning: reloadrate"},
        {"<SpaceShip team=1 team=2 />", "2: warning: team is given twice"},
        {"<SpaceShip team=77 />", "2: warning: teams go up to 15"},
        {"<SpaceShip active=false />", "2: warning: what is inactive"},
        {"<SpaceShip><events><fire /></events></SpaceShip>", "2: warning: the event <fire>"},
        {LEADER("b", 0, "0,0,0", "<Actionpoint action=fly position='0,0,0' loopStart=true />"),
         "2: warning: loopStart"},
        {SHIP("b", 0, "0,0,0", "", CONTROLLER("AI", "", POINTS(FIGHTALL))),
         "2: warning: <actionpoints>"},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct buffer level = {0};
        buffer_printf(&level, "<SpaceShip name=a />\n%s\n", cases[i][0]);
        struct trial *trial = scene(level.data, "");
        assert_int_equal(trial->setup->warnings.count, 1);
        assert_contains(trial->setup->warnings.items[0].text, cases[i][1]);
        assert_int_equal(trial->match->agent_count, i == 0 ? 1 : 2);
        trial_close(trial);
        buffer_free(&level);
    }
}

TEST(each_kind_gets_one_warning_in_the_order_of_the_file)
{
    struct trial *trial = scene("<SpaceShip />\n<Bot />\n<Dock />\n<Bot />\n", "");
    assert_int_equal(trial->setup->warnings.count, 2);
    assert_contains(trial->setup->warnings.items[0].text,
                    ":2: warning: <Bot> is not honoured (2 times)");
    assert_contains(trial->setup->warnings.items[1].text, ":3: warning: <Dock>");
    trial_close(trial);
}

TEST(a_tag_with_no_name_is_passed_over_with_a_warning)
{
    static const char *const tags[] = {
        "< SpaceShip name=b />", "<\tLight />", "<\nLight\n/>", "<3d />", "<>", "< /Light>"};
    for (int32_t i = 0; i < COUNT(tags); i++) {
        const struct line level =
            line_of("<SpaceShip name=a><controller>\n%s<AIController /></controller></SpaceShip>\n",
                    tags[i]);
        struct trial *trial = scene(level.text, "");
        assert_int_equal(trial->match->agent_count, 1);
        assert_int_equal(design(trial, "a")->controller, CONTROLLER_AI);
        assert_int_equal(trial->setup->warnings.count, 1);
        assert_contains(trial->setup->warnings.items[0].text, ":2: warning: a tag with no name");
        trial_close(trial);
    }
}

TEST(scenery_alone_is_refused_for_having_no_ship)
{
    static const char *const levels[] = {"<Light />\n", "\n  <Scene><Billboard /></Scene>\n",
                                         "<Rock radius=50 />\n"};
    for (int32_t i = 0; i < COUNT(levels); i++) {
        assert_true(space_recognises(levels[i]));
        assert_contains(trial_refusal(&space_game, levels[i], "").text, "there is no ship");
    }
}

TEST(a_bad_level_gets_a_message_with_its_line)
{
    static const char *const cases[][2] = {
        {"<SpaceShip>\n<Light />", "scene:2: <SpaceShip> is never closed"},
        {"<Scene>\n<SpaceShip>\n</Scene>",
         "scene:3: <SpaceShip> is not closed before </Scene> on line 4"},
        {"<SpaceShip name=a\n<Light />", "scene:2: the tag <SpaceShip is never closed"},
        {"< Scene>\n</Scene>", "scene:3: </Scene> closes nothing that is open; the tag on line 2"},
        {"<Scene>\n< /Scene>", "scene:2: <Scene> is never closed; the tag on line 3 has no name"},
        {"<Scene></ Scene>", "scene:2: expected an element's name right after </"},
        {"< SpaceShip />", "scene:2: there is no ship, and a tag with no name"},
        {"< Light", "scene:2: this tag is never closed with >"},
        {"</Scene>", "scene:2: </Scene> closes nothing"},
        {"<SpaceShip name=\"a />\n<Light />", "scene:2: the value of name has no closing quote"},
        {"<!-- <SpaceShip />", "scene:2: this comment is never closed"},
        {"<?lua print(1)", "scene:2: this Lua is never closed"},
#ifndef PONDER_LUA
        {"<?lua while true do ?>", "scene:2: this Lua block has no end"},
#endif
        {"<SpaceShip lookat='1,inf,3' />", "scene:2: lookat must be three numbers"},
        {"<SpaceShip position=1, 2, 3 />", "scene:2: expected NAME=VALUE"},
        {"<SpaceShip\nposition='1,2' />", "scene:3: position must be three numbers"},
        {"<SpaceShip position='1,2,3,4' />", "scene:2: position must be three numbers"},
        {"<SpaceShip position='1,x,3' />", "scene:2: position must be three numbers"},
        {"<SpaceShip position='0,-1000001,0' />", "scene:2: position must be within the limit"},
        {LEADER("a", 0, "0,0,0", "\n" FLY("0,0,1e9")),
         "scene:3: position must be within the limit"},
        {LEADER("a", 0, "0,0,0", "\n<Actionpoint action=atack />"),
         "scene:3: unknown action 'atack'; did you mean 'ATTACK'?"},
        {"<SpawnPoint formationMode=vee />", "scene:2: unknown formationMode 'vee'"},
        {"<SpaceShip health=-5 />", "scene:2: health must be a number from 1"},
        {"<SpaceShip team=1.5 />", "scene:2: team must be a whole number"},
        {"<SpaceShip vital=maybe />", "scene:2: vital must be true or false"},
        {"<Ponder sped=3 />", "scene:2: unknown knob 'sped'"},
        {"<Light />", "there is no ship"},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct buffer level = {0};
        buffer_printf(&level, "<LevelInfo />\n%s\n", cases[i][0]);
        assert_contains(trial_refusal(&space_game, level.data, "").text, cases[i][1]);
        buffer_free(&level);
    }
}

/* Loads `most` copies of `open`, with as many of `close`, and refuses one more. */
static void assert_limit(const char *open, const char *close, int32_t most, const char *message)
{
    for (int32_t count = most; count <= most + 1; count++) {
        struct buffer level = {0};
        for (int32_t i = 0; i < 2 * count; i++)
            buffer_put(&level, i < count ? open : close);
        if (count == most)
            trial_close(scene(level.data, ""));
        else
            assert_contains(trial_refusal(&space_game, level.data, "").text, message);
        buffer_free(&level);
    }
}

TEST(a_level_past_a_limit_is_refused)
{
    assert_limit("<SpaceShip />\n", "", 1024, "scene:1025: the limit is 1,024 ships");
    assert_limit("<SpaceShip>\n", "</SpaceShip>", 64, "scene:65: elements are nested more than 64");
}

TEST(every_prefix_of_a_level_is_read_or_refused_with_a_line)
{
    static const char text[] =
        "<a b='c'd=e f=\"<?lua x('\\'') ?>\"><?lua --[[ do ]] x = [[if]] ?><g/>"
        "<![CDATA[<]]><h i=<?lua ?>/><!-- --></a>";
    for (size_t length = 0; length < sizeof text; length++) {
        struct xml xml = {0};
        struct error error;
        if (!xml_parse(&xml, "f", line_of("%.*s", (int)length, text).text,
                       &(struct line_origins){0}, &error))
            assert_contains(error.text, "f:1: ");
        else
            assert_true(length == 0 || length == sizeof text - 1);
        xml_free(&xml);
    }
}

TEST(shipped_and_generated_levels_load_without_a_warning)
{
    for (const struct map_info *map = space_game.maps; map->name; map++) {
        struct trial *trial = trial_open(&space_game, map->name, "");
        assert_int_equal(trial->setup->warnings.count, 0);
        trial_close(trial);
    }
    for (int32_t seed = 1; seed <= 1000; seed++) {
        struct trial *trial =
            scene("random", line_of("seed=%d depth=%d", seed, 1 + seed % 99).text);
        assert_int_equal(trial->setup->warnings.count, 0);
        assert_true(((const struct level *)trial->match->data)->contested);
        /* Nobody starts under fire. */
        for (int32_t agent = 0; agent < trial->match->agent_count; agent++)
            if (space_is_enemy(trial->match, 0, agent) && ship_flies(trial->match, agent))
                assert_true(units_between(ship_of(trial->match, 0)->at,
                                          ship_of(trial->match, agent)->at) > 1200);
        trial_close(trial);
    }
}

TEST(a_map_from_the_tiled_editor_is_refused_by_name)
{
    static const char tiled[] = "<?xml version=\"1.0\"?>\n<map tilewidth=\"16\">\n</map>\n";
    assert_contains(trial_refusal(&space_game, tiled, "").text, "Tiled");
}

TEST(a_bare_spawn_point_or_pawn_is_taken_for_a_level)
{
    assert_true(space_recognises("<SpawnPoint/>\n"));
    assert_true(space_recognises("<TeamSpawnPoint\nteam=0 />\n"));
    assert_true(space_recognises("<Pawn team=1 />\n"));
    assert_false(space_recognises("game = space\n"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dialect_is_read_as_it_is_written),
        cmocka_unit_test(a_ship_faces_as_the_level_says),
        cmocka_unit_test(the_person_starts_at_the_first_spawn_point_or_beside_team_0),
        cmocka_unit_test(a_level_sets_knobs_and_brains_unless_the_user_has),
        cmocka_unit_test(what_changes_the_battle_and_is_not_honoured_gets_a_warning),
        cmocka_unit_test(each_kind_gets_one_warning_in_the_order_of_the_file),
        cmocka_unit_test(a_tag_with_no_name_is_passed_over_with_a_warning),
        cmocka_unit_test(scenery_alone_is_refused_for_having_no_ship),
        cmocka_unit_test(a_bad_level_gets_a_message_with_its_line),
        cmocka_unit_test(a_level_past_a_limit_is_refused),
        cmocka_unit_test(every_prefix_of_a_level_is_read_or_refused_with_a_line),
        cmocka_unit_test(shipped_and_generated_levels_load_without_a_warning),
        cmocka_unit_test(a_map_from_the_tiled_editor_is_refused_by_name),
        cmocka_unit_test(a_bare_spawn_point_or_pawn_is_taken_for_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
