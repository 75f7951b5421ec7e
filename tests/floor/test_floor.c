/* The dungeon floor: its plans, travel, the keeper, what a visit carries, and its screen. */
#include <string.h>

#include "games/floor/draw/draw.h"
#include "games/floor/game.h"
#include "support/trial.h"

enum { LONG_ENOUGH = 2000 };

/* A ring of four rooms. */
static const char ring[] = "game = floor\n"
                           "room1 = \"c|court: the Rainmakers|win a card|lose 2 hearts\"\n"
                           "room2 = \"$|a shop\"\n"
                           "room3 = \"B|the boss\"\n"
                           "hand = \"Blind 2|Turncoat 1\"\n"
                           "###################\n"
                           "#.....#######.....#\n"
                           "#..0..+:::::+..1..#\n"
                           "#.....#######.....#\n"
                           "#+###############+#\n"
                           "#:###############:#\n"
                           "#+###############+#\n"
                           "#.....#######.....#\n"
                           "#..2..+:::::+..3..#\n"
                           "#.....#######.....#\n"
                           "###################\n";

static struct trial *open_ring(const char *settings)
{
    return trial_open(&floor_game, ring, line_of("person %s", settings).text);
}

static const struct visit *travel(struct trial *trial, int32_t room)
{
    trial_order(trial, "you", line_of("travel %d", room).text);
    trial_run(trial, LONG_ENOUGH);
    assert_true(trial->match->head->over);
    assert_int_equal(match_outcome(trial->match).winner,
                     visit_of(trial->match)->caught ? KEEPER : YOU);
    return visit_of(trial->match);
}

/* A generated floor with something in every room. */
static void write_floor(uint32_t seed, int32_t rooms, struct buffer *text)
{
    const fix knobs[KNOB_COUNT] = {[K_ROOMS] = fix_of(rooms), [K_LEVEL] = FIX_ONE};
    buffer_clear(text);
    floor_generate(seed, knobs, text);
    for (int32_t room = 1; room < rooms; room++)
        buffer_printf(text, "room%d = \"c|a match\"\n", room);
}

static void every_floor_can_be_finished(void **state)
{
    (void)state;
    struct buffer text = {0};
    for (uint32_t seed = 1; seed <= 10000; seed++) {
        const int32_t rooms = 8 + (int32_t)(seed % 3);
        write_floor(seed, rooms, &text);
        struct trial *trial = trial_open(&floor_game, buffer_text(&text), "");
        const struct plan *plan = plan_of(trial->match);
        assert_int_equal(plan->room_count, rooms);
        for (int32_t room = 1; room < rooms; room++) {
            const struct route *route = floor_wary_route(trial->match, plan->rooms[room].middle);
            assert_true(route->length >= (room == rooms - 1 ? 35 : 1));
            for (int32_t i = 0; i < route->length - 1; i++) {
                assert_int_equal(sign_at(plan, route->steps[i]), NO_ROOM);
                assert_false(cell_equal(route->steps[i], plan->starts[KEEPER]));
            }
        }
        trial_close(trial);
    }
    buffer_free(&text);
}

static void travel_enters_its_room_and_no_other(void **state)
{
    (void)state;
    struct trial *trial = open_ring("");
    assert_false(is_on_offer(trial->match, 3));
    assert_int_equal(travel(trial, 3)->entering, 3);
    assert_contains(floor_carry(trial->match).text, "entered=3");
    trial_close(trial);
}

static void travel_goes_round_the_keeper(void **state)
{
    (void)state;
    struct trial *trial = open_ring("keeper_x=9 keeper_y=2");
    const struct visit *visit = travel(trial, 1);
    assert_true(visit->entered);
    assert_int_equal(visit->seen_rooms, 15);
    trial_close(trial);
}

static void keys_offer_only_known_rooms_and_explore_finds_the_rest(void **state)
{
    (void)state;
    struct trial *trial = open_ring("");
    trial_key(trial, '>');
    trial_run(trial, 100);
    assert_int_equal(floor_game.drawing.pace(trial->match), PACE_PERSON);
    assert_true(cell_equal(visit_of(trial->match)->at[YOU], (struct cell){3, 2}));
    for (int32_t i = 0; i < 4; i++) {
        trial_key(trial, 'e');
        trial_run(trial, 100);
    }
    trial_key(trial, '>');
    assert_int_equal(trial_until_event(trial, "entered", "you", LONG_ENOUGH)->args[0], 3);
    trial_close(trial);
}

static void a_carried_line_resumes_where_it_was(void **state)
{
    (void)state;
    struct trial *first = open_ring("strides=3");
    const struct visit *before = travel(first, 2);
    struct trial *second =
        open_ring(line_of("%s cleared=4 more_strides=5", floor_carry(first->match).text).text);
    const struct visit *after = visit_of(second->match);
    assert_memory_equal(before->at, after->at, sizeof after->at);
    assert_int_equal(after->strides, 5);
    assert_int_equal(after->known_rooms, before->known_rooms);
    assert_int_equal(after->seen_ways, before->seen_ways);
    assert_int_equal(after->sightings[plan_index((struct cell){5, 1})], REMEMBERED);
    assert_false(is_on_offer(second->match, 2));
    trial_close(first);
    trial_close(second);
}

static void the_keeper_takes_a_stride_for_each_turn_of_yours(void **state)
{
    (void)state;
    struct trial *trial = open_ring("keeper_x=12 keeper_y=2 strides=2");
    for (int32_t turn = 1; turn <= 3; turn++) {
        trial_key(trial, '.');
        trial_run(trial, 10);
        assert_int_equal(visit_of(trial->match)->at[KEEPER].x, 12 - int_min(turn, 2));
    }
    trial_close(trial);
}

static void the_keeper_spends_what_is_left_and_then_goes_far_away(void **state)
{
    (void)state;
    struct trial *trial = open_ring("you_x=2 you_y=8 strides=40");
    assert_true(travel(trial, 2)->caught);
    assert_contains(floor_carry(trial->match).text, "keeper_y=2 strides=0");
    assert_contains(floor_carry(trial->match).text, "entered=-1");
    trial_close(trial);
}

static void the_keeper_cuts_you_off_at_a_door(void **state)
{
    (void)state;
    struct trial *trial = open_ring("you_x=1 you_y=1 keeper_x=17 keeper_y=4 strides=30");
    bool barred = false;
    trial_order(trial, "you", "travel 1");
    for (int32_t tick = 0; tick < 12; tick++) {
        trial_run(trial, 1);
        barred |= strstr(trial_way(trial, "keeper", "main"), "bar_door") != NULL;
    }
    assert_true(barred);
    trial_close(trial);
}

static void a_blind_keeper_wastes_its_strides(void **state)
{
    (void)state;
    struct trial *trial = open_ring("strides=40");
    const struct cell start = visit_of(trial->match)->at[KEEPER];
    match_pin(trial->match, (struct force){.agent = KEEPER,
                                           .node = word_of("@blind"),
                                           .ticks = PIN_PHASE,
                                           .bend = BEND_BLIND});
    const struct visit *visit = travel(trial, 2);
    assert_true(visit->entered);
    assert_true(cell_equal(visit->at[KEEPER], start));
    assert_int_equal(visit->strides, 0);
    trial_close(trial);
}

/* The rooms that the starter brain clears before it is caught, with 16 strides for each. */
static int32_t rooms_before_catch(const char *map, int32_t rooms, const char *caution)
{
    struct line settings = {""};
    uint32_t cleared = 1U << (rooms - 1);
    for (int32_t count = 0; count < rooms - 2; count++) {
        struct trial *trial = trial_open(
            &floor_game, map,
            line_of("%s cleared=%u caution=%s", settings.text, (unsigned)cleared, caution).text);
        trial_run(trial, LONG_ENOUGH);
        const struct visit visit = *visit_of(trial->match);
        settings = line_of("%s more_strides=16", floor_carry(trial->match).text);
        trial_close(trial);
        if (visit.caught)
            return count;
        assert_true(visit.entered);
        cleared |= 1U << visit.entering;
    }
    return rooms - 2;
}

static void the_heedless_get_four_or_five_rooms_and_the_careful_more(void **state)
{
    (void)state;
    struct buffer text = {0};
    int32_t heedless = 0, careful = 0;
    for (uint32_t seed = 1; seed <= 100; seed++) {
        write_floor(seed, 9, &text);
        heedless += rooms_before_catch(buffer_text(&text), 9, "0");
        careful += rooms_before_catch(buffer_text(&text), 9, "0.5");
    }
    assert_in_range(heedless, 350, 550);
    assert_true(careful > heedless + 20);
    buffer_free(&text);
}

static void the_screen_is_complete_in_ascii(void **state)
{
    (void)state;
    struct trial *trial = open_ring("");
    const char *screen = trial_screen(trial, 80, 22, NULL, NULL);
    assert_contains(screen, "#..@..+.....+..c1");
    assert_contains(screen, "lose 2 hearts");
    assert_contains(screen, "2 $ a shop");
    assert_contains(screen, "two rooms away");
    assert_contains(screen, "beyond the");
    assert_contains(screen, "Blind 2  Turncoat 1");
    assert_null(strstr(screen, "the boss"));
    for (int32_t size = 0; size < 60; size += 3)
        trial_screen(trial, 3 * size + 1, size + 1, size % 2 ? "keeper" : NULL, NULL);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_floor_can_be_finished),
        cmocka_unit_test(travel_enters_its_room_and_no_other),
        cmocka_unit_test(travel_goes_round_the_keeper),
        cmocka_unit_test(keys_offer_only_known_rooms_and_explore_finds_the_rest),
        cmocka_unit_test(a_carried_line_resumes_where_it_was),
        cmocka_unit_test(the_keeper_takes_a_stride_for_each_turn_of_yours),
        cmocka_unit_test(the_keeper_spends_what_is_left_and_then_goes_far_away),
        cmocka_unit_test(the_keeper_cuts_you_off_at_a_door),
        cmocka_unit_test(a_blind_keeper_wastes_its_strides),
        cmocka_unit_test(the_heedless_get_four_or_five_rooms_and_the_careful_more),
        cmocka_unit_test(the_screen_is_complete_in_ascii),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
