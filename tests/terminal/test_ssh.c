/* A real OpenSSH server and client on a loopback port, set up as ponder-hosting(7) says. */
#include <arpa/inet.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/grid.h"
#include "support/pty.h"
#include "support/tmux.h"

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    require(bind(probe, (struct sockaddr *)&address, size) == 0);
    require(getsockname(probe, (struct sockaddr *)&address, &size) == 0);
    close(probe);
    return ntohs(address.sin_port);
}

/* sshd gives each pty to the group tty, if there is one. An ordinary user cannot do that where
 * /dev/pts is mounted without it, as in many containers, so this server is told of no such group.
 */
static const char *environment(void)
{
    if (getuid() == 0 || test_shell("pkg-config --exists nss_wrapper") != 0)
        return "";
    require(test_shell("getent passwd $(id -u) >passwd && echo \"own:x:$(id -g):\" >group") == 0);
    return "LD_PRELOAD=$(pkg-config --libs nss_wrapper | xargs) "
           "NSS_WRAPPER_PASSWD=$PWD/passwd NSS_WRAPPER_GROUP=$PWD/group";
}

static void start_server(int port, const char *command)
{
    const char *folder = test_folder();
    test_need("sshd");
    /* Without PAM, sshd turns away an account whose password is locked, as root's often is. */
    const bool locked = test_shell("grep -q \"^$(id -un):!\" /etc/shadow") == 0;
    struct buffer config = {0};
    buffer_printf(
        &config,
        "ListenAddress 127.0.0.1:%d\nHostKey %s/host\nPidFile %s/sshd.pid\n"
        "AuthorizedKeysFile %s/client.pub\nStrictModes no\nUsePAM %s\n"
        "PasswordAuthentication no\nKbdInteractiveAuthentication no\n"
        "DisableForwarding yes\nX11Forwarding no\nAllowAgentForwarding no\nPermitUserRC no\n"
        "ForceCommand cd %s; PONDER_LOBBY=%s/lobby XDG_STATE_HOME=$PWD/state exec ./ponder %s\n",
        port, folder, folder, folder, locked ? "yes" : "no", folder, folder, command);
    test_file("sshd_config", config.data);
    buffer_free(&config);
    /* As root, sshd needs the empty folder that its service would have made. */
    if (test_shell("rm -f host client sshd.pid; ssh-keygen -q -t ed25519 -N '' -f host && "
                   "ssh-keygen -q -t ed25519 -N '' -f "
                   "client &&\n"
                   "echo \"[127.0.0.1]:%d $(cat host.pub)\" >known_hosts &&\n"
                   "{ [ $(id -u) != 0 ] || mkdir -p /run/sshd; } &&\n"
                   "%s $(PATH=$PATH:/usr/sbin:/sbin; command -v sshd) -f sshd_config -E "
                   "\"$PWD/sshd.log\" &&\n"
                   "for try in $(seq 600); do [ -s sshd.pid ] && exit; sleep 0.1; done; cat "
                   "sshd.log; exit 1",
                   port, environment()) != 0)
        test_fail("sshd did not start: %s", test_output());
}

static int stop_server(void **state)
{
    test_shell("[ ! -f sshd.pid ] || kill $(cat sshd.pid)");
    return tmux_stop(state);
}

static void connect_to(int port)
{
    tmux_start(
        80, 24,
        "sh -c 'echo $$ >ssh.pid; exec ssh -tt -F /dev/null -p %d -i client -o BatchMode=yes "
        "-o IdentitiesOnly=yes -o IdentityAgent=none -o UserKnownHostsFile=known_hosts 127.0.0.1'",
        port);
}

TEST(a_match_survives_the_death_of_its_client)
{
    const int port = free_port();
    start_server(port, "--kiosk");
    connect_to(port);
    tmux_wait("> New run");
    tmux_keys("Down Enter");
    tmux_wait("> stage1");
    tmux_keys("Enter Up Space");
    tmux_wait("? help");
    tmux_wait("Lives");
    tmux_keys("p");
    const int32_t tick = tmux_tick() + 61;
    tmux_keys("> . , . V");
    tmux_wait(line_of("tick %d ", tick).text);
    struct buffer before = {0};
    buffer_put(&before, tmux_wait("its fields"));

    assert_int_equal(test_shell("kill -KILL $(cat ssh.pid)"), 0);
    tmux_wait("137");
    connect_to(port);
    tmux_wait("> Resume");
    tmux_keys("Enter");
    tmux_wait("Resumed");
    /* The same seed and the same tick. */
    assert_memory_equal(tmux_screen(), before.data, strcspn(before.data, "\n"));
    assert_int_equal(tmux_tick(), tick);
    buffer_free(&before);
    tmux_keys("q q");
    tmux_wait("exit 0");
    assert_int_equal(
        test_shell(
            "ponder check state/ponder/matches/* && grep -h '@player fire' state/ponder/matches/*"),
        0);
}

static struct pty *visit(int port, struct cell size, const char *arguments)
{
    struct pty *pty = pty_start(size.x, size.y,
                                "exec ssh -tt -F /dev/null -p %d -i client -o BatchMode=yes "
                                "-o IdentitiesOnly=yes -o IdentityAgent=none -o "
                                "UserKnownHostsFile=known_hosts 127.0.0.1 '%s'",
                                port, arguments);
    pty->mute = true; /* only one terminal is played at a time, so none may be waited for */
    pty_wait(pty, "? help");
    return pty;
}

TEST(two_players_and_a_watcher_end_on_one_hash_though_one_drops_and_comes_back)
{
    const int port = free_port();
    start_server(port, "$SSH_ORIGINAL_COMMAND");
    struct pty *ann =
        visit(port, (struct cell){80, 24}, "host court --set game_time=15 --name ann --record ann");
    struct pty *bob = visit(port, (struct cell){120, 36}, "join court1 --name bob");
    pty_send(ann, "d ");
    pty_send(bob, "a ");
    pty_wait_screen(ann, "bob");
    pty_free(bob);
    pty_wait_screen(ann, "(away)");
    bob = visit(port, (struct cell){100, 30}, "join court1 --name bob --record bob");
    pty_send(bob, "w");
    struct pty *people[] = {
        ann, bob, visit(port, (struct cell){160, 48}, "join court1 --watch --record eve")};
    for (int32_t i = 0; i < COUNT(people); i++) {
        pty_wait_screen(people[i], "! why");
        pty_send(people[i], "q");
        assert_int_equal(pty_wait_exit(people[i]), 0);
        pty_free(people[i]);
    }
    assert_int_equal(test_shell("ponder check ann bob eve && grep -q '@red1 move' eve && for who "
                                "in ann bob eve; do grep :end $who; done | uniq -c | grep '^ *3 '"),
                     0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_match_survives_the_death_of_its_client, stop_server),
        cmocka_unit_test_teardown(
            two_players_and_a_watcher_end_on_one_hash_though_one_drops_and_comes_back, stop_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
