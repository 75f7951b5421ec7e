/* The Lua in level files. */
#include <string.h>

#include "games/space/level/script.h"
#include "space/scenes.h"

static const char three_ships[] =
    "<?lua for i = 1, 3 do ?>\n<SpaceShip position='<?lua print(i * 100) ?>,0,0'>"
    "<controller><AIController /></controller></SpaceShip><?lua end ?>\n";

static struct setup *open_recorded(const char *text)
{
    struct spec spec = trial_spec(&space_game, text, "ally=map enemy=map");
    struct error error;
    spec.recorded = true;
    struct setup *setup = setup_new(&spec, &error);
    assert_non_null(setup);
    return setup;
}

TEST(lua_that_is_not_run_leaves_its_ships_out)
{
    static const char *const cases[][2] = {
        {"<?lua for i = 1, 5 do -- end\n?><SpaceShip /><?lua end ?>",
         "3: warning: Lua is not run, so a ship in the block that opens on line 2"},
        {"<?lua if x == 'end' then ?><SpaceShip /><?lua end ?>", "2: warning: Lua is not run"},
        {"<SpaceShip position=\"1,<?lua print(2) ?>,3\" />",
         "2: warning: Lua is not run, so a ship with Lua in its position"},
        {"<?lua print('<SpaceShip />') ?>", "2: warning: Lua is not run"},
        {"<SpaceShip health=<?lua print(2) ?> />", "2: warning: Lua is not run, so this health"},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct setup *setup = open_recorded(line_of("<SpaceShip />\n%s\n", cases[i][0]).text);
        assert_int_equal(setup->warnings.count, 1);
        assert_contains(setup->warnings.items[0].text, cases[i][1]);
        assert_int_equal(setup->seats.count, i < 4 ? 1 : 2);
        setup_free(setup);
    }
}

#ifdef PONDER_LUA

/* What a piece of Lua prints. */
static struct line printed(const char *code, int32_t seed)
{
    struct buffer level = {0};
    buffer_printf(&level, "<SpaceShip /><?lua %s ?>\n", code);
    struct trial *trial = scene(level.data, line_of("seed=%d", seed).text);
    const char *text = trial->setup->map_text + strlen("<SpaceShip />");
    const struct line line = line_of("%.*s", (int)strcspn(text, "\n"), text);
    trial_close(trial);
    buffer_free(&level);
    return line;
}

TEST(lua_places_ships_and_the_setup_keeps_what_it_wrote)
{
    struct trial *trial = scene(three_ships, "");
    assert_int_equal(trial->setup->census.count, 3);
    assert_int_equal(ship(trial, "ship3")->at.x, FIX(300));
    assert_null(strstr(trial->setup->map_text, "lua"));
    struct setup *again = open_recorded(trial->setup->map_text);
    assert_int_equal(again->seats.count, 3);
    setup_free(again);
    trial_close(trial);

    trial = scene("<?lua print('<Pawn name=\"\\255\\0\" />') ?>\n", "");
    setup_free(open_recorded(trial->setup->map_text));
    trial_close(trial);
}

TEST(the_library_is_that_of_the_levels_and_gives_the_same_on_every_run)
{
    static const char *const cases[][2] = {
        {"print(10 / 2) print(' ') print(1 / 4) print(0 / 0)", "5 0.25nan"},
        {"print(math.mod(7, 4) .. table.getn({1, 2}) .. os.time())", "320"},
        {"print({}) print(print) print(('%s'):format({}))", "tablefunctiontable"},
        {"for k in pairs({d = 1, b = 1, 7, c = 1, a = 1}) do print(k) end", "1abcd"},
        {"for k in next, {d = 1, b = 1, c = 1, a = 1} do print(k) end", "abcd"},
        {"t = {4, 1, 3} table.insert(t, 2) table.insert(t, 1, 5) table.remove(t, 3) "
         "table.sort(t) print(table.concat(t))",
         "2345"},
        {"print((''):rep(1 << 60)) print(('ab'):rep(2))", "abab"},
        {"include('a.oxi') dofile('b.lua') scatter_rocks(3) print(unset)", "nil"},
        {"print(1) -- a comment ?>2<?lua print(3)", "123"},
        {"print(math.max(1, 3, 2) .. math.min('b', 'a') .. string.char(65, '66'))", "3aAB"},
        {"print(io) print(debug) print(package) print(os.execute)", "nilnilnilnil"},
    };
    for (int32_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(printed(cases[i][0], 1).text, cases[i][1]);
}

TEST(random_numbers_follow_the_seed)
{
    static const char code[] = "math.randomseed(7) print(math.random()) print(math.random(99999))";
    assert_string_equal(printed(code, 1).text, printed(code, 1).text);
    assert_string_not_equal(printed(code, 1).text, printed(code, 2).text);
    assert_string_equal(printed("t = {} for i = 1, 200 do t[math.random(-1, 2.5)] = 1 end "
                                "for k in pairs(t) do print(k) end",
                                1)
                            .text,
                        "-1012");
}

TEST(a_fault_or_a_cap_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {"x = = 1", "unexpected symbol"},
        {"x = nil + 1", "attempt to perform arithmetic"},
        {"scatter_rocks()", "attempt to call a nil value"},
        {"error({})", "error"},
        {"math.random(3, 1)", "bad argument"},
        {"while true do end", "the limit is 20 million steps"},
        {"table.insert({}, math.mininteger, 1)", "the limit is 20 million steps"},
        {"t = {} for i = 1, 1e9 do t[i] = ('x'):rep(9999) end", "the limit is 32 MB of memory"},
        {"x = ('x'):rep(1e9)", "the limit is 32 MB of memory"},
        {"function f() return 1 + f() end f()", "the limit is 32 MB of memory"},
        {"x = ('x'):rep(9999) while true do print(x) end", "the limit is 8 MB of output"},
        {"include('a') pcall(print)", "pcall is not available"},
        {"load('x = 1')", "load is not available"},
        {"require('x')", "require is not available"},
        {"('a'):find('a')", "find is not available"},
        {"('%5p'):format('a')", "%p is not available"},
    };
    for (int32_t i = 0; i < COUNT(cases); i++) {
        const struct line level = line_of("<?lua -- first ?>\n\n<?lua %s ?>\n", cases[i][0]);
        assert_contains(trial_refusal(&space_game, level.text, "").text,
                        line_of("scene:3: Lua: %s", cases[i][1]).text);
    }
}

static void assert_runs_out_of_time(const char *level)
{
    struct loading loading = {.name = "scene", .text = level};
    struct error error = {0};
    struct reader r = {.loading = &loading, .error = &error};
    assert_false(script_expand(&r, 50));
    assert_string_equal(error.text, "scene: Lua: the limit is 0.05 s of work");
    reader_finish(&r);
}

TEST(slow_steps_are_stopped_at_the_limit_of_time)
{
    static const char *const cases[] = {
        "x = ('\\0'):rep(99999) y = x .. 1 while x < y do end",
        "local t = {} for i = 1, 131073 do t[i * 262143] = 1 end",
        "s = (' '):rep(999999) .. 65 t = {} for i = 1, 1e5 do t[i] = s end string.char(unpack(t))",
    };
    for (int32_t i = 0; i < COUNT(cases); i++)
        assert_runs_out_of_time(line_of("<?lua %s ?>", cases[i]).text);
}

TEST(compiling_counts_as_work)
{
    struct buffer level = {0};
    buffer_put(&level, "<?lua local a = 1 x = a");
    for (int32_t i = 0; i < 200000; i++)
        buffer_put(&level, " or a");
    buffer_put(&level, " ?>\n");
    assert_runs_out_of_time(level.data);
    buffer_free(&level);
}

TEST(messages_about_what_lua_wrote_name_the_line_of_the_file)
{
    static const char loop[] = "<?lua for i = 1, 9 do ?>\n<SpaceShip />\n<Dock />\n<?lua end\n?>";
    struct trial *trial = scene(line_of("%s\n", loop).text, "");
    assert_int_equal(trial->setup->warnings.count, 1);
    assert_contains(trial->setup->warnings.items[0].text,
                    ":3: warning: <Dock> is not honoured (9 times)");
    trial_close(trial);
    assert_contains(
        trial_refusal(&space_game, line_of("%s<SpaceShip team=x />\n", loop).text, "").text,
        "scene:5: team must be");
}

#else

TEST(a_level_whose_ships_are_all_in_lua_is_refused_for_the_lack_of_it)
{
    assert_contains(trial_refusal(&space_game, three_ships, "").text, "built without Lua");
}

#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lua_that_is_not_run_leaves_its_ships_out),
#ifdef PONDER_LUA
        cmocka_unit_test(lua_places_ships_and_the_setup_keeps_what_it_wrote),
        cmocka_unit_test(the_library_is_that_of_the_levels_and_gives_the_same_on_every_run),
        cmocka_unit_test(random_numbers_follow_the_seed),
        cmocka_unit_test(a_fault_or_a_cap_is_refused_with_its_line),
        cmocka_unit_test(slow_steps_are_stopped_at_the_limit_of_time),
        cmocka_unit_test(compiling_counts_as_work),
        cmocka_unit_test(messages_about_what_lua_wrote_name_the_line_of_the_file),
#else
        cmocka_unit_test(a_level_whose_ships_are_all_in_lua_is_refused_for_the_lack_of_it),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
