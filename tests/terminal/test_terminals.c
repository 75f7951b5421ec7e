/* Terminals, keyboards and links that differ from the author's. */
#include "support/pty.h"
#include "support/tmux.h"

#define STILL "ponder watch tank --seed 7 --preset classic --paused"

/* A capture with each cell's colours beside it. A blank has only its background: its ink cannot be
 * seen, and depends on whether curses wrote or erased it. Release with free(). */
static char *as_seen(const char *capture)
{
    struct buffer seen = {0};
    struct line ink = {"39"}, paper = {"49"}, style = {""};
    for (const char *at = capture; *at; at++) {
        if (*at == '\033') {
            const struct line code = line_of("%.*s", (int)strcspn(at + 2, "m"), at + 2);
            const long kind = strtol(code.text, NULL, 10) / 10;
            if (*code.text == '0')
                ink = line_of("39"), paper = line_of("49"), style = line_of("%s", code.text + 1);
            else if (kind == 3 || kind == 9)
                ink = code;
            else if (kind == 4 || kind == 10)
                paper = code;
            else
                style = line_of("%s;%s", style.text, code.text);
            at += 2 + strlen(code.text);
        } else if (*at == ' ' && !strchr(style.text, '7')) {
            buffer_printf(&seen, "<%s> ", paper.text);
        } else if (*at != '\n' && (*at & 0xc0) != 0x80) {
            buffer_printf(&seen, "<%s/%s%s>%c", paper.text, ink.text, style.text, *at);
        } else {
            buffer_char(&seen, *at);
        }
    }
    return seen.data;
}

/* The screen at a telling moment, with its colours if `escapes` is "-e". Release with free(). */
static char *picture(const char *setting, const char *flags, const char *escapes)
{
    tmux_start(80, 24, "env %s " STILL " %s", setting, flags);
    tmux_wait("PAUSED");
    tmux_type(":goto 400");
    tmux_wait("tick 400 ");
    tmux_keys(".");
    tmux_wait("tick 401 ");
    tmux_wait("p play");
    tmux_command("capture-pane -p %s", escapes);
    return *escapes ? as_seen(test_output()) : strdup(test_output());
}

static void assert_same_picture(const char *flags, const char *escapes, const char *const *settings)
{
    char *first = picture(settings[0], flags, escapes);
    assert_contains(first, *escapes ? "<48;5;" : "401");
    for (int32_t i = 1; settings[i]; i++) {
        char *other = picture(settings[i], flags, escapes);
        assert_string_equal(other, first);
        free(other);
    }
    free(first);
}

TEST(the_text_is_the_same_under_every_term_and_in_the_c_locale)
{
    assert_same_picture(
        "--ascii --plain", "",
        (const char *[]){"TERM=xterm-256color", "TERM=tmux-256color", "TERM=screen", "TERM=linux",
                         "TERM=xterm-direct", "LC_ALL=C TERM=xterm-256color",
                         "LC_ALL=C TERM=tmux-256color", "LC_ALL=C TERM=screen",
                         "LC_ALL=C TERM=linux", "LC_ALL=C TERM=xterm-direct", NULL});
}

TEST(foot_and_vte_get_the_colours_of_xterm)
{
    /* An unknown name would be drawn as an xterm, and prove nothing. */
    assert_int_equal(test_shell("infocmp foot && infocmp vte-256color"), 0);
    assert_same_picture(
        "", "-e", (const char *[]){"TERM=xterm-256color", "TERM=foot", "TERM=vte-256color", NULL});
}

static struct pty *start(const char *setting, const char *flags)
{
    struct pty *pty = pty_start(80, 24, "%s exec " STILL " %s", setting, flags);
    pty_wait(pty, "p play");
    return pty;
}

TEST(direct_colour_gets_whole_colours_and_not_the_numbers_of_a_palette)
{
    struct pty *pty = start("TERM=xterm-direct", "");
    pty_wait_screen(pty, "p play");
    assert_contains(pty->bytes.data, "8:2::");
    assert_lacks(pty->bytes.data, "8:2::0:0:23");
    pty_free(pty);
}

TEST(the_linux_console_gets_no_quadrants_or_braille)
{
    static const char *const names[] = {"tank", "court", "tactics", "space", "seek"};
    for (int32_t g = 0; g < COUNT(names); g++) {
        struct pty *pty =
            pty_start(80, 24, "TERM=linux exec ponder watch %s --seed 1 --paused", names[g]);
        pty_wait(pty, "p play");
        pty_send(pty, ">");
        pty_wait_screen(pty, "tick 60 ");
        for (const uint8_t *at = (const uint8_t *)pty->bytes.data; *at; at++)
            require(at[0] != 0xe2 ||
                    (at[1] < 0xa0 && !(at[1] == 0x96 && at[2] >= 0x96 && at[2] <= 0x9f)));
        pty_free(pty);
    }
}

TEST(a_terminal_whose_glyphs_are_wide_gets_ascii)
{
    struct pty *pty = pty_start(80, 24, "exec " STILL);
    pty->mute = true;
    pty_wait_queries(pty, 1);
    pty_send(pty, "\033[1;3R");
    pty_wait(pty, "p play");
    pty_send(pty, ".");
    pty_wait_screen(pty, "tick 1 ");
    const int32_t mark = pty->bytes.length;
    pty_send(pty, ".");
    pty_wait_screen(pty, "tick 2 ");
    assert_null(strchr(pty->bytes.data + mark, '\342'));
    pty_free(pty);
}

TEST(caps_lock_cyrillic_and_escape_with_another_key_all_act)
{
    struct pty *pty = pty_start(80, 24, "exec ponder tank --seed 1 --step --record caps");
    pty_wait(pty, "STEP");
    pty_send(pty, "W\321\204\033.");
    pty_wait(pty, "PAUSED");
    pty_send(pty, ":save caf\303\251\rq");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_free(pty);
    test_shell("grep @player caps | cut -d' ' -f3- | tr '\\n' ,; ls state/ponder/saved");
    assert_contains(test_output(), " up,drive left,caf\303\251");
}

TEST(a_keys_file_moves_keys_and_help_shows_them)
{
    test_shell("mkdir -p azerty/ponder; printf '\\357\\273\\277# mine\\r\\nm = p\\r\\np = m\\r\\n' "
               ">azerty/ponder/keys");
    struct pty *pty = pty_start(80, 24, "XDG_CONFIG_HOME=$PWD/azerty exec " STILL);
    pty_wait(pty, "m play");
    pty_send(pty, "m");
    pty_wait(pty, "Watching");
    pty_free(pty);
    pty = pty_start(80, 24,
                    "echo 'm p' >azerty/ponder/keys; XDG_CONFIG_HOME=$PWD/azerty exec " STILL);
    pty_wait(pty, "keys:1:");
    pty_free(pty);
}

TEST(help_respells_named_keys_and_those_that_do_the_same)
{
    test_shell("mkdir -p moved/ponder; printf 'z = w\\nx = Space\\ng = f\\n' >moved/ponder/keys");
    struct pty *pty = pty_start(
        80, 24, "XDG_CONFIG_HOME=$PWD/moved exec $PONDER tank --no-probe --ascii --plain");
    pty_wait(pty, "x fire");
    pty_send(pty, "?");
    pty_wait(pty, "(also g)");
    assert_contains(pty->text.data, "(also zasd,");
    pty_free(pty);
}

TEST(no_probe_asks_nothing)
{
    struct pty *pty = start("", "--no-probe");
    pty_send(pty, ">>q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_int_equal(pty->queries, 0);
    pty_free(pty);
}

TEST(the_cursor_rests_on_the_selection_and_a_click_on_the_time_bar_goes_there)
{
    tmux_start(80, 24, STILL " --ascii");
    tmux_wait("PAUSED");
    tmux_type("/shoot_anyway=yes");
    const char *screen = tmux_wait("> the dice said shoot");
    int32_t row = 0;
    for (const char *at = strstr(screen, "> the dice said shoot"); at > screen; at--)
        row += *at == '\n';
    tmux_wait("p play");
    tmux_command("display -p '#{cursor_y}'");
    assert_int_equal(strtol(test_output(), NULL, 10), row);
    tmux_command("send-keys -l \"$(printf '\\033[<0;9;23M')\"");
    tmux_wait("tick 0 ");
}

static void wait_for_paint(struct pty *pty, bool wanted)
{
    for (int32_t tries = 0, same = 0; same < 2; tries++) {
        const int32_t mark = pty->bytes.length;
        pty_pump(pty, SECOND);
        same =
            pty->bytes.length > mark && (strstr(pty->bytes.data + mark, "48;5;") != NULL) == wanted
                ? same + 1
                : 0;
        require(tries < 120);
    }
}

TEST(a_link_that_slows_down_loses_its_paint_and_gets_it_back)
{
    struct pty *pty = pty_start(80, 24, "exec ponder watch court --seed 1 --set game_time=600");
    wait_for_paint(pty, true);
    pty->bytes_per_second = 2000;
    wait_for_paint(pty, false);
    pty->bytes_per_second = 0;
    wait_for_paint(pty, true);
    pty_free(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_text_is_the_same_under_every_term_and_in_the_c_locale),
        cmocka_unit_test(foot_and_vte_get_the_colours_of_xterm),
        cmocka_unit_test(direct_colour_gets_whole_colours_and_not_the_numbers_of_a_palette),
        cmocka_unit_test(the_linux_console_gets_no_quadrants_or_braille),
        cmocka_unit_test(a_terminal_whose_glyphs_are_wide_gets_ascii),
        cmocka_unit_test(caps_lock_cyrillic_and_escape_with_another_key_all_act),
        cmocka_unit_test(a_keys_file_moves_keys_and_help_shows_them),
        cmocka_unit_test(help_respells_named_keys_and_those_that_do_the_same),
        cmocka_unit_test(no_probe_asks_nothing),
        cmocka_unit_test(the_cursor_rests_on_the_selection_and_a_click_on_the_time_bar_goes_there),
        cmocka_unit_test(a_link_that_slows_down_loses_its_paint_and_gets_it_back),
    };
    return cmocka_run_group_tests(tests, NULL, tmux_stop);
}
