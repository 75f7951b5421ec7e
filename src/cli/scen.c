#include "cli/scen.h"

#include "cli/output.h"
#include "core/json.h"
#include "core/movingai.h"
#include "core/path.h"
#include "core/text.h"

#define TOLERANCE FIX(0.01)

struct job {
    const char *map_path, *scen_path;
    bool json;
    struct grid land, water;
    struct movingai_scenario scenario;
    struct arena arena;
};

static bool read_files(struct job *job, struct error *error)
{
    struct buffer map = {0}, scen = {0};
    const bool ok =
        text_read_file(job->map_path, TEXT_MAP_LIMIT, &map, error) &&
        (movingai_recognises(buffer_text(&map)) ||
         error_at(error, job->map_path, 1,
                  "--scen needs a Moving AI map, which starts with 'type octile'")) &&
        movingai_read_map(job->map_path, buffer_text(&map), &job->arena, &job->land, error) &&
        movingai_read_water(job->map_path, buffer_text(&map), &job->arena, &job->water, error) &&
        text_read_file(job->scen_path, TEXT_MAP_LIMIT, &scen, error) &&
        movingai_read_scenario(job->scen_path, buffer_text(&scen), &job->land, &job->arena,
                               &job->scenario, error);
    buffer_free(&map);
    buffer_free(&scen);
    return ok;
}

/* A map at the size that a route asks for. It is kept until a route asks for another. */
struct scaled {
    const struct grid *of;
    struct grid map;
    uint8_t *cells;
};

static struct cell unscaled(const struct grid *map, struct cell size, struct cell cell)
{
    return (struct cell){cell.x * map->width / size.x, cell.y * map->height / size.y};
}

/* Land and water are not passable from each other, so the start says which a route may use. */
static const struct grid *map_for(const struct job *job, const struct movingai_route *route,
                                  struct scaled *scaled)
{
    const struct cell size = route->size;
    const bool afloat = grid_at(&job->water, unscaled(&job->water, size, route->from));
    const struct grid *map = afloat ? &job->water : &job->land;
    if (size.x == map->width && size.y == map->height)
        return map;
    if (scaled->of != map || size.x != scaled->map.width || size.y != scaled->map.height) {
        scaled->of = map;
        scaled->map = (struct grid){size.x, size.y, scaled->cells};
        for (int32_t i = 0; i < size.x * size.y; i++)
            scaled->cells[i] = grid_at(map, unscaled(map, size, grid_cell(&scaled->map, i)));
    }
    return &scaled->map;
}

/* From the route's own steps: over the thousands of diagonals of a large maze, the rounding in the
 * finder's square root of 2 would add up to more than the tolerance. */
static fix measure(struct path_finder *finder, const struct grid *map,
                   const struct movingai_route *route)
{
    if (!grid_at(map, route->from) ||
        path_find(finder, map, PATH_EIGHT, route->from, route->to) == PATH_NONE)
        return PATH_NONE;
    int64_t straight = 0, diagonal = 0;
    for (struct cell at = route->to; !cell_equal(at, route->from);) {
        const struct cell before = path_before(finder, at);
        *(before.x != at.x && before.y != at.y ? &diagonal : &straight) += 1;
        at = before;
    }
    return fix_of(straight) + diagonal * FIX(1414213.562373) / 1000000;
}

static void put_cell(struct buffer *out, const char *key, struct cell cell)
{
    json_array(out, key);
    json_whole(out, NULL, cell.x);
    json_whole(out, NULL, cell.y);
    json_end_array(out);
}

/* Lengths are told in cells of the map as its file has it. In two parts, since a file may give a
 * length that is too large for fix_mul. */
static fix in_own_cells(const struct movingai_route *route, fix length)
{
    const fix whole = fix_min(length / FIX_ONE, INT32_MAX);
    return whole * route->scale + fix_mul(length % FIX_ONE, route->scale);
}

static void report_route(const struct job *job, const struct movingai_route *route, fix length,
                         struct buffer *out)
{
    const fix found = in_own_cells(route, length), optimal = in_own_cells(route, route->optimal);
    if (job->json) {
        json_record(out, "route");
        json_whole(out, "line", route->line);
        put_cell(out, "from", route->from);
        put_cell(out, "to", route->to);
        if (length == PATH_NONE)
            json_text(out, "length", NULL);
        else
            json_number(out, "length", found);
        json_number(out, "optimal", optimal);
        json_end_record(out);
        return;
    }
    struct error message;
    error_at(&message, job->scen_path, route->line, "from %d,%d to %d,%d: found %s, expected %s",
             route->from.x, route->from.y, route->to.x, route->to.y,
             length == PATH_NONE ? "no route" : fix_text_rounded(found, 4).text,
             fix_text_rounded(optimal, 4).text);
    buffer_printf(out, "%s\n", message.text);
}

static void report_total(const struct job *job, int32_t optimal, struct buffer *out)
{
    if (!job->json) {
        buffer_printf(out, "%d of %d routes optimal\n", optimal, job->scenario.count);
        return;
    }
    json_record(out, "routes");
    json_text(out, "map", job->map_path);
    json_text(out, "scenario", job->scen_path);
    json_whole(out, "optimal", optimal);
    json_whole(out, "total", job->scenario.count);
    json_end_record(out);
}

static bool run_routes(struct job *job)
{
    int32_t most_cells = 0;
    for (int32_t i = 0; i < job->scenario.count; i++)
        most_cells =
            int_max(most_cells, job->scenario.routes[i].size.x * job->scenario.routes[i].size.y);
    struct path_finder *finder = path_finder_new(&job->arena, most_cells);
    struct scaled scaled = {.cells = arena_new(&job->arena, (size_t)most_cells, 1)};
    struct buffer out = {0};
    int32_t optimal = 0;
    for (int32_t i = 0; i < job->scenario.count; i++) {
        const struct movingai_route *route = &job->scenario.routes[i];
        const fix length = measure(finder, map_for(job, route, &scaled), route);
        if (length != PATH_NONE && fix_abs(length - route->optimal) <= TOLERANCE) {
            optimal++;
            continue;
        }
        report_route(job, route, length, &out);
        output_flush(&out);
    }
    report_total(job, optimal, &out);
    output_flush(&out);
    buffer_free(&out);
    return optimal == job->scenario.count;
}

enum status scen_check(const char *map_path, const char *scen_path, bool json)
{
    struct job job = {.map_path = map_path, .scen_path = scen_path, .json = json};
    struct error error = {0};
    enum status status;
    if (read_files(&job, &error))
        status = run_routes(&job) ? STATUS_OK : STATUS_FAILED;
    else
        status = output_error(&error);
    arena_free(&job.arena);
    return status;
}
