#include "view/search_view.h"

#include <stdlib.h>

#include "view/paint.h"

static int by_cell(const void *a, const void *b)
{
    const struct cell *first = a, *second = b;
    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

static int32_t count_cells(const struct search_note *notes, int32_t count)
{
    struct cell *cells = memory_new((size_t)count, sizeof *cells);
    int32_t different = 0;
    for (int32_t i = 0; i < count; i++)
        cells[i] = notes[i].cell;
    qsort(cells, (size_t)count, sizeof *cells, by_cell);
    for (int32_t i = 0; i < count; i++)
        different += i == 0 || !cell_equal(cells[i], cells[i - 1]);
    free(cells);
    return different;
}

struct search_moment search_moment_of(const struct decision_log *log, const struct step *step,
                                      int32_t expanded)
{
    struct search_moment moment = {0};
    if (step->search.notes.count == 0)
        return moment;
    const struct search_note *notes = &log->searches.notes.items[step->search.notes.first];
    for (int32_t i = 0; i < step->search.notes.count; i++) {
        moment.all += notes[i].closes;
        if (moment.all > expanded)
            continue;
        moment.expanded = moment.all;
        moment.note_count = i + 1;
        moment.current = notes[i].closes ? &notes[i] : moment.current;
    }
    moment.open = count_cells(notes, moment.note_count) - moment.expanded;
    return moment;
}

static void draw_note(const struct camera *camera, const struct canvas *field,
                      const struct shown_search *search, const struct search_note *note,
                      bool is_current)
{
    const struct vec3 middle = {note->cell.x * search->cell_size + search->offset,
                                note->cell.y * search->cell_size + search->offset, 0};
    const struct cell at = camera_cell(camera, middle);
    const int32_t width = int_max(1, fix_int(fix_div(search->cell_size, camera->scale.x)));
    const int32_t height = int_max(1, fix_int(fix_div(search->cell_size, camera->scale.y)));
    const enum hue hue = is_current ? HUE_MIND : note->closes ? HUE_SHIELD : HUE_GOOD;
    const int32_t cost = fix_round(note->cost);
    const struct line text = is_current      ? line_of("@")
                             : !note->closes ? line_of("o")
                                             : line_of("%d", cost % (width > 2 ? 100 : 10));
    paint_cells(field, (struct rect){at.x - width / 2, at.y - height / 2, width, height},
                tint_of(shade(hue, note->closes && !is_current ? DARKEST : BRIGHT), 70));
    canvas_tint(field, at.x - (text.text[1] != '\0'), at.y,
                style_of_hue(hue, BRIGHTEST) | (note->closes && !is_current ? 0 : STYLE_BOLD),
                text.text);
}

void search_draw(const struct camera *camera, const struct canvas *field,
                 const struct decision_log *log, const struct step *step, int32_t expanded)
{
    const struct search_moment moment = search_moment_of(log, step, expanded);
    for (int32_t i = 0; i < moment.note_count; i++) {
        const struct search_note *note = &log->searches.notes.items[step->search.notes.first + i];
        draw_note(camera, field, &step->search, note, moment.current && note == moment.current);
    }
}
