/* Seeded properties of the core, against floating point and plain algorithms. */
#include <math.h>

#include "core/dice.h"
#include "core/path.h"
#include "core/sight.h"
#include "core/text.h"
#include "support/test.h"

enum { SIDE = 24, CELLS = SIDE * SIDE };

static double real(fix value)
{
    return (double)value / 65536;
}

TEST(square_roots_round_down_exactly)
{
    for (uint64_t i = 0; i < 300000; i++) {
        const uint64_t near = hash_mix(i) >> (32 + i % 32);
        const uint64_t value = i % 3 ? near * near - i % 2 : hash_mix(i) >> i % 64;
        const uint64_t root = int_sqrt(value);
        require(root * root <= value && value - root * root <= 2 * root);
    }
    assert_int_equal(int_sqrt(UINT64_MAX), UINT32_MAX);
}

TEST(drag_brings_a_negative_speed_to_rest)
{
    fix speed = FIX(-5);
    for (int32_t i = 0; i < 1000; i++)
        speed = fix_mul(speed, FIX(0.95));
    assert_int_equal(speed, 0);
}

TEST(numbers_read_back_from_their_shortest_text)
{
    for (fix value = -70000; value < 70000; value++) {
        fix back;
        require(fix_parse(fix_text(value).text, &back) && back == value);
    }
    assert_string_equal(fix_text(FIX(0.6)).text, "0.6");
    assert_string_equal(fix_text_rounded(FIX(-0.001), 2).text, "0");
    assert_string_equal(fix_text_rounded(FIX(9.999), 2).text, "10");
    fix value;
    assert_true(fix_parse("-2.5e3", &value) && value == FIX(-2500));
    const char *const wrong[] = {"", "-", ".", "1e", "1,5", "1.2.3", "nan", "1e12", "1 "};
    for (int32_t i = 0; i < COUNT(wrong); i++)
        assert_false(fix_parse(wrong[i], &value));
}

TEST(trigonometry_agrees_with_floating_point)
{
    for (uint64_t i = 0; i < 100000; i++) {
        const angle a = (angle)hash_mix(i);
        const double radians = a * (2 * M_PI / 0x1p32);
        require(fabs(real(angle_sin(a)) - sin(radians)) < 2e-5);
        require(fabs(real(angle_cos(a)) - cos(radians)) < 2e-5);
        const double size = i % 2 ? 1e7 : 1e11;
        const angle back = angle_of((fix)(cos(radians) * size), (fix)(sin(radians) * size));
        require(int_abs(angle_between(a, back)) < 2000);
    }
}

TEST(lengths_hold_at_a_million_units_and_at_a_thousandth)
{
    const struct vec3 far = {FIX(2000000), FIX(-2000000), FIX(1000000)};
    assert_true(fabs(real(vec3_length(far)) - 3000000) < 0.01);
    assert_true(fabs(real(vec3_resize(far, FIX(3)).y) + 2) < 1e-4);
    assert_int_equal(vec2_length((struct vec2){30, 40}), 50);
}

TEST(dice_are_even_and_pinned)
{
    int32_t faces[6] = {0};
    for (int32_t tick = 0; tick < 60000; tick++)
        faces[dice_between(dice_draw(7, tick, 3, hash_text("test"), 0), 0, 5)]++;
    for (int32_t face = 0; face < 6; face++)
        assert_in_range(faces[face], 9650, 10350);
    /* The first output of SplitMix64 from 0, and FNV-1a of "a", as their authors give them. */
    struct hash hash = {0};
    hash_add(&hash, 0);
    assert_int_equal(hash.state, 0xe220a8397b1dcdafU);
    assert_int_equal(hash_text("a"), 0xe40c292cU);
}

static struct grid random_grid(uint8_t *cells, struct dice_run *dice)
{
    for (int32_t i = 0; i < CELLS; i++) {
        const int32_t draw = dice_next(dice, 0, 9);
        cells[i] = (uint8_t)(draw < 2 ? 0 : draw < 8 ? 1 : draw - 5);
    }
    return (struct grid){SIDE, SIDE, cells};
}

static bool closed(const void *grid, struct cell cell)
{
    return grid_at(grid, cell) == 0;
}

TEST(sight_is_symmetric)
{
    uint8_t cells[CELLS];
    struct dice_run dice = {1, 0, 0};
    const struct grid grid = random_grid(cells, &dice);
    int32_t clear = 0;
    for (int32_t a = 0; a < CELLS; a++)
        for (int32_t b = 0; b < a; b++) {
            const struct cell from = grid_cell(&grid, a), to = grid_cell(&grid, b);
            struct cell blocker;
            const bool seen = sight_clear(from, to, closed, &grid, &blocker);
            require(seen == sight_clear(to, from, closed, &grid, NULL));
            require(seen || closed(&grid, blocker));
            clear += seen;
        }
    assert_in_range(clear, 5000, 80000);
}

static void plain_dijkstra(const struct grid *grid, bool diagonals, int32_t start, double *costs)
{
    bool done[CELLS] = {false};
    for (int32_t i = 0; i < CELLS; i++)
        costs[i] = i == start ? 0 : 1e9;
    for (int32_t round = 0; round < CELLS; round++) {
        int32_t best = -1;
        for (int32_t i = 0; i < CELLS; i++)
            best = !done[i] && (best < 0 || costs[i] < costs[best]) ? i : best;
        done[best] = true;
        const struct cell at = grid_cell(grid, best);
        for (int32_t i = 0; i < 9; i++) {
            const struct cell next = {at.x + i % 3 - 1, at.y + i / 3 - 1};
            const bool slant = next.x != at.x && next.y != at.y;
            if (closed(grid, next) ||
                (slant && (!diagonals || closed(grid, (struct cell){at.x, next.y}) ||
                           closed(grid, (struct cell){next.x, at.y}))))
                continue;
            double *cost = &costs[grid_index(grid, next)];
            *cost = fmin(*cost, costs[best] + grid_at(grid, next) * (slant ? sqrt(2) : 1));
        }
    }
}

TEST(paths_match_a_plain_dijkstra)
{
    struct arena arena = {0};
    struct path_finder *finder = path_finder_new(&arena, CELLS);
    struct dice_run dice = {2, 0, 0};
    for (int32_t round = 0; round < 20; round++) {
        uint8_t cells[CELLS];
        double costs[CELLS];
        const struct grid grid = random_grid(cells, &dice);
        const enum path_moves moves = round % 2 ? PATH_EIGHT : PATH_FOUR;
        const struct cell from = grid_cell(&grid, dice_next(&dice, 0, CELLS - 1));
        plain_dijkstra(&grid, moves == PATH_EIGHT, grid_index(&grid, from), costs);
        int32_t within = 0;
        for (int32_t i = 0; i < CELLS; i++) {
            const struct cell to = grid_cell(&grid, i);
            const fix cost = path_find(finder, &grid, moves, from, to);
            require(costs[i] >= 1e9 ? cost == PATH_NONE : fabs(real(cost) - costs[i]) < 0.001);
            struct cell route[CELLS];
            const int32_t steps = path_route(finder, to, route, CELLS);
            require(cost <= 0 ? steps == 0 : cell_equal(route[steps - 1], to));
            within += costs[i] <= 9.5;
        }
        assert_int_equal(path_flood(finder, &grid, moves, from, FIX(9.5)), within);
    }
    arena_free(&arena);
}

TEST(text_is_read_as_people_save_it)
{
#define BYTES(text) text, sizeof(text) - 1
    static const struct {
        const char *bytes;
        size_t length;
    } forms[] = {
        {BYTES("h\xc3\xa9\nx\n")},           {BYTES("\xef\xbb\xbfh\xc3\xa9\r\nx")},
        {BYTES("h\xc3\xa9\rx\r")},           {BYTES("\xff\xfeh\0\xe9\0\r\0\n\0x\0")},
        {BYTES("\xfe\xff\0h\0\xe9\0\n\0x")},

    };
    struct buffer text = {0};
    struct error error;
    for (int32_t i = 0; i < COUNT(forms); i++) {
        buffer_clear(&text);
        assert_true(text_decode("f", forms[i].bytes, forms[i].length, &text, &error));
        assert_string_equal(text.data, "h\xc3\xa9\nx\n");
    }
    buffer_clear(&text);
    assert_true(text_decode("f", BYTES("\x1b[2J\xc2\x9b"), &text, &error));
    assert_string_equal(text.data, "?[2J?\n");
    assert_false(text_decode("f", BYTES("text\nand\0more"), &text, &error));
    assert_contains(error.text, "f:2: this is not a text file");
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(square_roots_round_down_exactly),
        cmocka_unit_test(drag_brings_a_negative_speed_to_rest),
        cmocka_unit_test(numbers_read_back_from_their_shortest_text),
        cmocka_unit_test(trigonometry_agrees_with_floating_point),
        cmocka_unit_test(lengths_hold_at_a_million_units_and_at_a_thousandth),
        cmocka_unit_test(dice_are_even_and_pinned),
        cmocka_unit_test(sight_is_symmetric),
        cmocka_unit_test(paths_match_a_plain_dijkstra),
        cmocka_unit_test(text_is_read_as_people_save_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
