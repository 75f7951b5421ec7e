#include "view/chooser.h"

#include "view/emblem.h"

#include <stdlib.h>

static const char tag_choice[] = "a choice";

enum { MORE_ROWS = 7, PAGE = 10 };

struct choice *chooser_add(struct chooser *chooser, int32_t id, const char *label, const char *note)
{
    struct choice *choice = LIST_PUSH(chooser->choices);
    *choice = (struct choice){.id = id, .label = line_of("%s", label), .note = line_of("%s", note)};
    return choice;
}

void chooser_free(struct chooser *chooser)
{
    buffer_free(&chooser->intro);
    free(chooser->choices.items);
    *chooser = (struct chooser){0};
}

void chooser_key(struct chooser *chooser, int32_t key)
{
    const int32_t count = chooser->choices.count;
    struct cell way = {0, 0};
    key += key >= 'A' && key <= 'Z' ? 'a' - 'A' : 0;
    key_direction(key == PRESS_WHEEL_UP     ? PRESS_UP
                  : key == PRESS_WHEEL_DOWN ? PRESS_DOWN
                                            : key,
                  false, &way);
    if (key == 'q' || ((key == PRESS_ESCAPE || way.x < 0) && !chooser->leave)) {
        chooser->done = true;
        chooser->chosen = CHOSE_NOTHING;
    } else if (count == 0) {
        return;
    } else if (key == PRESS_ENTER || (way.x > 0 && !chooser->leave)) {
        chooser->done = !chooser->choices.items[chooser->at].disabled;
        chooser->chosen = chooser->choices.items[chooser->at].id;
    } else if (key == PRESS_PAGE_UP || key == PRESS_HOME) {
        chooser->at = key == PRESS_HOME ? 0 : int_max(0, chooser->at - PAGE);
    } else if (key == PRESS_PAGE_DOWN || key == PRESS_END) {
        chooser->at = key == PRESS_END ? count - 1 : int_min(count - 1, chooser->at + PAGE);
    } else {
        chooser->at = (chooser->at + count + way.y + (key == PRESS_TAB)) % count;
    }
}

void chooser_click(struct chooser *chooser, struct tile tile)
{
    if (tile.what != tag_choice)
        return;
    chooser->at = tile.agent;
    chooser_key(chooser, PRESS_ENTER);
}

static int32_t rows_up_to(const struct chooser *chooser, int32_t count)
{
    int32_t rows = count;
    for (int32_t i = 0; i < count; i++)
        rows += chooser->choices.items[i].gap;
    return rows;
}

void chooser_draw_list(const struct chooser *chooser, const struct canvas *window)
{
    const int32_t count = chooser->choices.count, rows = rows_up_to(chooser, count);
    int32_t widest = 0;
    for (int32_t i = 0; i < count; i++)
        widest = int_max(widest, text_width(chooser->choices.items[i].label.text));
    int32_t y = -int_clamp(rows_up_to(chooser, chooser->at) - window->height / 2, 0,
                           int_max(0, rows - window->height));
    for (int32_t i = 0; i < count; i++, y++) {
        const struct choice *choice = &chooser->choices.items[i];
        const uint32_t style = choice->disabled ? INK_FAINT : STYLE_BOLD;
        y += choice->gap;
        canvas_text(window, 0, y, i == chooser->at ? STYLE_BOLD | STYLE_CURSOR : STYLE_BOLD,
                    i == chooser->at ? ">" : " ");
        canvas_printf(window, 1, y, i == chooser->at ? style | STYLE_REVERSE : style, " %s%*s ",
                      choice->label.text, widest - text_width(choice->label.text), "");
        canvas_text(window, widest + 4, y, style & INK_MASK, choice->note.text);
        canvas_tag(window, (struct rect){0, y, window->width, 1}, tag_choice,
                   int_min(i, INT16_MAX));
    }
}

static void draw(void *self, const struct canvas *canvas)
{
    struct chooser *chooser = self;
    chooser->size = (struct cell){canvas->width, canvas->height};
    const int32_t width = int_min(canvas->width - 2, 96), x = (canvas->width - width) / 2;
    if (chooser->emblem)
        paint_cells(canvas, canvas->clip, brush_of(shade(HUE_NIGHT, DARKEST), NULL, -1));
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, STYLE_REVERSE, " ");
    canvas_text(canvas, x, 0, STYLE_REVERSE | STYLE_BOLD, chooser->title.text);
    const int32_t intro = canvas_wrap(canvas, (struct rect){x + 2, 2, width - 4, canvas->height},
                                      INK_PLAIN, buffer_text(&chooser->intro));
    const int32_t top = intro > 0 ? intro + 3 : 2, count = chooser->choices.count;
    bool has_more = false;
    for (int32_t i = 0; i < count; i++)
        has_more |= chooser->choices.items[i].more != NULL;
    const int32_t rows =
        int_min(rows_up_to(chooser, count), canvas->height - 2 - top - (has_more ? MORE_ROWS : 0));
    const struct canvas list = canvas_part(canvas, (struct rect){x, top, width, rows});
    chooser_draw_list(chooser, &list);
    const int32_t free_row = top + rows + (has_more ? 3 : 1);
    const struct canvas below = canvas_part(
        canvas, (struct rect){0, free_row, canvas->width, canvas->height - 1 - free_row});
    if (chooser->emblem)
        emblem_draw(&below, chooser->emblem);
    if (count > 0 && chooser->choices.items[chooser->at].more)
        canvas_wrap(canvas, (struct rect){x + 2, top + rows + 1, width - 4, MORE_ROWS}, INK_CYAN,
                    chooser->choices.items[chooser->at].more);
    canvas_printf(canvas, x, canvas->height - 1, INK_PLAIN, "Up Down move   Enter choose   q %s",
                  chooser->leave ? chooser->leave : "back");
}

static void key(void *self, struct press press)
{
    struct chooser *chooser = self;
    if (press.key == PRESS_CLICK)
        chooser_click(chooser, screen_probe(&(struct screen){.self = self, .draw = draw},
                                            chooser->size, press.at));
    else if (!press.pasted)
        chooser_key(chooser, press.key);
}

static struct wishes wishes(void *self)
{
    (void)self;
    return (struct wishes){.mouse = true};
}

struct screen chooser_screen(struct chooser *chooser)
{
    chooser->done = false;
    chooser->chosen = CHOSE_NOTHING;
    return (struct screen){
        .self = chooser, .done = &chooser->done, .key = key, .draw = draw, .wishes = wishes};
}
