/* Nothing that a person made is lost: notes, orders, matches to go on with, and a run's reward. */
#include <unistd.h>

#include "cli/games.h"
#include "core/file.h"
#include "replay/playback.h"
#include "run/rooms.h"
#include "run/run_file.h"
#include "store/store.h"
#include "support/desk.h"
#include "view/export.h"

static int clear_state(void **state)
{
    desk_close(state);
    return test_shell("rm -rf state m");
}

/* A recorded match in which nothing has happened yet. */
static void leave_recording(const char *options, enum purpose purpose)
{
    struct trial *trial = trial_open(games[1], NULL, options);
    struct session *session =
        session_new(timeline_new(trial->setup, NULL),
                    (struct session_options){.notes = {purpose, TICK_LIMIT, 0}});
    session_tick(session);
    session_rest(session);
    recorder_touch(session->timeline);
    session_free(session);
    trial_close(trial);
}

static void open_as_replay(const struct line *path)
{
    test_shell("ponder trace court --seed 1 --ticks 30 --record m >/dev/null");
    desk_open(games[1], NULL, "");
    desk.session->options.replay = true;
    buffer_put(&desk.session->saving.saved[ORIGINAL].path, path->text);
    desk.session->saving.saved[ORIGINAL].written = file_written(path->text);
}

TEST(a_note_on_a_replay_is_kept_and_save_updates_its_own_file)
{
    const struct line path = line_of("%s/m", test_folder());
    open_as_replay(&path);
    assert_contains(desk_type(":note look here\r"), "Noted, and kept in");
    assert_int_equal(
        test_shell("grep -l 'look here' state/ponder/saved/*-notes.ponder && ! grep 'look here' m"),
        0);
    assert_contains(desk_type(":save\r"), "Saved as");
    assert_int_equal(
        test_shell("grep 'look here' m && ponder check m && ! ls state/ponder/saved/*"), 0);
    test_shell("echo '# changed elsewhere' >>m; touch -t 200001010000 m");
    assert_contains(desk_type(":save\r"), "left as it is");
}

TEST(record_replaces_only_what_a_command_can_make_again)
{
    static const char *const again = "ponder trace court --seed 1 --ticks 30 --record m >/dev/null";
    assert_int_equal(test_shell("%s && %s", again, again), 0);
    assert_int_equal(test_shell("echo '30 :note 5 blue1 -1 - - mine' >>m; %s", again), 1);
    assert_contains(test_output(), "has notes");
    test_shell("rm m; %s; sed -i.old 's/^person no/person yes/; /^[0-9]* :end/d' m; echo '30 "
               "@blue1 shoot' >>m",
               again);
    assert_int_equal(test_shell("%s", again), 1);
    assert_contains(test_output(), "a person's orders");
}

TEST(a_branch_of_another_match_is_not_what_resume_opens)
{
    leave_recording("person seed=1", PURPOSE_MATCH);
    leave_recording("person seed=2", PURPOSE_BRANCH);
    struct stored_list list = store_list();
    assert_int_equal(store_unfinished(&list, NULL, false)->purpose, PURPOSE_MATCH);
    store_list_free(&list);
    leave_recording("person seed=1", PURPOSE_BRANCH);
    list = store_list();
    assert_int_equal(store_unfinished(&list, NULL, false)->purpose, PURPOSE_BRANCH);
    store_list_free(&list);
}

TEST(a_branch_is_kept_and_resumed_in_a_kiosk_and_from_a_watched_match)
{
    struct trial *trial = trial_open(games[1], NULL, "seed=1");
    struct session *session = session_new(
        timeline_new(trial->setup, NULL),
        (struct session_options){.notes = {PURPOSE_MATCH, TICK_LIMIT, 0}, .kiosk = true});
    session_tick(session);
    require(session_take_over(session, 0));
    session_tick(session);
    session_rest(session);
    session_free(session);
    trial_close(trial);
    struct stored_list list = store_list();
    assert_int_equal(store_unfinished(&list, NULL, true)->purpose, PURPOSE_BRANCH);
    store_list_free(&list);
}

TEST(branches_and_watched_matches_have_their_own_limits_and_notes_outlast_them)
{
    leave_recording("person", PURPOSE_MATCH);
    test_shell("cd state/ponder/matches; f=$(ls); echo '1 :end 0000000000000000' >>$f; touch -t "
               "200101010000 $f; for i in $(seq 55); do sed 's/^purpose .*/purpose branch/; $d' $f "
               ">b$i.ponder; sed 's/^person .*/person no/' $f >w$i.ponder; done; echo '1 :note 0 "
               "nobody -1 - - mine' >>b1.ponder; touch -t 200001010000 b1.ponder");
    store_prune();
    test_shell("cd state/ponder; for k in b w 2; do ls matches | grep -c ^$k; done; ls saved");
    assert_string_equal(test_output(), "50\n50\n1\nb1.ponder\n");
}

TEST(a_kiosk_whose_saved_folder_is_full_refuses_to_save_and_goes_on_recording)
{
    leave_recording("person", PURPOSE_MATCH);
    test_shell("mkdir state/ponder/saved; dd if=/dev/zero of=state/ponder/saved/big.ponder bs=1 "
               "count=1 seek=17000000");
    desk_open(games[1], NULL, "person");
    desk.session->options.kiosk = true;
    desk.session->options.unrecorded = false;
    session_record(desk.session, PURPOSE_MATCH);
    assert_contains(desk_type(":save more\r"), "no room");
    test_shell("ls state/ponder/matches | wc -l");
    assert_int_equal(strtol(test_output(), NULL, 10), 2);
}

TEST(a_recording_whose_brain_cannot_be_read_plays_from_its_orders)
{
    for (int32_t g = 0; games[g]; g++) {
        assert_int_equal(
            test_shell("ponder trace %s --seed 1 --ticks 100 --record m --when tick=0 >/dev/null; "
                       "sed -i.old 's/^|game %s$/&\\n|let lost = no_such_sense(me)/' m; ponder "
                       "check m && rm m",
                       games[g]->name, games[g]->name),
            0);
        assert_contains(test_output(), "100 ticks");
        assert_contains(test_output(), "without their reasons");
        assert_contains(test_output(), "unknown sense 'no_such_sense'");
    }
}

TEST(a_suspended_run_keeps_the_names_of_its_way)
{
    struct run run = {.games = games, .seed = 5};
    struct way_on rooms[ROOM_LIMIT], *way = rooms;
    struct error error;
    require(run_claim(&run, false, &error) == RUN_NONE);
    for (run_rooms(&run, rooms); !way->reward.relic;)
        way++;
    run.taken = *way;
    /* As if the tables had changed since: its number now stands for another room. */
    run.taken.room = way->room == 1 ? 2 : 1;
    require(run_save(&run, &error) == RUN_OK && run_load(&run, &error) == RUN_OK);
    require(run.taken.elite == way->elite && run.taken.reward.relic == way->reward.relic &&
            run.taken.points == way->points && run.taken.card == way->card);
    run_free(&run);
}

TEST(a_search_finds_the_future_of_a_match_that_waits_for_its_first_key)
{
    desk_open(games[0], NULL, "person");
    assert_contains(desk_type("/order=fire\r"), "Found");
    desk_open(games[2], NULL, "person");
    assert_contains(desk_type("/event=destroyed\r"), "the future is not searched");
}

TEST(wide_characters_take_two_columns_and_pasted_lines_stay_apart)
{
    struct canvas canvas = canvas_new(12, 2, true);
    struct buffer text = {0};
    assert_int_equal(canvas_text(&canvas, 0, 0, 0, "a日本語b"), 8);
    assert_int_equal(canvas_wrap(&canvas, (struct rect){0, 1, 5, 1}, 0, "日本語"), 2);
    canvas_text(&canvas, 4, 0, STYLE_UNDERLINE, "x");
    canvas_dump(&canvas, &text);
    assert_string_equal(text.data, "a日 x語b\n日本\n");
    export_svg(&text, &canvas, "");
    assert_contains(text.data, "text-decoration=\"underline\">x<");
    assert_string_equal(word_of("日本語日本語日本語日本語").text, "日本語日本語日本語日");
    buffer_free(&text);
    canvas_free(&canvas);
    desk_open(games[1], NULL, "");
    desk_type(":");
    for (const char *c = "note one\r\rtwo"; *c; c++)
        match_screen_key(desk.screen, (struct press){.key = *c, .pasted = true});
    assert_contains(desk_type(""), ":note one two");
}

TEST(the_terminals_cursor_follows_the_look_cursor_while_paused)
{
    desk_open(games[1], NULL, "");
    desk_type(">x");
    struct canvas canvas = canvas_new(SCREEN_WIDTH, SCREEN_HEIGHT, false);
    int32_t cursors = 0;
    match_screen_draw(desk.screen, &canvas);
    for (int32_t i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        if (canvas.tiles[i].style & STYLE_CURSOR) {
            assert_int_equal(i % SCREEN_WIDTH, desk.screen->picture.look.x);
            cursors++;
        }
    assert_int_equal(cursors, 1);
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_note_on_a_replay_is_kept_and_save_updates_its_own_file,
                                  clear_state),
        cmocka_unit_test_teardown(record_replaces_only_what_a_command_can_make_again, clear_state),
        cmocka_unit_test_teardown(a_branch_of_another_match_is_not_what_resume_opens, clear_state),
        cmocka_unit_test_teardown(
            branches_and_watched_matches_have_their_own_limits_and_notes_outlast_them, clear_state),
        cmocka_unit_test_teardown(
            a_kiosk_whose_saved_folder_is_full_refuses_to_save_and_goes_on_recording, clear_state),
        cmocka_unit_test_teardown(a_recording_whose_brain_cannot_be_read_plays_from_its_orders,
                                  clear_state),
        cmocka_unit_test_teardown(a_suspended_run_keeps_the_names_of_its_way, clear_state),
        cmocka_unit_test_teardown(a_search_finds_the_future_of_a_match_that_waits_for_its_first_key,
                                  clear_state),
        cmocka_unit_test_teardown(wide_characters_take_two_columns_and_pasted_lines_stay_apart,
                                  clear_state),
        cmocka_unit_test_teardown(the_terminals_cursor_follows_the_look_cursor_while_paused,
                                  clear_state),
        cmocka_unit_test_teardown(a_branch_is_kept_and_resumed_in_a_kiosk_and_from_a_watched_match,
                                  clear_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
