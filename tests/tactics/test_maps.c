/* Own maps, Moving AI maps, and the generator. */
#include "query/reason.h"
#include "tactics/scene.h"

#define OCTILE(width, height) "type octile\nheight " #height "\nwidth " #width "\nmap\n"

static void assert_refused(const char *map, const char *message)
{
    assert_contains(trial_refusal(&tactics_game, map, "").text, message);
}

TEST(a_bad_map_names_its_line_and_cause)
{
    assert_refused("T...\n...\n...t\n", "scene:2:");
    assert_refused("T.?t\n", "scene:1: column 3: '?'");
    assert_refused("title = x\nT...\n", "scene:2: the picture has no enemy");
    assert_refused("...t\n", "scene:1: the picture has no ally");
    assert_refused("T.#.\n..#t\n", "scene:2: column 4: enemy1 is walled off");
    assert_refused("mission = hold\nT..t\n", "scene:1: this mission needs a flag");
    assert_refused("mission = capture\nT.t#*\n", "scene:2: column 5: the flag is walled in");
    assert_refused("goal = ally1 4,0\nT.t#.\n", "scene:1: the goal of ally1 at 4,0 is walled in");
    assert_refused("goal = ally1 3,0\nT.t#.\n", "is not open ground");
    assert_refused("goal = ally1 9,0\nT.t\n", "scene:1: the goal lies outside the picture");
    assert_refused("goal = ally1 1\nT.t\n", "scene:1: a goal is a unit and a cell");
    assert_refused("goal = ally1 1,0\ngoal = ally1 2,0\nT..t\n", "scene:2: ally1 has another goal");
    assert_refused("guard = enemy2\nT.t\n",
                   "scene:1: unknown agent 'enemy2'; did you mean 'enemy1'");
    assert_refused("TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT\nttttttttttttttttttttttttttttttttt\n",
                   "scene:2: column 32: more than 64 units");
    assert_refused(OCTILE(9, 1) "....@....\n", "no room for two squads of 4");
    assert_refused(OCTILE(2, 1) "@@\n", "the largest open region has 0 cells");
    assert_refused(OCTILE(9, 2) ".........\n........\n", "scene:6: this row has 8 cells");
}

TEST(goals_and_guards_are_read_as_people_type_them)
{
    struct trial *trial =
        scene_open("GOAL = Enemy1 (2, 1)\nGuard=ally1,enemy1\n\n  T..t  \n  ....\n", "");
    const struct recruit *recruits = battlefield_of(trial->match)->recruits;
    assert_true(recruits[0].guard && recruits[1].guard && recruits[1].has_goal);
    assert_true(cell_equal(recruits[1].goal, (struct cell){2, 1}));
    trial_close(trial);
}

TEST(squads_on_a_moving_ai_map_share_its_largest_region)
{
    const char *map = OCTILE(12, 4) "..@.........\n..T..@@@G...\n..W..OOOS...\n..@.........\n";
    int32_t moved = 0;
    struct cell last = {0, 0};
    for (int32_t seed = 1; seed <= 12; seed++) {
        struct trial *trial = trial_open(&tactics_game, map, line_of("seed=%d", seed).text);
        assert_int_equal(trial->match->agent_count, 8);
        for (int32_t agent = 0; agent < 8; agent++) {
            const struct cell at = unit_of(trial->match, agent)->at;
            require(at.x > 2 && terrain_at(trial->match, at) == GROUND);
            assert_int_equal(tactics_unit_at(trial->match, at), agent);
        }
        moved += !cell_equal(last, unit_of(trial->match, 0)->at);
        last = unit_of(trial->match, 0)->at;
        trial_close(trial);
        assert_false(trial_play(&tactics_game, map, "", (uint32_t)seed).outcome.timed_out);
    }
    assert_in_range(moved, 8, 12);
    assert_true(trial_play(&tactics_game, OCTILE(8, 1) "........\n", "", 1).outcome.over);
}

TEST(every_shipped_map_plays_out_under_every_preset)
{
    for (const struct map_info *map = tactics_game.maps; map->name; map++)
        for (int32_t preset = 0; preset < PRESET_COUNT; preset++) {
            const struct line options = line_of("preset=%s", preset_names[preset]);
            const struct result result = trial_play(&tactics_game, map->name, options.text, 1);
            assert_true(result.outcome.score[ALLY] + result.outcome.score[ENEMY] > 0);
        }
}

TEST(mirror_is_the_same_for_both_sides)
{
    struct trial *trial = trial_open(&tactics_game, "mirror", "");
    const struct battlefield *battlefield = battlefield_of(trial->match);
    const struct grid *terrain = &battlefield->terrain;
    const int32_t last = terrain->width * terrain->height - 1, count = trial->match->agent_count;
    for (int32_t i = 0; i <= last; i++)
        assert_int_equal(terrain->cells[i], terrain->cells[last - i]);
    for (int32_t agent = 0; agent < count; agent++) {
        const struct recruit *one = &battlefield->recruits[agent];
        const struct recruit *twin = &battlefield->recruits[count - 1 - agent];
        require(one->class == twin->class && one->team != twin->team);
        assert_int_equal(grid_index(terrain, one->at) + grid_index(terrain, twin->at), last);
    }
    trial_close(trial);
}

TEST(generated_maps_are_connected_and_fair)
{
    for (int32_t seed = 1; seed <= 1000; seed++) {
        struct trial *trial = trial_open(&tactics_game, "random",
                                         line_of("seed=%d depth=%d", seed, 1 + seed % 50).text);
        const struct battlefield *battlefield = battlefield_of(trial->match);
        const uint8_t *cells = battlefield->terrain.cells;
        const int32_t last = battlefield->terrain.width * battlefield->terrain.height - 1;
        for (int32_t i = 0; i <= last; i++)
            require(cells[i] == cells[last - i] &&
                    (cells[i] >= LOW_COVER || battlefield->costs.cells[i]));
        assert_lacks(trial->setup->map_text, "ally_");
        trial_close(trial);
    }
}

TEST(a_saved_generated_map_gives_the_same_match)
{
    struct trial *trial = trial_open(&tactics_game, "random", "seed=5 depth=9");
    assert_int_equal(trial_play(&tactics_game, trial->setup->map_text, "", 5).hash,
                     trial_play(&tactics_game, "random", "depth=9", 5).hash);
    trial_close(trial);
}

TEST(deeper_maps_are_harder)
{
    int32_t wins[2] = {0};
    for (uint32_t seed = 1; seed <= 8; seed++)
        for (int32_t deep = 0; deep < 2; deep++)
            wins[deep] += trial_play(&tactics_game, "random", deep ? "depth=23" : "depth=1", seed)
                              .outcome.winner == ALLY;
    assert_true(wins[0] > wins[1] + 2);
}

TEST(node_texts_and_lessons_fit_the_screen)
{
    for (const struct brain *const *brain = library_shipped(&tactics_game); *brain; brain++)
        for (int32_t i = 0; i < (*brain)->chart_count; i++)
            for (int32_t k = 0; k < (*brain)->charts[i].node_count; k++) {
                const struct node *node = &(*brain)->charts[i].nodes[k];
                if (english_lines(node->text, SENTENCE_WIDTH) > 2)
                    fail_msg("%s: '%s' is too long", (*brain)->name, node->text);
                assert_int_equal(TABLE_FIND(tactics_game.agent_fields, node->name), -1);
            }
    for (const struct lesson *lesson = tactics_game.lessons; lesson->title; lesson++)
        for (int32_t i = 0; i < COUNT(lesson->pages) && lesson->pages[i]; i++)
            assert_in_range(strlen(lesson->pages[i]), 1, 220);
}

/* Opens a lesson's match, and runs the tick that its query finds. */
static struct trial *open_lesson(const struct lesson *lesson)
{
    const char *preset = preset_names[lesson->preset];
    const char *settings = lesson->settings ? lesson->settings : "";
    test_shell("ponder trace tactics --map %s --preset %s --seed %u %s %s --json --when '%s'",
               lesson->map, preset, lesson->seed, *settings ? "--set" : "", settings,
               lesson->query);
    const char *found = strstr(test_output(), "\"decision\",\"tick\":");
    require(found);
    struct trial *trial =
        trial_open(&tactics_game, lesson->map,
                   line_of("preset=%s seed=%u %s", preset, lesson->seed, settings).text);
    trial_run(trial, (int32_t)strtol(strchr(found, ':') + 1, NULL, 10) + 1);
    return trial;
}

TEST(the_lessons_open_on_what_their_pages_describe)
{
    struct trial *trial = open_lesson(&tactics_game.lessons[0]);
    assert_contains(trial_way(trial, "enemy2", "passive"), "intercept");
    assert_contains(tactics_status(trial->match, trial_agent(trial, "enemy1")).text, "out of view");
    assert_contains(tactics_status(trial->match, trial_agent(trial, "enemy3")).text, "too far");
    trial_close(trial);

    trial = open_lesson(&tactics_game.lessons[1]);
    const struct cell from = scene_unit(trial, "ally3")->at;
    const struct unit *spared = scene_unit(trial, "enemy2");
    assert_contains(trial_way(trial, "ally3", "active"), "victim=enemy4");
    assert_true(tactics_can_hit(trial->match, 2, from, spared->at, tactics_living(trial->match)));
    assert_in_range(spared->hp, 1, tactics_damage(trial->match, 2, ACTIVE));
    assert_true(scene_unit(trial, "enemy4")->hp > tactics_damage(trial->match, 2, ACTIVE));
    trial_close(trial);

    trial = open_lesson(&tactics_game.lessons[2]);
    assert_contains(trial_way(trial, "enemy2", "act"), "mood=slip_away");
    assert_contains(trial_way(trial, "enemy2", "act"), "withdraw");
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_map_names_its_line_and_cause),
        cmocka_unit_test(goals_and_guards_are_read_as_people_type_them),
        cmocka_unit_test(squads_on_a_moving_ai_map_share_its_largest_region),
        cmocka_unit_test(every_shipped_map_plays_out_under_every_preset),
        cmocka_unit_test(mirror_is_the_same_for_both_sides),
        cmocka_unit_test(generated_maps_are_connected_and_fair),
        cmocka_unit_test(a_saved_generated_map_gives_the_same_match),
        cmocka_unit_test(deeper_maps_are_harder),
        cmocka_unit_test(node_texts_and_lessons_fit_the_screen),
        cmocka_unit_test(the_lessons_open_on_what_their_pages_describe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
