/* Reads a maze. A Battle City stage file is the same picture, with no header and no letters. */
#include <ctype.h>
#include <string.h>

#include "core/path.h"
#include "games/tank/rules/rules.h"

enum { STAGE_SIZE = 26 };

static const char legend[] = ".#@~%-HPhp";
static const uint8_t legend_terrain[sizeof legend] = {GROUND, BRICK, STEEL, WATER, FOREST, ICE};

struct landmark {
    char letter;
    const char *name;
    struct cell implied; /* in a stage file */
};

static const struct landmark headquarters = {'H', "headquarters", {12, 24}};
static const struct landmark player = {'P', "player", {8, 24}};

static char letter_at(const struct mapfile *file, struct cell cell)
{
    return (char)toupper((uint8_t)file->rows[cell.y].text[cell.x]);
}

static bool check_landmark(const struct mapfile *file, const struct grid *grid,
                           const struct landmark *mark, struct cell place, struct error *error)
{
    for (int32_t i = 0; i < 4; i++) {
        const struct cell cell = {place.x + i % 2, place.y + i / 2};
        if (!grid_holds(grid, cell) ||
            (letter_at(file, cell) != mark->letter && letter_at(file, cell) != '.'))
            return mapfile_error(
                file, place.x, place.y, error,
                line_of("the %s needs 2 x 2 free cells, from here to the right and down",
                        mark->name)
                    .text);
    }
    return true;
}

/* The letter marks the top left cell, and may fill the other three. */
static bool find_landmark(const struct mapfile *file, const struct grid *grid,
                          const struct landmark *mark, struct cell *place, struct error *error)
{
    bool found = false;
    for (int32_t i = 0; i < grid->width * grid->height; i++) {
        const struct cell cell = grid_cell(grid, i);
        if (letter_at(file, cell) != mark->letter)
            continue;
        if (!found)
            *place = cell;
        else if (cell.x < place->x || !place_overlaps(cell, *place))
            return mapfile_error(file, cell.x, cell.y, error,
                                 line_of("a second %s; the first is on line %d", mark->name,
                                         file->rows[place->y].line)
                                     .text);
        found = true;
    }
    if (found)
        return check_landmark(file, grid, mark, *place, error);
    *place = mark->implied;
    return (grid->width == STAGE_SIZE && grid->height == STAGE_SIZE) ||
           error_at(error, file->name, file->rows[grid->height - 1].line,
                    "no %s: mark it with %c (a stage file of %d x %d implies it, but this picture "
                    "is %d x %d)",
                    mark->name, mark->letter, STAGE_SIZE, STAGE_SIZE, grid->width, grid->height);
}

static void fill_place(const struct grid *grid, uint8_t *cells, struct cell place, uint8_t terrain)
{
    for (int32_t i = 0; i < 4; i++)
        cells[grid_index(grid, (struct cell){place.x + i % 2, place.y + i / 2})] = terrain;
}

static bool read_picture(struct loading *loading, struct maze *maze, struct error *error)
{
    const struct mapfile *file = &loading->file;
    if (!mapfile_check_picture(file, legend, MAZE_LIMIT, error))
        return false;
    const int32_t width = file->rows[0].length, count = width * file->row_count;
    uint8_t *cells = arena_new(loading->arena, (size_t)count, 1);
    maze->terrain = (struct grid){width, file->row_count, cells};
    for (int32_t i = 0; i < count; i++)
        cells[i] = legend_terrain[strchr(legend, file->rows[i / width].text[i % width]) - legend];
    if (!find_landmark(file, &maze->terrain, &headquarters, &maze->hq, error) ||
        !find_landmark(file, &maze->terrain, &player, &maze->home, error))
        return false;
    if (place_overlaps(maze->hq, maze->home))
        return mapfile_error(file, maze->home.x, maze->home.y, error,
                             "the player and the headquarters overlap: each takes 2 x 2 cells");
    fill_place(&maze->terrain, cells, maze->home, GROUND);
    fill_place(&maze->terrain, cells, maze->hq, BASE);
    return true;
}

static void find_reachable(struct arena *arena, struct maze *maze)
{
    const struct field_view view = {.maze = maze, .terrain = maze->terrain.cells};
    const int32_t count = maze->terrain.width * maze->terrain.height;
    uint8_t *open = arena_new(arena, (size_t)count, 1);
    maze->reachable = (struct grid){maze->terrain.width, maze->terrain.height, open};
    for (int32_t i = 0; i < count; i++)
        open[i] = !(maze_under(&view, grid_cell(&maze->terrain, i)) & STOPS_ROUTES);
    struct arena brief = {0};
    struct path_finder *finder = path_finder_new(&brief, count);
    path_flood(finder, &maze->reachable, PATH_FOUR, maze->home, INT64_MAX);
    for (int32_t i = 0; i < count; i++)
        open[i] = path_cost(finder, grid_cell(&maze->terrain, i)) != PATH_NONE;
    arena_free(&brief);
}

static bool check_top_row(struct loading *loading, const struct maze *maze, struct error *error)
{
    const struct field_view view = {.maze = maze, .terrain = maze->terrain.cells};
    const int32_t line = loading->file.rows[0].line;
    int32_t gates = 0, cut_off = -1;
    for (struct cell place = {maze->terrain.width - 2, 0}; place.x >= 0; place.x--) {
        if (maze_under(&view, place) & STOPS_TANKS || place_overlaps(place, maze->home))
            continue;
        gates++;
        cut_off = grid_at(&maze->reachable, place) ? cut_off : place.x;
    }
    if (cut_off >= 0)
        loading_warn(loading, line,
                     "column %d: an enemy may enter here, where the player cannot drive",
                     cut_off + 1);
    return gates > 0 || error_at(error, loading->name, line,
                                 "the enemies have no way in: the top two rows need 2 x 2 free "
                                 "cells somewhere");
}

/* A stage file is known by its first row alone, so that a fault further down is reported as a fault
 * in a stage. */
bool tank_recognises(const char *text)
{
    return strspn(text, ".#@~%-") == STAGE_SIZE && !strchr(text, '=');
}

bool tank_load(struct loading *loading, struct error *error)
{
    struct maze *maze = arena_new(loading->arena, 1, sizeof *maze);
    if (loading->foreign &&
        !mapfile_parse(&loading->file, loading->name, loading->text, loading->arena, error))
        return false;
    if (!read_picture(loading, maze, error))
        return false;
    find_reachable(loading->arena, maze);
    if (!check_top_row(loading, maze, error))
        return false;

    maze->enemies = fix_int(loading->knobs[K_ENEMIES]);
    loading_agent(loading, "player",
                  (struct seat){.name = {"the player"}, .side = ALLY, .playable = true});
    for (int32_t i = 1; i <= maze->enemies; i++)
        loading_agent(loading, line_of("tank%d", i).text, (struct seat){.side = ENEMY});
    if (loading->knobs[K_PARTNER])
        loading_agent(loading, "partner", (struct seat){.name = {"the partner"}, .side = ALLY});
    maze->second_home = (struct cell){2 * maze->hq.x - maze->home.x, maze->home.y};
    if (!grid_at(&maze->reachable, maze->second_home))
        maze->second_home = maze->home;
    loading->data = maze;
    loading->world_size = sizeof(struct battle) +
                          (size_t)loading->setup->seats.count * sizeof(struct tank) +
                          (size_t)maze->terrain.width * (size_t)maze->terrain.height;
    return true;
}
