#include "view/showcase.h"

#include "view/paint.h"

enum { IDLE_LIMIT = 60 * TICKS_PER_SECOND, HEAD_START = 90, TEXT_ROWS = 4 };

static void end_match(struct showcase *showcase)
{
    if (showcase->timeline)
        picture_free(&showcase->picture);
    timeline_free(showcase->timeline);
    setup_free(showcase->setup);
    showcase->timeline = NULL;
    showcase->setup = NULL;
}

void showcase_free(struct showcase *showcase)
{
    end_match(showcase);
}

static void start_match(struct showcase *showcase)
{
    struct spec spec = spec_of(showcase->game);
    struct error ignored;
    end_match(showcase);
    spec.map = showcase->map;
    spec.seed = ++showcase->seed;
    if (!(showcase->setup = setup_new(&spec, &ignored)))
        return;
    showcase->timeline = timeline_new(showcase->setup, NULL);
    showcase->picture = picture_new(showcase->game);
    timeline_seek(showcase->timeline, HEAD_START);
}

/* A row with no match of its own leaves the last one running. */
static void follow_choice(struct showcase *showcase)
{
    const struct chooser *chooser = showcase->chooser;
    const struct choice *choice = &chooser->choices.items[chooser->at];
    for (int32_t i = 0; !choice->game && !showcase->game && i < chooser->choices.count; i++)
        choice = &chooser->choices.items[i];
    if (!choice->game || (choice->game == showcase->game && choice->map == showcase->map))
        return;
    showcase->game = choice->game;
    showcase->map = choice->map;
    start_match(showcase);
}

/* Returns the rows that it took. */
static int32_t draw_logo(const struct canvas *canvas)
{
    static const struct sprite painted = {{
        "                   5          ",
        "                   5          ",
        "555   55  555    555  55  5 55",
        "4  4 4  4 4  4  4  4 4  4 44  ",
        "4  4 4  4 4  4  4  4 4444 4   ",
        "3  3 3  3 3  3  3  3 3    3   ",
        "333   33  3  3   333  333 3   ",
        "2                             ",
        "2                             ",
        "                              ",
    }};
    enum { WIDTH = 30, ROWS = 5 };
    if (!canvas->painted || !canvas->unicode) {
        canvas_box(canvas, (struct rect){2, 1, WIDTH - 3, 3}, INK_YELLOW);
        canvas_text(canvas, 5, 2, INK_YELLOW | STYLE_BOLD, "p   o   n   d   e   r");
        return ROWS;
    }
    paint_cells(canvas, (struct rect){0, 0, canvas->width, ROWS + 1},
                brush_of(shade(HUE_NIGHT, DARK), NULL, -1));
    paint_sprite(canvas, &painted,
                 &(struct sprite_place){{1 + WIDTH / 2, ROWS + 2}, .hues = {HUE_YOU}, .agent = -1});
    return ROWS + 1;
}

static void on_draw(void *self, const struct canvas *canvas)
{
    struct showcase *showcase = self;
    struct chooser *chooser = showcase->chooser;
    const struct choice *choice = &chooser->choices.items[chooser->at];
    const int32_t split = int_clamp(canvas->width / 3, 32, 44),
                  foot = canvas->height - 1 - TEXT_ROWS;
    const struct canvas left = canvas_part(canvas, (struct rect){0, 1, split, foot - 1});
    const struct canvas field =
        canvas_part(canvas, (struct rect){split + 1, 1, canvas->width, foot - 1});
    const int32_t top = showcase->has_logo ? draw_logo(&left) : 1;
    const struct canvas list = canvas_part(&left, (struct rect){1, top, split, left.height});
    chooser->size = (struct cell){canvas->width, canvas->height};
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, STYLE_REVERSE, " ");
    canvas_text(canvas, 1, 0, STYLE_REVERSE | STYLE_BOLD, chooser->title.text);
    chooser_draw_list(chooser, &list);
    if (showcase->timeline)
        picture_draw_bare(&showcase->picture, showcase->timeline, &field);
    struct buffer text = {0};
    buffer_printf(&text, "%s%s%s", buffer_text(&chooser->intro),
                  chooser->intro.length > 0 ? "\n" : "", choice->more ? choice->more : "");
    const struct rect below = {1, foot, canvas->width - 2, TEXT_ROWS};
    const int32_t rows = canvas_wrap(canvas, below, STYLE_BOLD, choice->summary.text);
    canvas_wrap(canvas, (struct rect){below.x, below.y + rows, below.width, TEXT_ROWS - rows},
                INK_CYAN, text.data);
    buffer_free(&text);
    canvas_printf(canvas, 1, canvas->height - 1, INK_PLAIN, "Up Down move   Enter choose   q %s",
                  chooser->leave ? chooser->leave : "back");
}

static void on_key(void *self, struct press press)
{
    struct showcase *showcase = self;
    struct chooser *chooser = showcase->chooser;
    showcase->idle_ticks = 0;
    if (press.key == PRESS_CLICK)
        chooser_click(chooser, screen_probe(&(struct screen){.self = self, .draw = on_draw},
                                            chooser->size, press.at));
    else if (!press.pasted)
        chooser_key(chooser, press.key);
}

static struct wishes on_wishes(void *self)
{
    const struct showcase *showcase = self;
    return (struct wishes){.rate = showcase->idle_ticks < IDLE_LIMIT ? fix_of(TICKS_PER_SECOND) : 0,
                           .mouse = true};
}

/* The match starts with the first tick, so that the first frame waits for none. */
static void on_tick(void *self)
{
    struct showcase *showcase = self;
    showcase->idle_ticks++;
    follow_choice(showcase);
    if (showcase->timeline && !timeline_step(showcase->timeline, NULL))
        start_match(showcase);
}

struct screen showcase_screen(struct showcase *showcase)
{
    showcase->chooser->done = false;
    showcase->chooser->chosen = CHOSE_NOTHING;
    return (struct screen){
        showcase, &showcase->chooser->done, on_key, on_draw, on_wishes, on_tick, NULL, NULL, NULL};
}
