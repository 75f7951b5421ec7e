/* Shared matches under random joins, pauses, drops and returns, on a made-up clock. */
#include <sys/socket.h>
#include <unistd.h>

#include "cli/games.h"
#include "core/clock.h"
#include "share/guest.h"
#include "share/seating.h"
#include "support/trial.h"
#include "view/match_screen.h"

enum { CONNECTIONS = 7, AGENT_LIMIT = 32 };

/* The first two share an account and an address, and gave no name. The next two chose names that
 * start alike. The last has one of those names, on another account. */
static const struct {
    uint32_t user, origin;
    const char *name;
} people[] = {{1, 7, "play"},
              {1, 7, "play"},
              {1, 0, "a name that is rather long, 1"},
              {1, 0, "a name that is rather long, 2"},
              {2, 0, "a name that is rather long, 1"}};

struct connection {
    int32_t person;
    struct attendee *attendee; /* NULL while it is closed */
    struct guest guest;
    struct match_screen *screen;
};

static struct table table;
static struct connection all[CONNECTIONS];
static int64_t now;

static void close_connection(struct connection *own)
{
    if (own->screen)
        match_screen_free(own->screen);
    if (own->attendee)
        guest_free(&own->guest);
    *own = (struct connection){0};
}

/* One turn of the authority's loop, and of every guest's. */
static void exchange(void)
{
    table_tend(&table, now);
    for (struct attendee *person = table.people; person < table.people + table.count; person++)
        if (person->wire.socket >= 0 && wire_receive(&person->wire))
            table_hear(&table, person, now);
        else if (person->wire.socket >= 0)
            table_drop(&table, person);
    for (struct attendee *person = table.people; person < table.people + table.count; person++)
        do
            if (person->wire.socket >= 0)
                table_tell(&table, person);
        while (person->wire.socket >= 0 && wire_send(&person->wire) && table_owes(&table, person));
    for (struct connection *own = all; own < all + CONNECTIONS; own++)
        if (own->screen && !own->guest.remote.lost)
            session_hear(own->screen->session);
}

static void join(struct connection *own, int32_t person, const char *wish)
{
    int ends[2];
    struct error error;
    close_connection(own);
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    *own = (struct connection){person, table_admit(&table, ends[0], people[person].user, now),
                               guest_on(ends[1], games), NULL};
    own->guest.remote.say(&own->guest.remote,
                          line_of("hello " WIRE_VERSION " %u %s %s",
                                  (unsigned)people[person].origin, wish, people[person].name)
                              .text);
    exchange();
    struct timeline *timeline = guest_open_match(&own->guest, &error);
    if (timeline)
        own->screen = match_screen_new(
            session_new(timeline,
                        (struct session_options){.remote = &own->guest.remote,
                                                 .notes = {PURPOSE_SHARED, TICK_LIMIT, 0}}),
            (struct captions){0});
    exchange();
}

static void press(struct connection *own, const char *keys)
{
    for (; own->screen && *keys; keys++)
        match_screen_key(own->screen, (struct press){.key = *keys});
    exchange();
}

static void open_table(const struct game *game, const char *map, uint32_t seed)
{
    struct spec spec = spec_of(game);
    struct error error;
    spec.map = map;
    spec.seed = seed;
    test_folder();
    require(table_open(&table, &spec, &error) && table.match->agent_count <= AGENT_LIMIT);
}

static int close_table(void **state)
{
    (void)state;
    for (int32_t i = 0; i < CONNECTIONS; i++)
        close_connection(&all[i]);
    table_free(&table);
    memset(&table, 0, sizeof table);
    return 0;
}

/* Returns how many units are hidden from it. */
static int32_t check_fog(struct connection *own)
{
    const struct match *match = own->screen->session->timeline->match;
    const int32_t team = session_viewer(own->screen->session).team;
    struct canvas canvas = canvas_new(100, 30, false);
    int32_t hidden = 0;
    match_screen_draw(own->screen, &canvas);
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        if (match->setup->game->rules.knows(match, team == NO_TEAM ? EVERY_TEAM : team, agent))
            continue;
        hidden++;
        for (int32_t i = 0; i < canvas.width * canvas.height; i++)
            require(canvas.tiles[i].agent != agent);
    }
    assert_int_equal(own->screen->inspector.log.decisions.count, 0);
    assert_null(recorder_path(own->screen->session->timeline));
    canvas_free(&canvas);
    return hidden;
}

static void act_at_random(struct dice_run *dice)
{
    static const char *const keys[] = {
        "p",         "p",       "\033", "\t",         "G",
        "g",         "x",       "o",    "v",          "!",
        "n",         "i",       "e",    ":release\r", ":takeover enemy1\r",
        "/team=1\r", ":save\r", "L"};
    struct connection *own = &all[dice_next(dice, 0, CONNECTIONS - 1)];
    const int32_t act = dice_next(dice, 0, 9), person = dice_next(dice, 0, COUNT(people) - 1);
    const struct line seat =
        line_of("=%s", setup_name(table.setup, dice_next(dice, 0, table.match->agent_count - 1)));
    if (!own->screen || act == 0)
        join(own, person, act < 5 ? "any" : act < 8 ? seat.text : "watch");
    else if (act == 1)
        close_connection(own);
    else if (act == 2)
        now += dice_next(dice, 1, 200) * SECOND;
    else
        press(own, keys[dice_next(dice, 0, COUNT(keys) - 1)]);
    for (int32_t tick = 0; tick < 15 && table_may_step(&table); tick++)
        table_step(&table);
    exchange();
}

/* The person who has a seat and is connected, or -1. */
static int32_t sitter_of(int32_t agent)
{
    for (const struct connection *own = all; own < all + CONNECTIONS; own++)
        if (own->screen && !own->guest.remote.lost && seating_holds(&table, own->attendee, agent))
            return own->person;
    return -1;
}

TEST(nobody_connected_loses_a_seat_to_another_and_no_screen_shows_a_hidden_unit)
{
    int32_t kept = 0, hidden = 0;
    for (uint32_t seed = 0; seed < 12; seed++) {
        struct dice_run dice = {seed, 0, 0};
        open_table(games[seed % 2 ? 2 : 1], seed % 2 ? NULL : "pairs", seed);
        for (int32_t round = 0; round < 120 && !table.match->head->over; round++) {
            int32_t before[AGENT_LIMIT] = {0};
            const struct connection *own =
                &all[dice_between(dice_draw(dice.seed, 0, 0, 0, dice.index), 0, CONNECTIONS - 1)];
            for (int32_t agent = 0; agent < table.match->agent_count; agent++)
                before[agent] = own->screen && seating_holds(&table, own->attendee, agent)
                                    ? -1
                                    : sitter_of(agent);
            act_at_random(&dice);
            for (int32_t agent = 0; agent < table.match->agent_count; agent++) {
                require(before[agent] < 0 || sitter_of(agent) == before[agent]);
                kept += before[agent] >= 0;
            }
            for (int32_t i = 0; i < CONNECTIONS && seed % 2 && !table.match->head->over; i++)
                hidden += all[i].screen && !all[i].guest.remote.host_gone ? check_fog(&all[i]) : 0;
        }
        close_table(NULL);
    }
    require(kept > 1000 && hidden > 1000);
}

TEST(a_friend_on_the_account_gets_a_free_seat_and_a_paused_or_dropped_player_keeps_theirs)
{
    open_table(games[1], NULL, 1);
    join(&all[0], 0, "any");
    press(&all[0], "p");
    join(&all[1], 1, "any");
    require(all[0].guest.remote.holds[0] && all[1].guest.remote.holds[1] &&
            !all[0].guest.remote.lost);
    assert_contains(all[0].guest.remote.people.text, "play (away) against play 2");
    press(&all[1], "p");
    join(&all[2], 2, "any");
    assert_contains(all[2].guest.failure.text, "every seat is taken");
    close_connection(&all[1]);
    join(&all[2], 2, "=red1");
    assert_contains(all[2].guest.failure.text, "red1 is");
    now += (SEAT_KEPT_SECONDS + 1) * SECOND;
    join(&all[2], 2, "any");
    require(all[2].guest.remote.holds[1]);
    join(&all[3], 3, "any");
    require(all[3].guest.remote.lost && !all[2].guest.remote.lost);
    join(&all[3], 2, "any");
    require(all[3].guest.remote.holds[1] && all[2].guest.remote.lost);
}

TEST(in_tactics_a_unit_cannot_be_taken_and_a_turn_waits_for_its_player_up_to_its_limit)
{
    open_table(games[2], NULL, 1);
    join(&all[0], 2, "any");
    join(&all[1], 3, "any");
    join(&all[2], 4, "=enemy1");
    assert_contains(all[2].guest.failure.text, "enemy1 is taken");
    press(&all[0], "p");
    for (int32_t tick = 0; tick < 600 && table_may_step(&table); tick++)
        table_step(&table);
    require(!table_may_step(&table) && table.setup->game->rules.awaits(table.match) == 0);
    exchange();
    now += 121 * SECOND;
    exchange();
    require(table_may_step(&table));
}

TEST(a_rematch_that_cannot_be_set_up_says_so)
{
    open_table(games[1], NULL, 1);
    join(&all[0], 0, "any");
    while (table_may_step(&table))
        table_step(&table);
    table.spec.map = "gone.map";
    table.spec.map_text = NULL;
    all[0].guest.remote.say(&all[0].guest.remote, "rematch");
    exchange();
    assert_contains(all[0].screen->session->notice.text.text, "No rematch: gone.map");
    require(!all[0].guest.remote.rematch);
    /* A kill at this moment would lose nothing. */
    assert_int_equal(
        test_shell("tail -n 1 '%s' | grep :end", recorder_path(all[0].screen->session->timeline)),
        0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            nobody_connected_loses_a_seat_to_another_and_no_screen_shows_a_hidden_unit,
            close_table),
        cmocka_unit_test_teardown(
            a_friend_on_the_account_gets_a_free_seat_and_a_paused_or_dropped_player_keeps_theirs,
            close_table),
        cmocka_unit_test_teardown(
            in_tactics_a_unit_cannot_be_taken_and_a_turn_waits_for_its_player_up_to_its_limit,
            close_table),
        cmocka_unit_test_teardown(a_rematch_that_cannot_be_set_up_says_so, close_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
