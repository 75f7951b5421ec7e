#include "support/desk.h"

struct desk desk;

int desk_close(void **state)
{
    (void)state;
    if (desk.screen) {
        match_screen_free(desk.screen);
        trial_close(desk.trial);
    }
    buffer_free(&desk.picture);
    desk = (struct desk){0};
    return 0;
}

void desk_open(const struct game *game, const char *map, const char *options)
{
    const struct session_options unrecorded = {.notes.tick_limit = TICK_LIMIT, .unrecorded = true};
    desk_close(NULL);
    desk.trial = trial_open(game, map, options);
    desk.session = session_new(timeline_new(desk.trial->setup, NULL), unrecorded);
    desk.screen = match_screen_new(desk.session, (struct captions){0});
    desk.inspector = &desk.screen->inspector;
    match_screen_inspect(desk.screen);
}

void desk_press(int32_t key)
{
    match_screen_key(desk.screen, (struct press){.key = key});
}

const char *desk_type(const char *keys)
{
    for (; *keys; keys++)
        desk_press(*keys);
    struct canvas canvas = canvas_new(SCREEN_WIDTH, SCREEN_HEIGHT, false);
    match_screen_draw(desk.screen, &canvas);
    buffer_clear(&desk.picture);
    canvas_dump(&canvas, &desk.picture);
    canvas_free(&canvas);
    return desk.picture.data;
}

int32_t desk_tick(void)
{
    return timeline_tick(desk.session->timeline);
}
