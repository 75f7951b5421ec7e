#include "court/scenes.h"
#include "games/court/draw/draw.h"

static const char *play_screen(struct trial *trial)
{
    return trial_screen(trial, 80, 22, NULL, NULL);
}

static void press(struct trial *trial, int32_t key, int32_t ticks)
{
    trial_key(trial, key);
    trial_run(trial, ticks);
}

static void assert_heading(const struct trial *trial, int32_t dx, int32_t dy)
{
    const struct order *order = match_held(trial->match, BLUE, HOLD_MOTION);
    require(order);
    assert_int_equal(order->args[0], dx);
    assert_int_equal(order->args[1], dy);
}

TEST(the_whole_court_fits_80_by_24)
{
    struct trial *trial = trial_open(&court_game, "duel", "person");
    const char *screen = play_screen(trial);
    assert_contains(screen, "Blue  0   2:00   Red  0   shot clock 12");
    assert_contains(screen, "| #(_)      |       |     /@>     |    o    |     <R\\     |       |"
                            "      (_)# |\n");
    assert_contains(screen, "You are @");
    trial_close(trial);
}

TEST(a_high_ball_has_a_shadow_and_a_place_to_land)
{
    struct trial *trial = face_off("ally_aim=0", NOBODY, -200);
    hand_ball(trial, BLUE);
    press(trial, ' ', 40);
    const char *screen = play_screen(trial), *middle = strstr(screen, "(_)");
    const char *ball = strchr(strchr(screen, '\n'), 'o'), *shadow = strchr(middle, '.');
    assert_true(ball < middle && shadow < strchr(middle, '\n'));
    assert_int_equal((shadow - ball) % 80, 0);
    trial_until_event(trial, "missed", NULL, 100);
    trial_run(trial, 20);
    screen = play_screen(trial);
    assert_true(strchr(screen, 'x') < strstr(screen, "Get to the ball"));
    trial_close(trial);
}

TEST(running_goes_on_through_a_shot_until_the_stop_key)
{
    struct trial *trial = face_off("", NOBODY, -200);
    hand_ball(trial, BLUE);
    assert_contains(play_screen(trial), "/@o");
    assert_contains(play_screen(trial), "attack right >>   Space shoots for 3: 20%");
    press(trial, PRESS_RIGHT, 10);
    press(trial, ' ', 10);
    assert_int_equal(world_of(trial)->ball.state, BALL_SHOT);
    assert_heading(trial, 1, 0);
    press(trial, '.', 1);
    assert_heading(trial, 0, 0);
    trial_close(trial);
}

TEST(two_arrows_together_make_a_diagonal)
{
    struct trial *trial = face_off("", NOBODY, 200);
    press(trial, PRESS_RIGHT, 2);
    press(trial, PRESS_UP, 10);
    assert_heading(trial, 1, -1);
    press(trial, PRESS_LEFT, 1);
    assert_heading(trial, -1, 0);
    trial_close(trial);
}

TEST(chase_fetches_the_ball_and_carries_it_to_the_hoop)
{
    struct trial *trial = face_off("", NOBODY, -290);
    lay_ball(trial, 400, 40);
    press(trial, 'c', 300);
    assert_int_equal(world_of(trial)->ball.owner, BLUE);
    assert_true(vec2_within(place_of(trial, BLUE), point(735, 170), FIX(4)));
    trial_close(trial);
}

TEST(hammering_space_steals_the_ball_and_keeps_it)
{
    struct trial *trial = face_off("ally_punch=1 ally_reach=60 knock_back=0", NOBODY, 20);
    hand_ball(trial, RED);
    press(trial, ' ', 1);
    assert_true(court_is_down(trial->match, RED));
    trial_until_event(trial, "took", "blue1", 30);
    press(trial, ' ', 45);
    assert_int_equal(world_of(trial)->ball.owner, BLUE);
    press(trial, ' ', 1);
    assert_non_null(trial_event(trial, "shot", "blue1"));
    trial_close(trial);
}

TEST(one_key_passes_and_calls)
{
    struct trial *trial = scene("pairs", "ally=pro", BLUE2);
    put(trial, BLUE2, 100, 300);
    hand_ball(trial, BLUE1);
    trial_key(trial, 'e');
    trial_until_event(trial, "took", "blue2", 60);
    trial_key(trial, 'e');
    trial_until_event(trial, "took", "blue1", 60);
    trial_close(trial);
}

TEST(overlays_show_distances_odds_and_belief_beside_truth)
{
    struct trial *trial = face_off("ally_reaction=500", NOBODY, 70);
    assert_contains(trial_screen(trial, 80, 22, "blue1", "distances"), "70");
    assert_contains(trial_screen(trial, 80, 22, "blue1", "odds"), "92");
    assert_contains(trial_screen(trial, 80, 22, "blue1", "range"), ":");
    trial_order(trial, "red1", "move nobody 1 0");
    trial_run(trial, 30);
    trial->match->person[BLUE] = false;
    assert_contains(trial_screen(trial, 80, 22, "blue1", "belief"), "(r).../@>");
    trial_close(trial);
}

TEST(what_is_out_of_view_is_shown_at_the_edge)
{
    struct trial *trial = face_off("", RED, 450);
    assert_contains(trial_screen(trial, 40, 20, "blue1", NULL), "R>");
    assert_contains(buffer_text(&trial->text), "<o");
    assert_contains(buffer_text(&trial->text), "\n.oU============@======...............UR.\n");
    trial_close(trial);
}

TEST(the_jump_ball_is_slow_until_a_person_moves_and_not_for_long)
{
    struct trial *trial = trial_open(&court_game, "duel", "person");
    assert_int_equal(court_game.drawing.pace(trial->match), PACE_SLOW);
    trial_run(trial, 36);
    assert_int_equal(court_game.drawing.pace(trial->match), PACE_REAL);
    trial_close(trial);
    trial = trial_open(&court_game, "duel", "person");
    assert_contains(play_screen(trial), "Jump ball! You are @.");
    press(trial, PRESS_RIGHT, 1);
    assert_int_equal(court_game.drawing.pace(trial->match), PACE_REAL);
    trial_close(trial);
    trial = trial_open(&court_game, "duel", "");
    assert_int_equal(court_game.drawing.pace(trial->match), PACE_REAL);
    trial_close(trial);
}

TEST(a_punch_is_shown_with_its_answer_before_it_lands)
{
    struct trial *trial = face_off(STREET_RULES, RED, 24);
    hand_ball(trial, BLUE);
    trial_run(trial, 1);
    assert_contains(play_screen(trial), "red1 is winding up: v sidesteps!");
    assert_contains(play_screen(trial), " ! v");
    press(trial, 'v', 1);
    assert_lacks(play_screen(trial), "winding up");
    trial_close(trial);
}

TEST(a_player_who_is_safe_is_not_told_to_sidestep)
{
    for (int32_t safe = 41; safe <= 42; safe++) {
        struct trial *trial = face_off(STREET_RULES, NOBODY, 24);
        world_of(trial)->players[BLUE].safe_until = safe;
        trial_order(trial, "red1", "punch blue1");
        trial_run(trial, 1);
        assert_int_equal(strstr(play_screen(trial), "v sidesteps") != NULL, safe == 41);
        assert_int_equal(strstr(play_screen(trial), " ! v ") != NULL, safe == 41);
        assert_contains(play_screen(trial), " ! ");
        trial_close(trial);
    }
}

TEST(a_shooter_is_warned_of_a_punch_and_the_sign_leaves_his_verdict_whole)
{
    struct trial *trial = face_off(STREET_RULES, NOBODY, 24);
    hand_ball(trial, BLUE);
    press(trial, ' ', 1);
    trial_order(trial, "red1", "punch blue1");
    trial_run(trial, 10);
    assert_contains(play_screen(trial), " ! ");
    assert_lacks(play_screen(trial), " ! v ");
    press(trial, ' ', 1);
    assert_contains(play_screen(trial), " ! v ");
    assert_contains(play_screen(trial), "early");
    press(trial, 'v', 1);
    assert_contains(play_screen(trial), "The shot is up");
    trial_close(trial);
}

TEST(the_meter_shows_the_peak_ahead_and_a_turn_stops_on_it)
{
    struct trial *trial = face_off(STREET_RULES, NOBODY, -200);
    put(trial, BLUE, 600, 170);
    hand_ball(trial, BLUE);
    assert_contains(play_screen(trial), "Space goes up for 2: best 80%");
    press(trial, ' ', 1);
    assert_contains(play_screen(trial), ">.....");
    assert_contains(play_screen(trial), ".###");
    press(trial, ' ', 1); /* a slip of the finger */
    while (match_tick(trial->match) < world_of(trial)->players[BLUE].peak_at)
        trial_run(trial, court_game.drawing.turn_ticks(trial->match, BLUE));
    assert_contains(play_screen(trial), "NOW");
    press(trial, ' ', 1);
    assert_int_equal(trial_event(trial, "shot", "blue1")->args[1],
                     court_timed_odds(trial->match, court_shot_of(trial->match, BLUE), 0));
    trial_close(trial);
}

/* It does what the line under the court says, and finds its way by the picture. */
static int32_t key_for(const char *screen)
{
    const char *best = strstr(screen, "best ");
    if (strstr(screen, "v sidesteps"))
        return 'v';
    if (strstr(screen, "Space again"))
        return strstr(screen, "NOW") ? ' ' : 0;
    if (best && strtol(best + 5, NULL, 10) >= 65)
        return ' ';
    const char *court = strchr(screen, '+'), *you = strchr(court, '@');
    const char *goal = best ? strstr(court, "(_)#") : strpbrk(court, "xo");
    if (!you || !goal || goal > strrchr(screen, '+'))
        return 0;
    const int32_t from = (int32_t)(you - court), to = (int32_t)(goal - court);
    return "ykuh.lbjn"[3 * int_sign(to / 80 - from / 80) + int_sign((to % 80 - from % 80) / 2) + 4];
}

TEST(a_player_who_reads_only_the_screen_wins_by_keys)
{
    int32_t won = 0;
    for (int32_t seed = 1; seed <= 6; seed++) {
        struct trial *trial = trial_open(&court_game, "duel", line_of("person seed=%d", seed).text);
        while (!trial->match->head->over) {
            const int32_t key = key_for(play_screen(trial));
            if (key)
                trial_key(trial, key);
            trial_run(trial, 10);
        }
        won += match_outcome(trial->match).winner == 0;
        trial_close(trial);
    }
    assert_in_range(won, 4, 6);
}

/* Returns how many cells belong to blue1. */
static int32_t draw_painted(const struct trial *trial, int32_t width, int32_t height, bool unicode)
{
    struct canvas canvas = canvas_new(width, height, unicode);
    struct camera camera = {0};
    int32_t cells = 0;
    canvas.painted = true;
    court_draw(&(struct scene){.canvas = &canvas,
                               .camera = &camera,
                               .match = trial->match,
                               .viewer = match_viewer(trial->match, BLUE),
                               .selected = BLUE,
                               .overlay = -1,
                               .events = trial->match->events.items,
                               .event_count = trial->match->events.count});
    for (int32_t i = 0; i < width * height; i++)
        cells += canvas.tiles[i].agent == BLUE;
    canvas_free(&canvas);
    return cells;
}

TEST(figures_grow_with_the_screen_and_you_are_never_hidden)
{
    struct trial *trial = trial_open(&court_game, "threes", "enemy=pro game_time=30");
    assert_int_equal(draw_painted(trial, 80, 22, true), 6);
    assert_true(draw_painted(trial, 140, 53, true) >= 15);
    for (int32_t frame = 0; !trial->match->head->over; frame++) {
        trial_run(trial, 3);
        assert_true(draw_painted(trial, 80 + frame % 130, 22 + frame % 37, frame % 3) > 0);
        draw_painted(trial, 1 + frame % 50, 1 + frame % 23, frame % 2);
    }
    trial_close(trial);
}

TEST(in_a_scrum_the_inspected_player_has_room_for_his_brackets)
{
    struct trial *trial = scene("threes", "", NOBODY);
    for (int32_t i = 0; i < 6; i++)
        put(trial, i, 300, 170);
    struct canvas canvas = canvas_new(40, 20, true);
    struct camera camera = {0};
    canvas.painted = true;
    court_draw(&(struct scene){.canvas = &canvas,
                               .camera = &camera,
                               .match = trial->match,
                               .inspecting = true,
                               .viewer = match_viewer(trial->match, 0),
                               .selected = 0,
                               .overlay = -1});
    /* Only the letters of his neighbours, on his own row, may be in the way. */
    const struct cell at = camera_flat_cell(&camera, place_of(trial, 0));
    for (int32_t x = at.x - 4; x <= at.x + 4; x++)
        assert_true(canvas_at(&canvas, x, at.y - 1)->agent <= 0 &&
                    canvas_at(&canvas, x, at.y + 1)->agent <= 0);
    assert_int_equal(canvas_at(&canvas, at.x, at.y + 1)->agent, 0);
    canvas_free(&canvas);
    trial_close(trial);
}

TEST(in_a_scrum_the_bystanders_are_slim_and_stand_apart)
{
    struct trial *trial = scene("threes", "", NOBODY);
    for (int32_t i = 0; i < 6; i++)
        put(trial, i, 300, 170);
    hand_ball(trial, 4);
    struct canvas canvas = canvas_new(80, 22, false);
    struct camera camera = {0};
    struct buffer row = {0};
    canvas.painted = true;
    court_draw(&(struct scene){.canvas = &canvas,
                               .camera = &camera,
                               .match = trial->match,
                               .viewer = match_viewer(trial->match, 0),
                               .selected = 0,
                               .overlay = -1});
    const struct cell you = camera_flat_cell(&camera, place_of(trial, 0));
    for (int32_t x = you.x - 9; x <= you.x + 9; x++) {
        const int32_t agent = canvas_at(&canvas, x, you.y)->agent;
        buffer_char(&row, (char)(agent < 0 ? '.' : '0' + agent));
    }
    /* The ball counts as its owner's, and is on his side away from the viewer. */
    assert_string_equal(buffer_text(&row), "..1.3.5.00044442...");
    buffer_free(&row);
    canvas_free(&canvas);
    trial_close(trial);
}

TEST(events_are_told_from_the_persons_side)
{
    struct trial *trial = face_off("enemy_punch=1", RED, 20);
    hand_ball(trial, BLUE);
    const struct event *event = trial_until_event(trial, "punched", "red1", 1);
    assert_string_equal(
        court_game.drawing.tell(trial->match, event, match_viewer(trial->match, BLUE)).text,
        "red1 floors you: loose ball!");
    assert_string_equal(court_game.drawing.status(trial->match, BLUE).text, "knocked down");
    assert_contains(play_screen(trial), "You are down.");
    assert_int_equal(court_game.drawing.turn_ticks(trial->match, BLUE), 54);
    trial_close(trial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_court_fits_80_by_24),
        cmocka_unit_test(a_high_ball_has_a_shadow_and_a_place_to_land),
        cmocka_unit_test(running_goes_on_through_a_shot_until_the_stop_key),
        cmocka_unit_test(two_arrows_together_make_a_diagonal),
        cmocka_unit_test(chase_fetches_the_ball_and_carries_it_to_the_hoop),
        cmocka_unit_test(hammering_space_steals_the_ball_and_keeps_it),
        cmocka_unit_test(one_key_passes_and_calls),
        cmocka_unit_test(overlays_show_distances_odds_and_belief_beside_truth),
        cmocka_unit_test(what_is_out_of_view_is_shown_at_the_edge),
        cmocka_unit_test(the_jump_ball_is_slow_until_a_person_moves_and_not_for_long),
        cmocka_unit_test(a_punch_is_shown_with_its_answer_before_it_lands),
        cmocka_unit_test(a_player_who_is_safe_is_not_told_to_sidestep),
        cmocka_unit_test(a_shooter_is_warned_of_a_punch_and_the_sign_leaves_his_verdict_whole),
        cmocka_unit_test(the_meter_shows_the_peak_ahead_and_a_turn_stops_on_it),
        cmocka_unit_test(a_player_who_reads_only_the_screen_wins_by_keys),
        cmocka_unit_test(figures_grow_with_the_screen_and_you_are_never_hidden),
        cmocka_unit_test(in_a_scrum_the_inspected_player_has_room_for_his_brackets),
        cmocka_unit_test(in_a_scrum_the_bystanders_are_slim_and_stand_apart),
        cmocka_unit_test(events_are_told_from_the_persons_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
