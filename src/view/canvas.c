#include "view/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

struct canvas canvas_new(int32_t width, int32_t height, bool unicode)
{
    struct tile *tiles = memory_new((size_t)width * (size_t)height, sizeof *tiles);
    const struct canvas canvas = {tiles,   width, height, width, {0, 0, width, height},
                                  unicode, false, false};
    canvas_clear(&canvas);
    return canvas;
}

struct canvas canvas_like(const struct canvas *model, int32_t width, int32_t height)
{
    struct canvas canvas = canvas_new(width, height, model->unicode);
    canvas.console = model->console;
    canvas.painted = model->painted;
    return canvas;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->tiles);
    *canvas = (struct canvas){0};
}

struct canvas canvas_part(const struct canvas *canvas, struct rect area)
{
    struct canvas part = *canvas;
    const int32_t x = int_max(0, area.x), y = int_max(0, area.y);
    part.width = int_max(0, int_min(area.x + area.width, canvas->width) - x);
    part.height = int_max(0, int_min(area.y + area.height, canvas->height) - y);
    if (part.width > 0 && part.height > 0)
        part.tiles += y * canvas->stride + x;
    part.clip = rect_overlap(
        (struct rect){0, 0, part.width, part.height},
        (struct rect){part.clip.x - x, part.clip.y - y, part.clip.width, part.clip.height});
    return part;
}

struct rect rect_overlap(struct rect a, struct rect b)
{
    const int32_t x = int_max(a.x, b.x), y = int_max(a.y, b.y);
    return (struct rect){x, y, int_max(0, int_min(a.x + a.width, b.x + b.width) - x),
                         int_max(0, int_min(a.y + a.height, b.y + b.height) - y)};
}

struct canvas canvas_clipped(const struct canvas *canvas, struct rect area)
{
    struct canvas clipped = *canvas;
    clipped.clip = rect_overlap(canvas->clip, area);
    return clipped;
}

/* What the kernel's own font and Debian's console fonts all have. */
static bool console_has(uint32_t code)
{
    static const uint32_t glyphs[] = U"─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬░▒█·•■▲▼↑↓←→°«»±÷♦";
    int32_t at = 0;
    while (glyphs[at] && glyphs[at] != code)
        at++;
    return code < 0x7f || glyphs[at];
}

const char *canvas_either(const struct canvas *canvas, const char *ascii, const char *unicode)
{
    for (const char *rest = unicode; canvas->console && *rest;)
        if (!console_has(text_next_code(&rest)))
            return ascii;
    return canvas->unicode ? unicode : ascii;
}

static inline uint32_t glyph_of(const struct canvas *canvas, uint32_t code)
{
    if (code == '\t' || code == 0)
        return ' ';
    return (code < ' ' || code >= 0x7f) && (!canvas->unicode || !text_is_safe(code)) ? '?' : code;
}

static void put(const struct canvas *canvas, struct tile *tile, uint32_t code, uint32_t style)
{
    tile->code = code;
    tile->style = (uint8_t)style;
    if (!canvas->painted)
        return;
    tile->ink = (colour)(style >> 8);
    tile->paper = tile->lower = (colour)(style >> 16 ? style >> 16 : tile->paper);
}

int32_t canvas_thing(const struct canvas *canvas, int32_t x, int32_t y, uint32_t style,
                     const char *text, const char *what, int32_t agent)
{
    while (*text) {
        const uint32_t given =
            *text >= ' ' && *text < 0x7f ? (uint32_t)*text++ : text_next_code(&text);
        const uint32_t code = glyph_of(canvas, given);
        const int32_t width = given < 0x80 ? 1 : text_code_width(given);
        for (int32_t column = 0; column < width; column++, x++) {
            struct tile *tile = canvas_at(canvas, x, y);
            if (!tile)
                continue;
            put(canvas, tile, column == 0 || code == '?' ? code : RIGHT_HALF, style);
            tile->agent = (int16_t)agent;
            tile->what = what;
        }
    }
    return x;
}

int32_t canvas_text(const struct canvas *canvas, int32_t x, int32_t y, uint32_t style,
                    const char *text)
{
    return canvas_thing(canvas, x, y, style, text, NULL, -1);
}

int32_t canvas_printf(const struct canvas *canvas, int32_t x, int32_t y, uint32_t style,
                      const char *format, ...)
{
    char text[512];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    return canvas_text(canvas, x, y, style, text);
}

/* Where the row that starts at `text` ends. */
static const char *row_end(const char *text, int32_t width)
{
    const char *space = NULL, *at = text;
    for (int32_t used = 0; *at && *at != '\n';) {
        const char *start = at;
        if (*at == ' ')
            space = at;
        used += text_code_width(text_next_code(&at));
        if (used > width && start > text)
            return space && space > text ? space : start;
    }
    return at;
}

int32_t canvas_wrap(const struct canvas *canvas, struct rect area, uint32_t style, const char *text)
{
    int32_t rows = 0;
    for (; *text; rows++) {
        const char *end = row_end(text, int_max(1, area.width));
        if (rows < area.height)
            canvas_printf(canvas, area.x, area.y + rows, style, "%.*s", (int)(end - text), text);
        text = *end == '\n' ? end + 1 : end + strspn(end, " ");
    }
    return rows;
}

void canvas_fill(const struct canvas *canvas, struct rect area, uint32_t style, const char *glyph)
{
    const uint32_t code = glyph_of(canvas, text_next_code(&glyph));
    area = rect_overlap(area, canvas->clip);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            struct tile *tile = &canvas->tiles[y * canvas->stride + x];
            put(canvas, tile, code, style);
            tile->agent = -1;
            tile->what = NULL;
        }
}

void canvas_clear(const struct canvas *canvas)
{
    const struct rect area = canvas->clip;
    if (area.width == 0 || area.height == 0)
        return;
    struct tile *first = canvas_at(canvas, area.x, area.y);
    for (int32_t x = 0; x < area.width; x++)
        first[x] = (struct tile){.code = ' ', .agent = -1};
    for (int32_t y = 1; y < area.height; y++)
        memcpy(&first[y * canvas->stride], first, (size_t)area.width * sizeof *first);
}

void canvas_box(const struct canvas *canvas, struct rect area, uint32_t style)
{
    const int32_t right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    const char *across = canvas_either(canvas, "-", "─"), *down = canvas_either(canvas, "|", "│");
    canvas_fill(canvas, (struct rect){area.x, area.y, area.width, 1}, style, across);
    canvas_fill(canvas, (struct rect){area.x, bottom, area.width, 1}, style, across);
    canvas_fill(canvas, (struct rect){area.x, area.y, 1, area.height}, style, down);
    canvas_fill(canvas, (struct rect){right, area.y, 1, area.height}, style, down);
    canvas_text(canvas, area.x, area.y, style, canvas_either(canvas, "+", "┌"));
    canvas_text(canvas, right, area.y, style, canvas_either(canvas, "+", "┐"));
    canvas_text(canvas, area.x, bottom, style, canvas_either(canvas, "+", "└"));
    canvas_text(canvas, right, bottom, style, canvas_either(canvas, "+", "┘"));
}

void canvas_bar(const struct canvas *canvas, int32_t x, int32_t y, int32_t width, uint32_t style,
                int64_t part, int64_t whole)
{
    /* Rounded up: the last sliver of something is not nothing. */
    const int32_t filled =
        whole > 0 ? (int32_t)((fix_clamp(part, 0, whole) * width + whole - 1) / whole) : 0;
    canvas_fill(canvas, (struct rect){x, y, width, 1}, INK_FAINT, canvas_either(canvas, ".", "·"));
    canvas_fill(canvas, (struct rect){x, y, filled, 1}, style, canvas_either(canvas, "#", "■"));
}

void canvas_stress(const struct canvas *canvas, struct rect area, uint32_t attributes)
{
    area = rect_overlap(area, canvas->clip);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            canvas->tiles[y * canvas->stride + x].style |= (uint8_t)attributes;
}

void canvas_tag(const struct canvas *canvas, struct rect area, const char *what, int32_t index)
{
    area = rect_overlap(area, canvas->clip);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            canvas->tiles[y * canvas->stride + x].what = what;
            canvas->tiles[y * canvas->stride + x].agent = (int16_t)index;
        }
}

void canvas_tint(const struct canvas *canvas, int32_t x, int32_t y, uint32_t style,
                 const char *glyph)
{
    struct tile *tile = canvas_at(canvas, x, y);
    if (!tile || tile->agent >= 0 || tile->style & STYLE_LABEL)
        return;
    const bool ground = tile->code == ' ' || tile->code == '.' || tile->code == 0xb7 || !tile->what;
    put(canvas, tile, ground ? glyph_of(canvas, text_next_code(&glyph)) : tile->code,
        ground ? style : style | (tile->style & STYLE_REVERSE));
}

static bool covers_nobody(const struct canvas *canvas, struct rect area)
{
    /* Two labels side by side would read as one word. */
    for (int32_t x = area.x - 1; area.width > 2 && x <= area.x + area.width; x += area.width + 1)
        if (canvas_at(canvas, x, area.y) && canvas_at(canvas, x, area.y)->style & STYLE_LABEL)
            return false;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            if (!canvas_at(canvas, x, y) || canvas_at(canvas, x, y)->agent >= 0 ||
                canvas_at(canvas, x, y)->style & (STYLE_REVERSE | STYLE_LABEL))
                return false;
    return true;
}

struct cell canvas_free_place(const struct canvas *canvas, struct rect wanted)
{
    enum { REACH = 3 };
    struct cell best = {wanted.x, wanted.y};
    int32_t least = covers_nobody(canvas, wanted) ? 0 : INT32_MAX;
    for (int32_t dy = -REACH; least > 0 && dy <= REACH; dy++)
        for (int32_t dx = -2 * REACH; dx <= 2 * REACH; dx++)
            if (dx * dx + 4 * dy * dy < least &&
                covers_nobody(canvas, (struct rect){wanted.x + dx, wanted.y + dy, wanted.width,
                                                    wanted.height})) {
                least = dx * dx + 4 * dy * dy;
                best = (struct cell){wanted.x + dx, wanted.y + dy};
            }
    return best;
}

struct tile_look tile_look_of(const struct tile *tile)
{
    enum { UPPER_HALF = 0x2580 };
    struct tile_look look = {tile->code, tile->style & (STYLE_CURSOR - 1), tile->ink, tile->paper};
    if (look.code == ' ' && tile->lower != tile->paper)
        return (struct tile_look){UPPER_HALF, 0, tile->paper, tile->lower};
    if (look.paper && !look.ink)
        look.ink = colour_of_ink(look.style, look.paper);
    if (look.ink && look.style & STYLE_REVERSE) {
        look.paper = look.ink;
        look.ink = colour_of_ink(INK_PLAIN, look.paper);
        look.style ^= STYLE_REVERSE;
    }
    /* A shade that is picked for a painted ground may not read on the terminal's own. */
    look.ink = look.paper ? look.ink : NO_COLOUR;
    look.style = (uint8_t)(look.paper ? look.style & ~INK_MASK : look.style);
    /* A plain space has no ink to change to. */
    if (look.code == ' ' && !(look.style & (STYLE_REVERSE | STYLE_UNDERLINE)))
        return (struct tile_look){' ', 0, NO_COLOUR, look.paper};
    return look;
}

struct tile_look canvas_look(const struct canvas *canvas, int32_t x, int32_t y)
{
    const struct tile *at = &canvas->tiles[y * canvas->stride + x];
    struct tile tile = *at;
    if (tile.code == RIGHT_HALF
            ? x == 0 || text_code_width(at[-1].code) < 2
            : tile.code >= FIRST_WIDE && (x + 1 == canvas->width || at[1].code != RIGHT_HALF) &&
                  text_code_width(tile.code) == 2)
        tile.code = ' ';
    return tile_look_of(&tile);
}

void canvas_dump(const struct canvas *canvas, struct buffer *text)
{
    for (int32_t y = 0; y < canvas->height; y++) {
        int32_t width = canvas->width;
        while (width > 0 && canvas_look(canvas, width - 1, y).code == ' ')
            width--;
        for (int32_t x = 0; x < width; x++)
            if (canvas_look(canvas, x, y).code != RIGHT_HALF)
                buffer_code(text, canvas_look(canvas, x, y).code);
        buffer_char(text, '\n');
    }
}
