/* The pieces between the program and the wire, on a made-up clock. */
#include "core/fixed.h"
#include "support/test.h"
#include "term/input.h"
#include "term/pacing.h"
#include "view/screen.h"

static void feed(struct input *input, const char *bytes, int64_t now)
{
    input_expire(input, now);
    input_feed(input, (const uint8_t *)bytes, strlen(bytes), now);
}

TEST(a_sequence_may_be_split_anywhere)
{
    static const char bytes[] = "a\033[A\033[24;80R\033Or\033[Z\033[6~\033[[Ab";
    static const int32_t keys[] = {'a', PRESS_UP, '2', PRESS_BACK_TAB, PRESS_PAGE_DOWN, 'b'};
    for (int32_t cut = 0; cut < COUNT(bytes); cut++) {
        struct input input = {0};
        feed(&input, line_of("%.*s", cut, bytes).text, 0);
        feed(&input, bytes + cut, 30 * MILLISECOND);
        assert_int_equal(input.answers, 1);
        assert_int_equal(input.keys.count, COUNT(keys));
        for (int32_t i = 0; i < COUNT(keys); i++)
            assert_int_equal(input.keys.items[i].key, keys[i]);
        free(input.keys.items);
    }
}

TEST(escape_acts_within_100_ms_and_an_answer_that_comes_later_is_still_no_typing)
{
    struct input input = {0};
    feed(&input, "\033", 0);
    assert_in_range(input_deadline(&input), 1, 100 * MILLISECOND);
    feed(&input, "[12;8R", 300 * MILLISECOND);
    require(input.keys.count == 1 && input.keys.items[0].key == PRESS_ESCAPE && input.answers == 1);
    assert_true(input_deadline(&input) == NEVER);
    free(input.keys.items);
}

TEST(a_paste_that_never_ends_does_not_eat_the_keyboard)
{
    struct input input = {0};
    feed(&input, "\033[200~q", 0);
    feed(&input, "p", 2 * SECOND);
    require(input.keys.count == 2 && input.keys.items[0].pasted && input.keys.items[1].key == 'p' &&
            !input.keys.items[1].pasted);
    free(input.keys.items);
}

TEST(an_unfinished_sequence_ends_in_a_fixed_time_and_ctrl_c_always_works)
{
    static const struct {
        const char *first, *then;
        int64_t later;
        int32_t key;
    } cases[] = {{"\033]", "p", 100 * MILLISECOND, 'p'},
                 {"\033]x", "\003", MILLISECOND, 3},
                 {"\033[1", "\003", MILLISECOND, 3},
                 {"\033[200~", "\003", MILLISECOND, 3},
                 {"\033", "[", 3 * SECOND, '['},
                 {"", "\033[27u", 0, PRESS_ESCAPE},
                 {"", "\033[99;5u", 0, 3},
                 {"", "\033[113u\033[99;5:3u", 0, 'q'},
                 {"", "\033[27;5;99~", 0, 3}};
    for (int32_t i = 0; i < COUNT(cases); i++) {
        struct input input = {0};
        feed(&input, cases[i].first, 0);
        feed(&input, cases[i].then, cases[i].later);
        require(input.keys.count > 0);
        assert_int_equal(input.keys.items[input.keys.count - 1].key, cases[i].key);
        assert_false(input.keys.items[input.keys.count - 1].pasted);
        free(input.keys.items);
    }
    struct input input = {0};
    feed(&input, "\033]x", 0);
    for (int32_t i = 1; i <= 10; i++)
        feed(&input, "k", i * 200 * MILLISECOND);
    assert_int_equal(input.keys.count, 8);
    free(input.keys.items);
}

struct crossing {
    int32_t frames;
    int64_t worst_wait; /* in line, after the first seconds */
};

/* Twenty seconds of frames that would like to be `wanted` bytes each, 20 a second. */
static struct crossing cross(int64_t bytes_per_second, int64_t round_trip, int64_t wanted)
{
    struct link link = {0};
    struct crossing crossing = {0};
    int64_t due[1000], free_at = 0, next_frame = 0;
    int32_t asked = 0, answered = 0;
    for (int64_t now = 0; now < 20 * SECOND; now += MILLISECOND) {
        while (answered < asked && due[answered] <= now) {
            link_answer(&link, now);
            answered++;
        }
        require(now < link_silent_at(&link));
        if (now < next_frame || !link_ready(&link, now))
            continue;
        const int64_t bytes = now == 0 ? 4 : fix_min(wanted, link_allowance(&link));
        free_at = fix_max(free_at, now) + bytes * SECOND / bytes_per_second;
        if (link_send(&link, bytes, now))
            due[asked++] = free_at + round_trip;
        next_frame = now + (now == 0 ? 1 : 50 * MILLISECOND);
        crossing.frames++;
        crossing.worst_wait = now > 5 * SECOND ? fix_max(crossing.worst_wait, free_at - now) : 0;
    }
    return crossing;
}

TEST(a_slow_link_never_gets_a_long_line)
{
    assert_in_range(cross(2000, 20 * MILLISECOND, 3000).worst_wait, 1, 500 * MILLISECOND);
    assert_in_range(cross(1000, 20 * MILLISECOND, 3000).worst_wait, 1, SECOND);
    assert_in_range(cross(1000, 20 * MILLISECOND, 3000).frames, 60, 400);
}

TEST(a_long_round_trip_on_a_fast_link_keeps_every_frame)
{
    assert_in_range(cross(1000000, 500 * MILLISECOND, 1000).frames, 380, 402);
}

TEST(clicks_focus_and_characters_of_several_bytes_are_keys)
{
    struct input input = {0};
    feed(&input, "\033[<0;12;5M\033[<0;12;5m\033[<65;1;1M\033[O\xd1", 0);
    feed(&input, "\x86", MILLISECOND);
    const struct press *keys = input.keys.items;
    assert_int_equal(input.keys.count, 4);
    require(keys[0].key == PRESS_CLICK && keys[0].at.x == 11 && keys[0].at.y == 4);
    require(keys[1].key == PRESS_WHEEL_DOWN && keys[2].key == PRESS_FOCUS_LOST &&
            keys[3].key == 0x446);
    free(input.keys.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sequence_may_be_split_anywhere),
        cmocka_unit_test(
            escape_acts_within_100_ms_and_an_answer_that_comes_later_is_still_no_typing),
        cmocka_unit_test(a_paste_that_never_ends_does_not_eat_the_keyboard),
        cmocka_unit_test(an_unfinished_sequence_ends_in_a_fixed_time_and_ctrl_c_always_works),
        cmocka_unit_test(a_slow_link_never_gets_a_long_line),
        cmocka_unit_test(a_long_round_trip_on_a_fast_link_keeps_every_frame),
        cmocka_unit_test(clicks_focus_and_characters_of_several_bytes_are_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
