/* Gems, the exit, the relics' rules and generated arenas. */
#include "core/json.h"
#include "seek/yard.h"

/* Survival, whose first hunter waits two seconds. There is a rock at (150, 110). */
static struct trial *hunt(const char *options)
{
    return trial_open(&seek_game, "survival", line_of("person %s", options).text);
}

static struct yard *yard_of(const struct trial *trial)
{
    return trial->match->world;
}

static int32_t gems_lying(const struct trial *trial)
{
    int32_t count = 0;
    for (int32_t i = 0; i < GEM_LIMIT; i++)
        count += yard_of(trial)->gems[i].present;
    return count;
}

static void take_gem(struct trial *trial, int32_t slot)
{
    body_of(trial, "target")->at = yard_of(trial)->gems[slot].at;
    trial_until_event(trial, "collected", "target", 1);
}

TEST(gems_lie_in_corners_at_gates_and_against_rocks_and_far_from_the_target)
{
    int32_t corners = 0, gates = 0, rocks = 0, far = 0;
    struct trial *trial = hunt("gem_goal=0 vehicle_speed=0 entry_ms=60000");
    const struct layout *layout = trial->match->data;
    for (int32_t i = 0; i < 100; i++) {
        take_gem(trial, 0);
        const struct vec2 at = yard_of(trial)->gems[0].at;
        assert_int_equal(gems_lying(trial), 2);
        assert_true(seek_clearance(layout, at) >= 0);
        corners += seek_fence_room(layout, at) == FIX(24);
        gates += seek_fence_room(layout, at) == FIX(10);
        rocks += seek_rock_room(layout, at) < FIX(9);
        far += !vec2_within(at, body_of(trial, "target")->at, FIX(180));
    }
    assert_true(corners > 10 && gates > 10 && rocks > 10);
    assert_int_equal(corners + gates + rocks, 100);
    assert_int_equal(far, 100);
    assert_int_equal(match_outcome(trial->match).score[0], 100 * GEM_POINTS + 1);
    trial_close(trial);
}

TEST(a_yard_with_no_room_for_gems_has_none)
{
    struct trial *trial = trial_open(&seek_game, "gem_count = 8\n@S\n", "");
    trial_run(trial, 60);
    assert_int_equal(yard_of(trial)->collected + gems_lying(trial), 0);
    trial_close(trial);
}

TEST(enough_gems_open_the_exit_and_reaching_it_wins)
{
    struct trial *trial = hunt("gem_goal=2");
    struct body *target = body_of(trial, "target");
    const struct vec2 start = target->at;
    take_gem(trial, 0);
    target->at = start;
    trial_run(trial, 1);
    assert_false(trial->match->head->over);
    take_gem(trial, 1);
    assert_non_null(trial_event(trial, "opened", NULL));
    take_gem(trial, 0);
    assert_null(trial_event(trial, "opened", NULL));
    target->at = start;
    trial_until_event(trial, "escaped", "target", 1);
    assert_int_equal(match_outcome(trial->match).winner, 0);
    assert_int_equal(match_outcome(trial->match).score[0], 3 * GEM_POINTS + ESCAPE_POINTS);
    trial_close(trial);
}

TEST(a_gem_restores_the_dash)
{
    for (int32_t on = 0; on < 2; on++) {
        struct trial *trial = hunt(on ? "gem_breath=yes" : "");
        trial_key(trial, ' ');
        trial_run(trial, 20);
        take_gem(trial, 0);
        trial_key(trial, ' ');
        trial_run(trial, 1);
        assert_int_equal(trial_event(trial, "refused", "target") == NULL, on);
        trial_close(trial);
    }
}

TEST(a_wreck_leaves_a_gem_that_is_not_laid_again)
{
    struct trial *trial = hunt("");
    summon(trial, "chaser1", 190, 110, M_PI);
    trial_until_event(trial, "destroyed", "chaser1", 10);
    assert_int_equal(gems_lying(trial), 3);
    assert_int_equal(yard_of(trial)->gems[2].at.x, body_of(trial, "chaser1")->at.x);
    take_gem(trial, 2);
    assert_int_equal(gems_lying(trial), 2);
    trial_close(trial);
}

TEST(a_ram_wrecks_a_hunter_only_during_a_dash)
{
    static const char *const cases[][3] = {
        {"ram=yes", " ", "chaser1"}, {"ram=yes", ".", "target"}, {"ram=no", " ", "target"}};
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct trial *trial = hunt(cases[i][0]);
        place(trial, "target", 280, 210, 0, 0);
        summon(trial, "chaser1", 330, 210, M_PI);
        trial_key(trial, cases[i][1][0]);
        assert_int_equal(trial_until_event(trial, "destroyed", NULL, 60)->agent,
                         trial_agent(trial, cases[i][2]));
        assert_int_equal(trial->match->head->over, i > 0);
        trial_close(trial);
    }
}

TEST(a_tunnelling_dash_comes_out_beyond_the_rock)
{
    for (int32_t on = 0; on < 2; on++) {
        struct trial *trial = hunt(on ? "tunnel=yes" : "");
        const struct body *target = place(trial, "target", 110, 110, 0, 0);
        trial_key(trial, ' ');
        trial_run(trial, 20);
        assert_near(real(target->at.x), on ? 110 + 18 * 4.8 : 114, 0.01);
        trial_close(trial);
    }
}

TEST(hunters_go_for_a_decoy_until_it_fades)
{
    struct trial *trial = hunt("decoy_ms=1000 think_ms=1");
    const struct push *chase = &((struct mind *)match_mind(trial->match, 1))->pushes[F_CHASE];
    place(trial, "target", 280, 210, M_PI / 2, 0);
    summon(trial, "chaser1", 500, 210, M_PI);
    trial_key(trial, ' ');
    trial_run(trial, 60);
    assert_near(real(chase->force.y), 0, 0.01);
    trial_run(trial, 1);
    assert_true(chase->force.y > FIX(1));
    trial_close(trial);
}

TEST(a_gems_blast_wrecks_only_the_hunters_within_it)
{
    struct trial *trial = hunt("blast_radius=70");
    yard_of(trial)->gems[0].at = (struct vec2){FIX(280), FIX(200)};
    summon(trial, "chaser1", 340, 200, 0);
    summon(trial, "pursuer2", 200, 200, M_PI);
    take_gem(trial, 0);
    const struct event *wreck = trial_event(trial, "destroyed", "chaser1");
    assert_string_equal(seek_tell(trial->match, wreck, match_viewer(trial->match, TARGET)).text,
                        "chaser1 was wrecked by you: 5 points.");
    assert_true(body_of(trial, "pursuer2")->present);
    trial_close(trial);
}

TEST(every_generated_arena_has_lanes_between_its_rocks)
{
    for (int32_t seed = 1; seed <= 200; seed++) {
        struct trial *trial = trial_open(
            &seek_game, "random", line_of("seed=%d depth=%d", seed, seed * seed % 999 + 1).text);
        const struct layout *layout = trial->match->data;
        assert_in_range(layout->rock_count, 2, 7);
        assert_int_equal(gems_lying(trial), 2);
        for (const struct obstacle *rock = layout->rocks; rock < layout->rocks + layout->rock_count;
             rock++) {
            assert_true(seek_fence_room(layout, vec2_of(rock->at)) - rock->radius > FIX(40));
            for (const struct obstacle *other = layout->rocks; other < rock; other++)
                assert_true(vec3_distance(rock->at, other->at) >
                            rock->radius + other->radius + FIX(40));
        }
        trial_close(trial);
    }
}

TEST(harder_presets_and_deeper_arenas_bring_more_and_faster_hunters)
{
    struct trial *easy = hunt("preset=easy"), *normal = hunt(""), *hard = hunt("preset=hard");
    assert_true(easy->match->knobs[K_HASTE] < normal->match->knobs[K_HASTE]);
    assert_true(normal->match->knobs[K_HASTE] < hard->match->knobs[K_HASTE]);
    assert_true(seek_body(easy->match, 2)->entry_tick > seek_body(normal->match, 2)->entry_tick);
    assert_true(seek_body(normal->match, 2)->entry_tick > seek_body(hard->match, 2)->entry_tick);
    trial_close(easy);
    trial_close(normal);
    trial_close(hard);

    struct trial *shallow = trial_open(&seek_game, "random", "depth=1");
    struct trial *deep = trial_open(&seek_game, "random", "depth=12");
    assert_true(deep->match->agent_count > shallow->match->agent_count);
    assert_true(seek_top_speed(deep->match, 1) > seek_top_speed(shallow->match, 1));
    assert_true(deep->match->knobs[K_GEM_GOAL] > shallow->match->knobs[K_GEM_GOAL]);
    trial_close(shallow);
    trial_close(deep);
}

static void check_items(const struct trial *trial, const char *expected)
{
    struct buffer json = {0};
    json_record(&json, "observe");
    json_items(&json, trial->match, 0);
    json_end_record(&json);
    assert_contains(buffer_text(&json), expected);
    buffer_free(&json);
}

TEST(programs_are_told_of_gems_warnings_and_the_open_exit)
{
    struct trial *trial =
        trial_open(&seek_game, "deadly = yes\ngem_goal = 1\n@.......C\n", "person");
    yard_of(trial)->gems[3] = (struct gem){.present = true, .at = {FIX(60.5), FIX(10)}};
    check_items(trial, "\"gems\":[{\"x\":60.5,\"y\":10}],\"warnings\":[{\"x\":170,\"y\":10}]}");
    summon(trial, "chaser1", 170, 10, 0);
    yard_of(trial)->gems[3].present = false;
    yard_of(trial)->collected = 1;
    check_items(trial, "\"gems\":[],\"warnings\":[],\"exit\":{\"x\":10,\"y\":10}}");
    trial_close(trial);
}

TEST(a_shield_takes_one_touch)
{
    struct trial *trial = hunt("shields=1");
    const struct event *broken = trial_until_event(trial, "shielded", "target", 1200);
    assert_contains(seek_tell(trial->match, broken, match_viewer(trial->match, TARGET)).text,
                    "broke a shield: 0 left.");
    assert_false(seek_body(trial->match, broken->target)->present);
    assert_contains(trial_screen(trial, 80, 22, NULL, NULL), "shields  0");
    trial_until_event(trial, "destroyed", "target", 3600);
    trial_close(trial);
}

TEST(the_forager_gathers_and_leaves_and_waits_for_its_turns)
{
    struct trial *trial = trial_open(&seek_game, "survival", "gem_goal=2 vehicle_speed=0");
    trial_until_event(trial, "opened", NULL, 1200);
    assert_contains(trial_until_chart(trial, "target", "forage", 3), "open=yes leave");
    trial_until_event(trial, "escaped", "target", 600);
    trial_close(trial);

    /* A turn that seems not to have happened yet is waited for. */
    trial = trial_open(&seek_game, "survival", "");
    trial_force(trial, "target", "turning", "yes");
    trial_run(trial, 3);
    trial_force(trial, "target", "late", "yes");
    trial_run(trial, 1);
    assert_string_equal(trial_way(trial, "target", "forage"), "asked=yes late=yes patient=yes");
    trial_run(trial, 3);
    assert_contains(trial_way(trial, "target", "forage"), "late=no timed turned");
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gems_lie_in_corners_at_gates_and_against_rocks_and_far_from_the_target),
        cmocka_unit_test(a_yard_with_no_room_for_gems_has_none),
        cmocka_unit_test(enough_gems_open_the_exit_and_reaching_it_wins),
        cmocka_unit_test(a_gem_restores_the_dash),
        cmocka_unit_test(a_wreck_leaves_a_gem_that_is_not_laid_again),
        cmocka_unit_test(a_ram_wrecks_a_hunter_only_during_a_dash),
        cmocka_unit_test(a_tunnelling_dash_comes_out_beyond_the_rock),
        cmocka_unit_test(hunters_go_for_a_decoy_until_it_fades),
        cmocka_unit_test(a_gems_blast_wrecks_only_the_hunters_within_it),
        cmocka_unit_test(every_generated_arena_has_lanes_between_its_rocks),
        cmocka_unit_test(harder_presets_and_deeper_arenas_bring_more_and_faster_hunters),
        cmocka_unit_test(programs_are_told_of_gems_warnings_and_the_open_exit),
        cmocka_unit_test(a_shield_takes_one_touch),
        cmocka_unit_test(the_forager_gathers_and_leaves_and_waits_for_its_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
