#include <unistd.h>

#include "cli/scen.h"
#include "core/movingai.h"
#include "match/mapfile.h"
#include "support/test.h"

#define HEAD "type octile\nheight 3\nwidth 4\nmap\n"
#define MAP HEAD ".G@.\n.TW.\nS...\n"
#define ROUTE "0\tother.map\t4\t3\t1\t0\t3\t0\t8\n"

static struct error refusal(const char *map_text, const char *scenario_text)
{
    struct arena arena = {0};
    struct grid map;
    struct movingai_scenario scenario;
    struct error error;
    assert_false(movingai_read_map("m", map_text, &arena, &map, &error) &&
                 movingai_read_scenario("s", scenario_text, &map, &arena, &scenario, &error));
    arena_free(&arena);
    return error;
}

TEST(maps_are_read_as_people_save_them)
{
    static const char *const texts[] = {
        MAP, "\n# mine\nWIDTH 4\nType  Octile\nheight\t3\n\nMap \n  .g@. \n.TO.\n\nS...\n\n"};
    static const uint8_t costs[] = {1, 1, 0, 1, 1, 0, 0, 1, 1, 1, 1, 1};
    for (int32_t i = 0; i < COUNT(texts); i++) {
        struct arena arena = {0};
        struct grid map;
        struct error error;
        assert_true(movingai_recognises(texts[i]));
        require(movingai_read_map("m", texts[i], &arena, &map, &error));
        assert_int_equal(map.width, 4);
        assert_memory_equal(map.cells, costs, sizeof costs);
        arena_free(&arena);
    }
    assert_false(movingai_recognises("width = 4\n"));
    assert_false(movingai_recognises("#####\n#...#\n"));
}

TEST(a_bad_file_names_its_line)
{
    assert_contains(refusal(HEAD "....\n...\n....\n", ROUTE).text, "m:6: this row has 3 cells");
    assert_contains(refusal(HEAD "....\n..x.\n", ROUTE).text, "m:6: column 3: 'x'");
    assert_contains(refusal(HEAD "....\n", ROUTE).text, "m:5: the map ends after 1 rows");
    assert_contains(refusal(MAP "....\n", ROUTE).text, "m:8: more rows");
    assert_contains(refusal("type octile\nheight 2049\n", ROUTE).text, "m:2: the height must be");
    assert_contains(refusal("height 2\nmap\n", ROUTE).text, "m:2: the width must be given");
    assert_contains(refusal("type hex\n", ROUTE).text, "m:1: the type must be octile");
    assert_contains(refusal(MAP, "version 1\n").text, "s:1: it holds no routes");
    assert_contains(refusal(MAP, ROUTE "0 m 4 3 1 0 3 0\n").text, "s:2: a route has 9 fields");
    assert_contains(refusal(MAP, "0 m 2049 3 1 0 3 0 8\n").text,
                    "s:1: this route is for a map of 2049");
    assert_contains(refusal(MAP, "0 m 4 3 1 0 4 0 8\n").text, "s:1: the goal lies outside");
    assert_contains(refusal(MAP, "0 m 4 3 1 0 3 0 8,5\n").text, "s:1: the length must be");
}

/* What scen_check prints is left in test_output(). */
static enum status check_on(const char *map_text, const char *scenario, bool json)
{
    const struct line map = test_file("a.map", map_text), scen = test_file("a.scen", scenario);
    fflush(stdout);
    const int kept = dup(STDOUT_FILENO);
    FILE *out = fopen(test_file("out", "").text, "w");
    require(out && dup2(fileno(out), STDOUT_FILENO) >= 0);
    const enum status status = scen_check(map.text, scen.text, json);
    fflush(stdout);
    dup2(kept, STDOUT_FILENO);
    close(kept);
    fclose(out);
    test_shell("cat out");
    return status;
}

static enum status check(const char *scenario, bool json)
{
    return check_on(MAP, scenario, json);
}

TEST(routes_are_compared_with_their_lengths)
{
    assert_int_equal(check("version 1\r\n" ROUTE "1 my map.map 4 3 0 0 0 2 2.005", false),
                     STATUS_OK);
    assert_string_equal(test_output(), "2 of 2 routes optimal\n");
    assert_int_equal(check(ROUTE "0 m 4 3 0 1 1 2 1.414\n0 m 4 3 0 0 2 0 2\n", false),
                     STATUS_FAILED);
    assert_contains(test_output(), "a.scen:2: from 0,1 to 1,2: found 2, expected 1.414\n");
    assert_contains(test_output(), "found no route, expected 2\n1 of 3 routes optimal\n");
    assert_int_equal(check(ROUTE "0 m 4 3 0 0 2 0 2\n", true), STATUS_FAILED);
    assert_contains(test_output(), "\"line\":2,\"from\":[0,0],\"to\":[2,0],\"length\":null");
    assert_contains(test_output(), "\"optimal\":1,\"total\":2}\n");
}

TEST(water_is_crossed_from_water_and_from_nowhere_else)
{
    static const char lake[] = HEAD ".Ww.\n.W@.\n.WW.\n";
    assert_int_equal(check_on(lake, "0 m 4 3 2 0 2 2 4\n0 m 4 3 0 0 0 2 2\n", false), STATUS_OK);
    check_on(lake, "0 m 4 3 0 0 3 0 3\n0 m 4 3 0 0 1 0 1\n0 m 4 3 1 0 0 0 1\n", false);
    assert_contains(test_output(), "from 0,0 to 3,0: found no route");
    assert_contains(test_output(), "0 of 3 routes optimal");
}

TEST(a_scenario_of_another_size_is_scaled)
{
    /* Twice as large, wider only, half as wide, and the map's own size. */
    assert_int_equal(
        check("0 m 8 6 0 4 6 4 6\n0 m 12 3 0 2 11 2 11\n0 m 2 3 0 0 0 2 2\n" ROUTE, false),
        STATUS_OK);
    assert_int_equal(check("0 m 8 6 0 4 6 4 7\n0 m 8 6 0 0 5 1 5\n", false), STATUS_FAILED);
    assert_contains(test_output(), "a.scen:1: from 0,4 to 6,4: found 3, expected 3.5\n");
    assert_contains(test_output(), "a.scen:2: from 0,0 to 5,1: found no route");
}

/* "key|value" of the one entry, or the message with which the text is refused. */
static struct line entry_of(const char *text)
{
    struct arena arena = {0};
    struct mapfile file;
    struct error error;
    const struct line read =
        !mapfile_parse(&file, "m", text, &arena, &error) ? line_of("%.200s", error.text)
        : file.entry_count == 1 ? line_of("%s|%s", file.entries[0].key, file.entries[0].value)
                                : line_of("%d rows", file.row_count);
    arena_free(&arena);
    return read;
}

TEST(a_comment_does_not_start_within_quotes_or_at_a_titles_number)
{
    static const char *const cases[][2] = {
        {"title = \"Level #1\"", "title|Level #1"},
        {"title = 'a ; b // c # d'  # the 'first'", "title|a ; b // c # d"},
        {"title = \"The \"big\" one\"; why", "title|The \"big\" one"},
        {"title = Level #1 # the first", "title|Level #1"},
        {"title = 'Tis mine # not yours", "title|'Tis mine"},
        {"title = # none", "title|"},
        {"lives = 3 #4 was too many", "lives|3"},
        {"Enemy.look-ahead = 9", "enemy.look_ahead|9"},
        {"E..==..E", "1 rows"},
    };
    for (int32_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(entry_of(cases[i][0]).text, cases[i][1]);
}

TEST(xml_and_json_are_refused_as_what_they_are)
{
    static const char *const cases[][2] = {
        {"<?xml version='1.0'?>\n<map tilewidth='16'>\nBBBB==\n</map>\n",
         "m: this is XML from the Tiled editor,"},
        {"\n<level><wall/></level>\n", "m: this is XML,"},
        {"{ \"tilewidth\": 16,\n \"layers\": [] }\n", "m: this is JSON from the Tiled editor,"},
        {"[\n  [0, 1],\n  [1, 0]\n]\n", "m: this is JSON,"},
        {"<v..>\n[...]\n", "2 rows"},
    };
    for (int32_t i = 0; i < COUNT(cases); i++)
        assert_contains(entry_of(cases[i][0]).text, cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_are_read_as_people_save_them),
        cmocka_unit_test(a_bad_file_names_its_line),
        cmocka_unit_test(routes_are_compared_with_their_lengths),
        cmocka_unit_test(water_is_crossed_from_water_and_from_nowhere_else),
        cmocka_unit_test(a_scenario_of_another_size_is_scaled),
        cmocka_unit_test(a_comment_does_not_start_within_quotes_or_at_a_titles_number),
        cmocka_unit_test(xml_and_json_are_refused_as_what_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
