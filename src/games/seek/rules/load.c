/* Turns a map into the layout and the agents. The engine has already applied the map's knobs. */
#include <string.h>

#include "games/seek/rules/rules.h"

enum { PICTURE_LIMIT = 100, SMALL_ROCK = 28, LARGE_ROCK = 48 };
/* The published scene starts with a margin, in which the tank can turn round without leaving. */
enum { SCENE_WIDTH = 800, SCENE_HEIGHT = 480, SCENE_MARGIN = 90 };

/* An agent whose `brain` is NULL gets the brain of its side. */
static void add_agent(struct loading *loading, struct layout *layout, const char *id,
                      struct vec2 at, const struct brain *brain)
{
    const bool is_target = layout->start_count == TARGET;
    const struct seat seat = {.name = word_of(is_target ? "the target" : id),
                              .side = is_target ? ALLY : ENEMY,
                              .playable = is_target,
                              .brain = brain};
    loading_agent(loading, id, seat);
    layout->starts[layout->start_count++] = at;
}

static const struct brain *brain_of(const struct loading *loading, char symbol)
{
    return symbol == 'x' ? loading_brain(loading, ENEMY)
                         : loading_marked_brain(loading, (const char[]){symbol, '\0'});
}

/* Any capital but O is an agent, if a brain has it as its `marker`. */
static struct line legend_of(const struct loading *loading)
{
    struct line legend = line_of(".oO@x");
    for (const char *symbol = "ABCDEFGHIJKLMNPQRSTUVWXYZ"; *symbol; symbol++)
        if (brain_of(loading, *symbol))
            line_char(&legend, *symbol);
    return legend;
}

static struct vec2 random_place(struct dice_run *dice)
{
    const int32_t x = dice_next(dice, SCENE_MARGIN, SCENE_WIDTH - SCENE_MARGIN);
    const int32_t y = dice_next(dice, SCENE_MARGIN, SCENE_HEIGHT - SCENE_MARGIN);
    return (struct vec2){fix_of(x), fix_of(y)};
}

static void lay_out_scene(struct loading *loading, struct layout *layout)
{
    struct dice_run dice = {loading->seed, hash_text("place"), 0};
    layout->size = (struct vec2){FIX(SCENE_WIDTH), FIX(SCENE_HEIGHT)};
    add_agent(loading, layout, "target", random_place(&dice), NULL);
    add_agent(loading, layout, "seeker", random_place(&dice), NULL);
}

/* Readers of one cell of the picture. Each returns what is wrong with it, or NULL. */
typedef const char *cell_reader(struct loading *loading, struct layout *layout, char symbol,
                                struct vec2 at);

static const char *read_rock(struct loading *loading, struct layout *layout, char symbol,
                             struct vec2 at)
{
    (void)loading;
    if (layout->rock_count == ROCK_LIMIT)
        return "more than 64 rocks";
    const fix radius = fix_of(symbol == 'O' ? LARGE_ROCK : SMALL_ROCK);
    layout->rocks[layout->rock_count++] = (struct obstacle){vec3_of(at), radius + BODY_RADIUS};
    return NULL;
}

static const char *read_agent(struct loading *loading, struct layout *layout, char symbol,
                              struct vec2 at)
{
    for (int32_t i = 0; i < layout->rock_count; i++)
        if (vec3_distance(layout->rocks[i].at, vec3_of(at)) < layout->rocks[i].radius)
            return "this start is inside a rock, which is wider than its one cell";
    if (layout->start_count == BODY_LIMIT)
        return "more than 64 agents";
    if (symbol == '@') {
        if (layout->start_count > TARGET)
            return "a second @: there is only one target";
        add_agent(loading, layout, "target", at, NULL);
        return NULL;
    }
    const struct brain *brain = brain_of(loading, symbol);
    add_agent(loading, layout, line_of("%.20s%d", brain->noun, layout->start_count).text, at,
              brain);
    return NULL;
}

/* Reads, from the top left, each cell that holds one of the symbols. */
static bool read_cells(struct loading *loading, struct layout *layout, const char *symbols,
                       cell_reader *read, struct error *error)
{
    const struct mapfile *file = &loading->file;
    for (int32_t y = 0; y < file->row_count; y++)
        for (int32_t x = 0; x < file->rows[y].length; x++) {
            const char symbol = file->rows[y].text[x];
            const struct vec2 at = {fix_of(x * CELL_UNITS + CELL_UNITS / 2),
                                    fix_of(y * CELL_UNITS + CELL_UNITS / 2)};
            const char *fault = strchr(symbols, symbol) ? read(loading, layout, symbol, at) : NULL;
            if (fault)
                return mapfile_error(file, x, y, error, fault);
        }
    return true;
}

static bool read_picture(struct loading *loading, struct layout *layout, struct error *error)
{
    const struct mapfile *file = &loading->file;
    const struct line legend = legend_of(loading);
    if (!mapfile_check_picture(file, legend.text, PICTURE_LIMIT, error) ||
        !read_cells(loading, layout, "oO", read_rock, error) ||
        !read_cells(loading, layout, "@", read_agent, error))
        return false;
    if (layout->start_count == 0)
        return error_at(error, file->name, file->rows[0].line, "the picture has no target, @");
    if (!read_cells(loading, layout, strchr(legend.text, 'x'), read_agent, error))
        return false;
    if (layout->start_count == 1)
        return error_at(error, file->name, file->rows[0].line,
                        "the picture has nobody but the target: add an x");
    layout->fenced = true;
    layout->size = (struct vec2){fix_of(file->rows[0].length * CELL_UNITS),
                                 fix_of(file->row_count * CELL_UNITS)};
    return true;
}

bool seek_load(struct loading *loading, struct error *error)
{
    struct layout *layout = arena_new(loading->arena, 1, sizeof *layout);
    if (loading->file.row_count == 0 && loading->file.entry_count > 0)
        lay_out_scene(loading, layout);
    else if (!read_picture(loading, layout, error))
        return false;
    loading->data = layout;
    loading->world_size = sizeof(struct yard) + (size_t)layout->start_count * sizeof(struct body);
    return true;
}
