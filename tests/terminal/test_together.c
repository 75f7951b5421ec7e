/* Shared matches, through a lobby folder of the test's own. */
#include <signal.h>

#include "core/clock.h"
#include "share/lobby.h"
#include "support/authority.h"
#include "support/pty.h"

/* Sends a signal to the authority of every match in this test's lobby. */
static void signal_authorities(int signal)
{
    struct live_list list = lobby_list();
    for (int32_t i = 0; i < list.all.count; i++)
        kill(authority_process(list.all.items[i].id.text), signal);
    lobby_list_free(&list);
}

static int end_authorities(void **state)
{
    (void)state;
    signal_authorities(SIGKILL);
    test_shell("rm -rf lobby ann");
    return 0;
}

static struct pty *host(const char *match)
{
    struct pty *pty = pty_start(80, 24, "exec ponder host %s --name ann --record ann", match);
    pty_wait(pty, "LIVE");
    return pty;
}

/* What the authority answers, up to its refusal. */
static void assert_refuses(const char *said, const char *why)
{
    struct wire wire = {0};
    struct error error;
    require(lobby_connect("court1", &wire, &error));
    buffer_put(&wire.out, said);
    wire_send(&wire);
    while (wire_wait(&wire, clock_now() + 30 * SECOND) && wire_receive(&wire))
        continue;
    assert_contains(buffer_text(&wire.in), why);
    wire_close(&wire);
}

TEST(the_authority_refuses_other_versions_floods_and_orders_for_other_seats)
{
    struct pty *ann = host("court --set game_time=600");
    struct buffer flood = {0};
    assert_refuses("hello 0.9 0 any bob\n", "both need the same");
    buffer_put(&flood, "hello " WIRE_VERSION " 0 any bob\norder blue1 call\n");
    for (int32_t i = 0; i < 1000; i++)
        buffer_put(&flood, "here\n");
    assert_refuses(flood.data, "too much, too fast");
    buffer_free(&flood);
    pty_wait_screen(ann, "dropped out");
    pty_send(ann, "q");
    assert_int_equal(pty_wait_exit(ann), 0);
    pty_free(ann);
    assert_int_equal(test_shell("ponder check ann && ! grep 'blue1 call' ann"), 0);
}

TEST(a_stopped_watcher_holds_nobody_up_and_a_rematch_follows)
{
    struct pty *ann = host("tank --set time_limit=5"),
               *watcher = pty_start(80, 24, "exec ponder join tank1 --watch");
    pty_wait(watcher, "? help");
    kill(watcher->process, SIGSTOP);
    pty_wait_screen(ann, "Enter ");
    pty_send(ann, "\r");
    pty_wait_screen(ann, "LIVE");
    pty_free(watcher);
    pty_free(ann);
}

TEST(if_the_authority_is_killed_everyone_is_told_and_keeps_the_match)
{
    struct pty *ann = host("court");
    pty_wait_screen(ann, " 0:02 ");
    signal_authorities(SIGKILL);
    pty_wait_screen(ann, "The match so far is kept");
    pty_send(ann, "q");
    pty_wait_exit(ann);
    pty_free(ann);
    assert_int_equal(test_shell("ponder check ann && ponder list live; ! ls lobby | grep court"),
                     0);
}

TEST(a_stopped_authority_is_not_shown_as_live)
{
    struct pty *ann = host("court");
    const pid_t authority = authority_process("court1");
    kill(authority, SIGSTOP);
    pty_wait_screen(ann, "NO ANSWER");
    kill(authority, SIGCONT);
    pty_wait_screen(ann, "LIVE");
    pty_free(ann);
}

TEST(a_host_who_leaves_at_once_leaves_no_match_behind)
{
    struct pty *ann = host("court");
    pty_send(ann, "q");
    pty_wait(ann, "the match is closed");
    pty_free(ann);
    assert_int_equal(
        test_shell(
            "for i in $(seq 300); do ls lobby | grep -q court || exit 0; sleep 0.1; done; exit 1"),
        0);
}

TEST(a_player_who_quits_under_fog_has_no_recording_to_look_into)
{
    struct pty *ann = host("tactics"),
               *bob = pty_start(80, 24,
                                "XDG_STATE_HOME=$PWD/bob exec ponder join --kiosk --name 山田");
    pty_wait(ann, "山田");
    pty_wait(bob, "LIVE");
    pty_send(bob, "q");
    pty_wait_exit(bob);
    assert_int_not_equal(test_shell("ls bob/ponder/matches/*"), 0);
    pty_free(ann);
    pty_free(bob);
}

TEST(every_game_can_be_hosted_and_joined)
{
    static const char *const names[] = {"tank", "tactics", "space"};
    for (int32_t g = 0; g < COUNT(names); g++) {
        struct pty *ann = host(names[g]),
                   *bob = pty_start(120, 36, "exec ponder join %s1 --name bob", names[g]);
        pty_wait(bob, "LIVE");
        test_shell("ponder list live");
        assert_contains(test_output(), "ann, bob");
        pty_free(ann);
        pty_free(bob);
    }
}

TEST(a_player_reads_only_their_own_side_and_a_watcher_reads_all)
{
    struct pty *ann = host("court --set game_time=600"),
               *watcher = pty_start(80, 24, "exec ponder join court1 --watch");
    pty_wait(watcher, "? help");
    pty_wait_screen(ann, " 0:02 ");
    pty_send(ann, "p");
    pty_wait_screen(ann, "ann is reading");
    pty_send(ann, "\t");
    pty_wait_screen(ann, "(1 of 1)");
    pty_send(ann, "/agent=red1\r");
    pty_wait_screen(ann, "cannot query minds");
    assert_lacks(buffer_text(&ann->bytes), "chart brawler");
    pty_send(watcher, "p:goto 0\r/agent=red1\r");
    pty_wait_screen(watcher, "chart brawler");
    pty_free(ann);
    pty_free(watcher);
}

TEST(a_lobby_that_cannot_be_opened_is_not_taken_for_an_empty_one)
{
    assert_int_equal(test_shell("PONDER_LOBBY=absent ponder list live"), 0);
    assert_contains(test_output(), "No match is live");
    assert_int_not_equal(test_shell("touch plain; PONDER_LOBBY=plain ponder list live"), 0);
    assert_contains(test_output(), "plain: Not a directory");
}

TEST(a_kiosk_visitor_watches_from_the_menu_rewinds_and_returns_to_live)
{
    struct pty *ann = host("court --set game_time=600"),
               *visitor = pty_start(80, 24, "exec ponder --kiosk");
    pty_wait_screen(visitor, "Together");
    pty_send(visitor, "\033[F\033[A\r");
    pty_wait_screen(visitor, "Watch court1");
    pty_send(visitor, "\033[B\r");
    pty_wait_screen(visitor, "LIVE");
    pty_send(visitor, "p:goto 0\r");
    pty_wait_screen(visitor, "tick 0 ");
    pty_send(visitor, "L");
    pty_wait_screen(visitor, "LIVE");
    pty_free(visitor);
    pty_free(ann);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lobby_that_cannot_be_opened_is_not_taken_for_an_empty_one),
        cmocka_unit_test_teardown(a_player_reads_only_their_own_side_and_a_watcher_reads_all,
                                  end_authorities),
        cmocka_unit_test_teardown(
            the_authority_refuses_other_versions_floods_and_orders_for_other_seats,
            end_authorities),
        cmocka_unit_test_teardown(a_stopped_watcher_holds_nobody_up_and_a_rematch_follows,
                                  end_authorities),
        cmocka_unit_test_teardown(if_the_authority_is_killed_everyone_is_told_and_keeps_the_match,
                                  end_authorities),
        cmocka_unit_test_teardown(a_stopped_authority_is_not_shown_as_live, end_authorities),
        cmocka_unit_test_teardown(a_host_who_leaves_at_once_leaves_no_match_behind,
                                  end_authorities),
        cmocka_unit_test_teardown(a_player_who_quits_under_fog_has_no_recording_to_look_into,
                                  end_authorities),
        cmocka_unit_test_teardown(every_game_can_be_hosted_and_joined, end_authorities),
        cmocka_unit_test_teardown(a_kiosk_visitor_watches_from_the_menu_rewinds_and_returns_to_live,
                                  end_authorities),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
