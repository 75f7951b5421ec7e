#include "view/export.h"

#include "core/json.h"
#include "core/text.h"

enum { CELL_WIDTH = 9, CELL_HEIGHT = 18, BASELINE = 14, UPPER_HALF = 0x2580 };

/* A file has no theme of its own, so what is not painted is light on dark. */
static struct tile_look look_at(const struct canvas *canvas, int32_t x, int32_t y)
{
    struct tile tile = *canvas_at(canvas, x, y);
    if (canvas_look(canvas, x, y).code == ' ')
        tile.code = ' ';
    if (tile.paper == NO_COLOUR) {
        tile.paper = tile.lower = shade(HUE_NIGHT, DARKEST);
        tile.ink = NO_COLOUR;
    }
    return tile_look_of(&tile);
}

static bool same_pen(struct tile_look a, struct tile_look b)
{
    return a.style == b.style && a.ink == b.ink && a.paper == b.paper;
}

static void put_escaped(struct buffer *out, uint32_t code)
{
    if (code == '<' || code == '>' || code == '&' || code == '"')
        buffer_printf(out, "&#%u;", (unsigned)code);
    else if (code != RIGHT_HALF)
        buffer_code(out, code == 0xfffe || code == 0xffff ? '?' : code);
}

/* The colours of one half of each cell of a row, as runs. */
static void put_half_row(struct buffer *out, const struct canvas *canvas, int32_t y, bool upper)
{
    for (int32_t x = 0, start = 0, last = -1; x <= canvas->width; x++) {
        const struct tile_look look =
            x < canvas->width ? look_at(canvas, x, y) : (struct tile_look){0};
        const colour fill = upper && look.code == UPPER_HALF ? look.ink : look.paper;
        if (fill == last)
            continue;
        if (x > 0 && last != shade(HUE_NIGHT, DARKEST))
            buffer_printf(out, "<path d=\"M%d %dh%dv%dh-%dz\" fill=\"#%06x\"/>\n",
                          start * CELL_WIDTH, y * CELL_HEIGHT + !upper * CELL_HEIGHT / 2,
                          (x - start) * CELL_WIDTH, CELL_HEIGHT / 2, (x - start) * CELL_WIDTH,
                          (unsigned)colour_rgb((colour)last));
        start = x;
        last = fill;
    }
}

static bool is_ink(struct tile_look look)
{
    return (look.code != ' ' || look.style & STYLE_UNDERLINE) && look.code != UPPER_HALF;
}

/* Each run is stretched to its cells, so that any font keeps the grid. */
static void put_text_row(struct buffer *out, const struct canvas *canvas, int32_t y)
{
    for (int32_t x = 0, end; x < canvas->width; x = int_max(end, x + 1)) {
        const struct tile_look look = look_at(canvas, x, y);
        end = x;
        for (int32_t at = x; is_ink(look) && at < canvas->width && at <= end + 1; at++) {
            const struct tile_look next = look_at(canvas, at, y);
            const bool gap = next.code == ' ' && !((next.style | look.style) & STYLE_UNDERLINE);
            if (!gap && (!is_ink(next) || next.ink != look.ink || next.style != look.style))
                break;
            end = gap ? end : at + 1;
        }
        if (end == x)
            continue;
        buffer_printf(out, "<text x=\"%d\" y=\"%d\" textLength=\"%d\" fill=\"#%06x\"%s%s>",
                      x * CELL_WIDTH, y * CELL_HEIGHT + BASELINE, (end - x) * CELL_WIDTH,
                      (unsigned)colour_rgb(look.ink),
                      look.style & STYLE_BOLD ? " font-weight=\"bold\"" : "",
                      look.style & STYLE_UNDERLINE ? " text-decoration=\"underline\"" : "");
        for (int32_t at = x; at < end; at++)
            put_escaped(out, look_at(canvas, at, y).code);
        buffer_put(out, "</text>\n");
    }
}

void export_svg(struct buffer *out, const struct canvas *canvas, const char *title)
{
    const int32_t width = canvas->width * CELL_WIDTH, height = canvas->height * CELL_HEIGHT;
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" "
                  "font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"15\" "
                  "shape-rendering=\"crispEdges\" xml:space=\"preserve\">\n<title>",
                  width, height, width, height);
    while (*title)
        put_escaped(out, text_next_code(&title));
    buffer_printf(out, "</title>\n<rect width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n", width,
                  height, (unsigned)colour_rgb(shade(HUE_NIGHT, DARKEST)));
    for (int32_t y = 0; y < 2 * canvas->height; y++)
        put_half_row(out, canvas, y / 2, y % 2 == 0);
    for (int32_t y = 0; y < canvas->height; y++)
        put_text_row(out, canvas, y);
    buffer_put(out, "</svg>\n");
}

void export_cast_header(struct buffer *out, const struct canvas *canvas, const char *title)
{
    json_object(out, NULL);
    json_whole(out, "version", 2);
    json_whole(out, "width", canvas->width);
    json_whole(out, "height", canvas->height);
    json_text(out, "title", title);
    json_object(out, "env");
    json_text(out, "TERM", "xterm-256color");
    json_end_object(out);
    json_end_record(out);
}

/* A wide character's look also depends on the tiles beside it. */
static inline bool is_unchanged(const struct tile *now, const struct tile *then, int32_t x,
                                int32_t width)
{
    return tile_looks_the_same(&now[x], &then[x]) &&
           (now[x].code - 1 < FIRST_WIDE - 1 ||
            ((x == 0 || now[x - 1].code == then[x - 1].code) &&
             (x + 1 == width || now[x + 1].code == then[x + 1].code)));
}

void export_cast_frame(struct buffer *out, const struct canvas *canvas, const struct canvas *before,
                       double seconds)
{
    struct buffer bytes = {0};
    struct tile_look pen = {0};
    buffer_put(&bytes, before ? "" : "\033[2J");
    for (int32_t y = 0, width = canvas->width; y < canvas->height; y++) {
        const struct tile *now = canvas_at(canvas, 0, y),
                          *then = before ? canvas_at(before, 0, y) : NULL;

        for (int32_t x = 0, last = -2; x < width; x++) {
            if (then && is_unchanged(now, then, x, width))
                continue;
            const struct tile_look look = look_at(canvas, x, y);
            if (look.code == RIGHT_HALF || (before && look.code == look_at(before, x, y).code &&
                                            same_pen(look, look_at(before, x, y))))
                continue;
            if (x != last + 1)
                buffer_printf(&bytes, "\033[%d;%dH", y + 1, x + 1);
            if (!same_pen(look, pen))
                buffer_printf(&bytes, "\033[0;%s%s38;5;%d;48;5;%dm",
                              look.style & STYLE_BOLD ? "1;" : "",
                              look.style & STYLE_UNDERLINE ? "4;" : "", look.ink, look.paper);
            buffer_code(&bytes, look.code);
            pen = look;
            last = x;
        }
    }
    if (bytes.length > 0) {
        buffer_put(&bytes, "\033[m");
        json_array(out, NULL);
        json_real(out, NULL, seconds);
        json_text(out, NULL, "o");
        json_text(out, NULL, bytes.data);
        json_end_array(out);
        buffer_char(out, '\n');
    }
    buffer_free(&bytes);
}
