/* The real program in a terminal. A twin of the match runs here on the same keys: it says which key
 * to press next, and what the screen must show before that is safe. */
#include "core/text.h"
#include "support/tmux.h"
#include "tactics/scene.h"

enum { WIDTH = 80, HEIGHT = 22, PROMPT_ROW = 20 };

static void await_twin(struct trial *twin)
{
    char picture[(WIDTH + 1) * HEIGHT + 1], *rest = picture, *row;
    snprintf(picture, sizeof picture, "%s", trial_screen(twin, WIDTH, HEIGHT, NULL, NULL));
    for (int32_t y = 0; (row = text_next_line(&rest)); y++)
        if (y == 0 || y >= PROMPT_ROW)
            tmux_wait(y == 0 ? strstr(row, "YOUR PHASE") : row);
}

static void press(struct trial *twin, const char *keys)
{
    struct line names = {""};
    for (const char *key = keys; *key; key++)
        line_add(&names, "%s ",
                 *key == ' '    ? "Space"
                 : *key == '\t' ? "Tab"
                                : line_of("%c", *key).text);
    tmux_keys(names.text);
    scene_press(twin, keys);
    if (!twin->match->head->over)
        await_twin(twin);
}

static bool has_shot(const struct match *match, int32_t agent)
{
    for (int32_t target = 0; target < match->agent_count; target++)
        if (is_opponent(match, agent, target) && !tactics_aim_fault(match, agent, target))
            return true;
    return false;
}

/* The cursor keys from the unit to a cell on its way to the first enemy left, then Space. */
static struct line keys_to_advance(const struct match *match, int32_t agent)
{
    int32_t enemy = 0;
    while (!is_opponent(match, agent, enemy))
        enemy++;
    struct route route;
    tactics_plan(match, agent, unit_of(match, enemy)->at, tactics_living(match), &route);
    struct line keys = {""};
    if (route.count == 0)
        return keys;
    const struct cell to = route.steps[int_min(route.count - 1, 4)];
    struct cell at = unit_of(match, agent)->at;
    for (; at.x != to.x; at.x += int_sign(to.x - at.x))
        line_add(&keys, to.x > at.x ? "l" : "h");
    for (; at.y != to.y; at.y += int_sign(to.y - at.y))
        line_add(&keys, to.y > at.y ? "j" : "k");
    line_add(&keys, " ");
    return keys;
}

static void play_unit(struct trial *twin)
{
    const struct match *match = twin->match;
    const int32_t agent = scene_choice(twin).unit;
    const struct line keys = keys_to_advance(match, agent);
    if (!has_shot(match, agent) && !unit_of(match, agent)->fired && keys.text[0])
        press(twin, keys.text);
    if (!match->head->over && unit_of(match, agent)->hp > 0 && has_shot(match, agent))
        press(twin, "f ");
}

TEST(a_mission_is_won_by_keys)
{
    struct trial *twin = trial_open(&tactics_game, "patrol", "person preset=easy seed=1");
    const struct match *match = twin->match;
    tmux_start(80, 24, "ponder tactics --preset easy --seed 1 --ascii --speed 16");
    scene_settle(twin);
    await_twin(twin);
    for (int32_t unit = 1; !match->head->over; unit++) {
        play_unit(twin);
        if (!match->head->over)
            press(twin, unit % 3 ? "\t" : "e");
    }
    assert_int_equal(match_outcome(match).winner, ALLY);
    assert_contains(tmux_wait("YOU WIN"), "YOU WIN");
    tmux_wait(line_of("score %d", match_outcome(match).score[ALLY]).text);
    trial_close(twin);
}

TEST(pausing_a_scored_match_does_not_lift_the_fog)
{
    tmux_start(80, 24, "ponder tactics --seed 1 --ascii");
    assert_lacks(tmux_wait("e: end phase"), "s2");
    tmux_keys("p");
    assert_lacks(tmux_wait(" of 3)"), "s2");
}

TEST(a_waiting_unit_says_why_it_holds_fire)
{
    tmux_start(80, 24, "ponder tactics --seed 1 --ascii --set fog=no");
    tmux_wait("e: end phase");
    tmux_keys("p");
    const int32_t shown = strstr(tmux_wait(" of 6)"), " of 6)")[-1] - '0';
    for (int32_t i = shown; i % 6 != 5; i++)
        tmux_keys("Tab");
    tmux_wait("(5 of 6)");
    assert_contains(tmux_wait("holds fire: nobody active"), "s2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_mission_is_won_by_keys, tmux_stop),
        cmocka_unit_test_teardown(pausing_a_scored_match_does_not_lift_the_fog, tmux_stop),
        cmocka_unit_test_teardown(a_waiting_unit_says_why_it_holds_fire, tmux_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
