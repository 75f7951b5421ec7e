#include <string.h>

#include "games/court/rules/belief.h"

enum { LEAST_COLUMNS = 21, LEAST_ROWS = 5, PICTURE_LIMIT = 200 };

const char *const court_team_names[] = {"blue", "red", "green", "pink", NULL};

static struct vec2 middle_of(int32_t x, int32_t y)
{
    return (struct vec2){fix_of(x * CELL_WIDTH + CELL_WIDTH / 2),
                         fix_of(y * CELL_HEIGHT + CELL_HEIGHT / 2)};
}

static bool read_fixtures(struct court *court, const struct mapfile *file, struct error *error)
{
    bool centred = false;
    for (int32_t y = 0; y < file->row_count; y++)
        for (int32_t x = 0; x < file->rows[y].length; x++) {
            const char c = file->rows[y].text[x];
            if (c == '*') {
                if (centred)
                    return mapfile_error(file, x, y, error, "a second place for the jump ball");
                centred = true;
                court->centre = middle_of(x, y);
            } else if (strchr("ABCDO", c)) {
                if (court->hoop_count == HOOP_LIMIT)
                    return mapfile_error(file, x, y, error,
                                         line_of("more than %d hoops", HOOP_LIMIT).text);
                court->hoops[court->hoop_count++] =
                    (struct hoop){middle_of(x, y), c == 'O' ? NO_TEAM : c - 'A'};
            }
        }
    return true;
}

static int32_t count_hoops(const struct court *court, int32_t team)
{
    int32_t count = 0;
    for (int32_t i = 0; i < court->hoop_count; i++)
        count += court_counts_for(&court->hoops[i], team);
    return count;
}

/* Why one more player cannot join this team, or "". */
static struct line objection(const struct court *court, int32_t team)
{
    if (court->player_count == PLAYER_LIMIT)
        return line_of("more than %d players", PLAYER_LIMIT);
    if (team > court->team_count)
        return line_of("there is a team '%c' but no team '%c'", 'a' + team,
                       'a' + court->team_count);
    if (count_hoops(court, team) == 0)
        return line_of("team '%c' has no hoop to shoot at: add '%c' or 'O'", 'a' + team,
                       'A' + team);
    return (struct line){""};
}

static bool read_team(struct court *court, struct loading *loading, int32_t team,
                      struct error *error)
{
    const struct mapfile *file = &loading->file;
    int32_t number = 0;
    for (int32_t y = 0; y < file->row_count; y++)
        for (int32_t x = 0; x < file->rows[y].length; x++) {
            if (file->rows[y].text[x] != 'a' + team)
                continue;
            const struct line why = objection(court, team);
            if (why.text[0])
                return mapfile_error(file, x, y, error, why.text);
            const struct line id = line_of("%s%d", court_team_names[team], ++number);
            const struct seat seat = {.side = team == 0 ? ALLY : ENEMY,
                                      .playable = court->player_count == 0};
            const int32_t agent = loading_agent(loading, id.text, seat);
            court->starts[agent] = middle_of(x, y);
            court->teams[agent] = team;
            court->player_count++;
            court->team_count = team + 1;
        }

    const struct hoop *hoop = court_nearest_hoop(court, team, court->centre);
    court->only_hoop[team] = count_hoops(court, team) == 1 ? (int32_t)(hoop - court->hoops) : -1;
    return true;
}

bool court_load(struct loading *loading, struct error *error)
{
    const struct mapfile *file = &loading->file;
    if (!mapfile_check_picture(file, ".abcdABCDO*", PICTURE_LIMIT, error))
        return false;
    const int32_t columns = file->rows[0].length, line = file->rows[0].line;
    if (columns < LEAST_COLUMNS || file->row_count < LEAST_ROWS)
        return error_at(error, file->name, line,
                        "the court is %d x %d, and must be at least %d x %d", columns,
                        file->row_count, LEAST_COLUMNS, LEAST_ROWS);
    struct court *court = arena_new(loading->arena, 1, sizeof *court);
    court->size =
        (struct vec2){fix_of(columns * CELL_WIDTH), fix_of(file->row_count * CELL_HEIGHT)};
    court->centre = (struct vec2){court->size.x / 2, court->size.y / 2};
    if (!read_fixtures(court, file, error))
        return false;
    for (int32_t team = 0; team < SIDE_LIMIT; team++)
        if (!read_team(court, loading, team, error))
            return false;
    if (court->team_count < 2)
        return error_at(error, file->name, line, "a match needs a player 'a' and a player 'b'");
    loading->data = court;
    loading->world_size = court_lay_out(court);
    return true;
}
