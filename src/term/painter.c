#define NCURSES_WIDECHAR 1

#include "term/painter.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <term.h>
#include <unistd.h>
#include <wchar.h>

#include "core/memory.h"

#define ASCII_SET "\033(B"

struct painter {
    SCREEN *screen;
    FILE *file;
    struct tile_look *shown;
    struct cell cursor;
    bool colour, ansi;
    int inks[INK_MASK + 1], paper;
    int32_t next_row; /* where a frame that was cut short goes on */
};

static FILE *open_memory_file(void)
{
#ifdef MFD_CLOEXEC
    const int file = memfd_create("ponder", MFD_CLOEXEC);
    if (file >= 0)
        return fdopen(file, "w+");
#endif
    return tmpfile();
}

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

/* Curses sets both ink and paper when either changes, and the character set with every attribute.
 * This takes out what is already set, which is a sixth of a busy picture. */
static void drop_repeated_settings(struct buffer *out, int32_t from)
{
    struct word set[2] = {{""}, {""}};
    char *to = out->data + from;
    for (const char *at = to, *end = out->data + out->length; at < end;) {
        at += at[0] == '\033' && strncmp(at, ASCII_SET "\033[", 5) == 0 ? strlen(ASCII_SET) : 0;
        const bool control = at[0] == '\033' && at[1] == '[';
        const size_t last = control ? 2 + strspn(at + 2, "0123456789;:") : 0;
        const size_t length = control && at[last] == 'm' ? last + 1 : 1;
        bool repeated = false;
        if (length > 4 && length < sizeof set->text && (at[2] == '3' || at[2] == '4') &&
            at[3] == '8') {
            char *known = set[at[2] - '3'].text;
            repeated = memcmp(known, at, length) == 0;
            memcpy(known, at, length);
        } else if (length > 1) {
            set[0].text[0] = set[1].text[0] = '\0';
        }
        if (!repeated)
            to = (char *)memmove(to, at, length) + length;
        at += length;
    }
    *to = '\0';
    out->length = (int32_t)(to - out->data);
}

/* Moves what curses wrote into `out`. */
static void collect(const struct painter *painter, struct buffer *out)
{
    const int file = fileno(painter->file);
    fflush(painter->file);
    const off_t length = lseek(file, 0, SEEK_CUR);
    char chunk[4096];
    ssize_t got = 1;
    const int32_t from = out->length;
    for (off_t at = 0; at < length && got > 0; at += got) {
        got = pread(file, chunk, (size_t)fix_min(length - at, sizeof chunk), at);
        buffer_add(out, chunk, (size_t)fix_max(0, got));
    }
    lseek(file, 0, SEEK_SET);
    if (out->length > from)
        drop_repeated_settings(out, from);
}

/* A terminal of direct colour takes a number from 8 up as red, green and blue. */
static int curses_colour(colour of)
{
    return COLORS > 256 ? int_max(8, (int32_t)colour_rgb(of)) : of;
}

static void start_colour(struct painter *painter)
{
    enum { GREY = 244, LIGHT_BLUE = 33 };
    painter->colour = has_colors() && start_color() == OK && COLORS >= 8;
    if (!painter->colour)
        return;
    /* The terminal's own palette, which its owner has matched to its background. */
    painter->paper = use_default_colors() == OK ? -1 : COLOR_BLACK;
    const int plain = painter->paper < 0 ? -1 : COLOR_WHITE;
    /* Bright black is the background itself in some palettes, and blue too dark in others. */
    const int faint = COLORS >= 256 ? curses_colour(GREY) : plain;
    const int blue = COLORS >= 256 ? curses_colour(LIGHT_BLUE) : COLORS >= 16 ? 12 : COLOR_BLUE;
    const int inks[] = {plain,        faint, COLOR_RED,     COLOR_GREEN,
                        COLOR_YELLOW, blue,  COLOR_MAGENTA, COLOR_CYAN};
    memcpy(painter->inks, inks, sizeof inks);
}

/* Asked first, because a newterm that fails leaks what it had allocated. */
static bool has_entry(const char *name, FILE *file)
{
    int status;
    if (!*name || setupterm(name, fileno(file), &status) != OK)
        return false;
    del_curterm(cur_term);
    return true;
}

/* Curses cannot ask a file for its size, and fails on an entry that gives none, so it is given one
 * through the environment. That is put back, since editors and outside programs inherit it. */
static SCREEN *open_screen(const char *name, FILE *file)
{
    static const char *const variables[][2] = {{"LINES", "24"}, {"COLUMNS", "80"}};
    char *before[COUNT(variables)];
    for (int32_t i = 0; i < COUNT(variables); i++) {
        const char *value = getenv(variables[i][0]);
        before[i] = value ? strdup(value) : NULL;
        setenv(variables[i][0], variables[i][1], 1);
    }
    SCREEN *screen = has_entry(name, file) ? newterm(name, file, file) : NULL;
    for (int32_t i = 0; i < COUNT(variables); i++) {
        if (before[i])
            setenv(variables[i][0], before[i], 1);
        else
            unsetenv(variables[i][0]);
        free(before[i]);
    }
    return screen;
}

struct painter *painter_new(bool coloured, struct painter_traits *traits, struct error *error)
{
    const char *given = getenv("TERM");
    const struct line term = line_of("%s", given ? given : "");
    const char *name = term.text;
    const char *const names[] = {name, "xterm-256color", "xterm", "vt100"};
    struct painter *painter = memory_new(1, sizeof *painter);
    painter->file = open_memory_file();
    setlocale(LC_CTYPE, "");
    for (int32_t i = 0; painter->file && !painter->screen && i < COUNT(names); i++)
        painter->screen = open_screen(names[i], painter->file);
    if (!painter->screen || !*capability("cup")) {
        error_set(error, "the terminal '%.40s' cannot move its cursor, or has no terminfo entry",
                  name);
        painter_free(painter);
        return NULL;
    }
    painter->ansi = traits->ansi = strncmp(capability("cup"), "\033[", 2) == 0;
    /* No entry says which glyphs there are; but a terminal without colour is older than UTF-8. */
    traits->unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && has_colors();
    traits->console = strncmp(name, "linux", strlen("linux")) == 0;
    if (coloured)
        start_colour(painter);
    traits->paints = painter->colour && COLORS >= 256;
    typeahead(-1);
    idcok(stdscr, FALSE);
    /* painter_enter stands in for the greeting that curses has just written. */
    struct buffer greeting = {0};
    refresh();
    collect(painter, &greeting);
    buffer_free(&greeting);
    return painter;
}

void painter_free(struct painter *painter)
{
    if (!painter)
        return;
    if (painter->screen) {
        endwin();
        delscreen(painter->screen);
    }
    if (painter->file)
        fclose(painter->file);
    free(painter->shown);
    free(painter);
}

void painter_reset(struct painter *painter, int32_t width, int32_t height)
{
    free(painter->shown);
    painter->shown = memory_new((size_t)width * (size_t)height, sizeof *painter->shown);
    for (int32_t i = 0; i < width * height; i++)
        painter->shown[i].code = ' ';
    painter->next_row = 0;
    resize_term(height, width);
    erase();
    clearok(curscr, TRUE);
}

static bool same_colours(struct tile_look a, struct tile_look b)
{
    return a.style == b.style && a.ink == b.ink && a.paper == b.paper;
}

static int pair_of(const struct painter *painter, struct tile_look look)
{
    if (!painter->colour || (!look.paper && !(look.style & INK_MASK)))
        return 0;
    if (!look.paper)
        return alloc_pair(painter->inks[look.style & INK_MASK], painter->paper);
    return alloc_pair(curses_colour(look.ink ? look.ink : look.paper), curses_colour(look.paper));
}

static void paint_tile(int32_t x, int32_t y, struct tile_look look, int pair)
{
    const attr_t attributes = (look.style & STYLE_BOLD ? A_BOLD : 0) |
                              (look.style & STYLE_REVERSE ? A_REVERSE : 0) |
                              (look.style & STYLE_UNDERLINE ? A_UNDERLINE : 0);
    const wchar_t code = (wchar_t)look.code;
    const wchar_t text[] = {code < 0x80 || wcwidth(code) > 0 ? code : L'?', L'\0'};
    cchar_t cell;
    setcchar(&cell, text, attributes, 0, &pair);
    mvadd_wch(y, x, &cell);
}

/* A short gap between glyphs of the same colours is sent in those colours, and not in its own. */
static bool is_gap(const struct canvas *canvas, int32_t x, int32_t y, struct tile_look before)
{
    enum { WIDEST_GAP = 8 };
    if (before.style & (STYLE_REVERSE | STYLE_UNDERLINE))
        return false;
    const struct tile_look blank = {' ', 0, NO_COLOUR, before.paper};
    for (int32_t at = x; at < int_min(x + WIDEST_GAP, canvas->width); at++) {
        const struct tile_look look = canvas_look(canvas, at, y);
        if (look.code != ' ' || !same_colours(look, blank))
            return same_colours(look, before);
    }
    return false;
}

/* Returns a guess at the bytes that it will take. */
static int64_t paint_row(struct painter *painter, const struct canvas *canvas, int32_t y)
{
    const struct tile *row = canvas_at(canvas, 0, y);
    struct tile_look *shown = &painter->shown[y * canvas->width], before = {0}, left = {0};
    int64_t bytes = 0;
    int pair = 0;
    for (int32_t x = 0, last = -2; x < canvas->width; x++) {
        if (row[x].style & STYLE_CURSOR)
            painter->cursor = (struct cell){x, y};
        struct tile_look look = canvas_look(canvas, x, y);
        if (look.code == ' ' && !same_colours(look, left) && is_gap(canvas, x, y, left))
            look = (struct tile_look){' ', left.style, left.ink, left.paper};
        left = look;
        if (look.code == shown[x].code && same_colours(look, shown[x]))
            continue;

        const bool recoloured = last < 0 || !same_colours(look, before);
        bytes += (look.code < 0x80 ? 1 : 3) + (x == last + 1 ? 0 : 6) +
                 (!recoloured  ? 0
                  : look.paper ? 20
                               : 10);
        pair = recoloured ? pair_of(painter, look) : pair;
        last = x;
        shown[x] = before = look;
        if (look.code != RIGHT_HALF)
            paint_tile(x, y, look, pair);
    }
    return bytes;
}

bool painter_paint(struct painter *painter, const struct canvas *canvas, int64_t allowance,
                   struct buffer *out)
{
    const struct cell cursor = painter->cursor;
    /* The top and bottom lines say what is going on, so they never wait their turn. */
    int64_t bytes = paint_row(painter, canvas, 0) + paint_row(painter, canvas, canvas->height - 1);
    int32_t rows = 0;
    for (; rows < canvas->height && (rows == 0 || bytes < allowance); rows++)
        bytes += paint_row(painter, canvas, (painter->next_row + rows) % canvas->height);
    painter->next_row = (painter->next_row + rows) % canvas->height;
    if (bytes == 0 && !is_cleared(curscr) && cell_equal(cursor, painter->cursor))
        return true;
    move(painter->cursor.y, painter->cursor.x);
    refresh();
    collect(painter, out);
    return rows == canvas->height;
}

/* Without any delay that terminfo asks for: no terminal of today needs one. */
static void put_capability(struct buffer *out, const char *name)
{
    const char *value = capability(name), *delay = strstr(value, "$<");
    buffer_add(out, value, delay ? (size_t)(delay - value) : strlen(value));
}

void painter_enter(const struct painter *painter, struct buffer *out)
{
    put_capability(out, "smcup");
    put_capability(out, "civis");
    if (painter->ansi)
        buffer_put(out,
                   ASCII_SET "\033[?2004h\033[?1004h"); /* to be told of pastes, and of focus */
}

void painter_leave(const struct painter *painter, struct buffer *out)
{
    /* CAN ends any sequence that a frame was cut off in. */
    if (painter->ansi)
        buffer_put(out, "\030\033[m\033[?2004l\033[?1004l" MOUSE_OFF);
    else
        put_capability(out, "sgr0");
    put_capability(out, *capability("rmcup") ? "rmcup" : "clear");
    put_capability(out, "cnorm");
}
