/* The field grows with the screen, on every shipped map. */
#include "cli/games.h"
#include "support/desk.h"
#include "view/layout.h"

/* How many painted cells lie in an unbroken line through the middle of an area. A gap ends the
 * line, so a scoreboard or a crowd beyond the field does not count. */
static int32_t painted_across(const struct canvas *canvas, struct rect area, struct cell way)
{
    const struct canvas inside = canvas_clipped(canvas, area);
    int32_t count = 0;
    for (int32_t sign = -1; sign <= 1; sign += 2)
        for (int32_t i = sign > 0;; i++, count++) {
            const struct tile *tile = canvas_at(&inside, area.x + area.width / 2 + sign * i * way.x,
                                                area.y + area.height / 2 + sign * i * way.y);
            if (!tile || tile->paper == NO_COLOUR)
                break;
        }
    return count;
}

static bool fills(const char *map, struct cell size, bool unicode)
{
    struct canvas canvas = canvas_new(size.x, size.y, unicode);
    canvas.painted = true;
    match_screen_draw(desk.screen, &canvas);
    const struct picture *picture = &desk.screen->picture;
    const struct rect room = layout_of(&canvas, desk.session->paused).field;
    struct rect area = picture->camera.area;
    area.x += picture->origin.x;
    area.y += picture->origin.y;
    area = rect_overlap(area, room);
    const int32_t width = painted_across(&canvas, area, (struct cell){1, 0});
    const int32_t height = painted_across(&canvas, area, (struct cell){0, 1});
    canvas_free(&canvas);
    if (4 * width >= 3 * room.width || 4 * height >= 3 * room.height)
        return true;
    print_error("%s %s at %dx%d, %s, %s: %dx%d of %dx%d\n", desk.trial->setup->game->name, map,
                size.x, size.y, unicode ? "Unicode" : "ASCII",
                desk.session->paused ? "paused" : "in play", width, height, room.width,
                room.height);
    return false;
}

TEST(every_field_takes_three_quarters_of_the_width_or_the_height_beside_its_panel)
{
    static const struct cell sizes[] = {{160, 48}, {200, 55}};
    int32_t failures = 0;
    for (const struct game *const *game = games; *game; game++)
        for (const struct map_info *map = (*game)->maps; map->name; map++) {
            desk_open(*game, map->name, "");
            for (int32_t playing = 0; playing < 2; playing++) {
                assert_int_equal(desk.session->paused, !playing);
                for (int32_t i = 0; i < 2 * COUNT(sizes); i++)
                    failures += !fills(map->name, sizes[i / 2], i % 2);
                desk_press('p');
            }
        }
    assert_int_equal(failures, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_field_takes_three_quarters_of_the_width_or_the_height_beside_its_panel),
    };
    return cmocka_run_group_tests(tests, NULL, desk_close);
}
