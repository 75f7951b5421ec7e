/* The map. A cell is two columns wide, and marks go in the second, which holds its middle. */
#include "games/tactics/draw.h"

enum { PANEL_WIDTH = 26, PROMPT_HEIGHT = 2, LEAST_STORY_HEIGHT = 8 };
enum { LEAST_MAP_WIDTH = 30, USUAL_MAP_WIDTH = 54, USUAL_MAP_HEIGHT = 20 };

struct look {
    const char *ascii, *unicode, *what;
    uint32_t style;
};

static const struct look looks[] = {
    [GROUND] = {" .", " ·", "open ground", INK_FAINT},
    [ROUGH] = {",,", ",,", "rough ground: twice the energy and time", INK_GREEN},
    [FLAG] = {"|>", "|>", "the flag", INK_YELLOW | STYLE_BOLD | STYLE_REVERSE},
    [LOW_COVER] = {"%%", "▒▒", "low cover: stand next to it to fire over it", INK_YELLOW},
    [WATER] = {"~~", "~~", "water: stops walkers, not shots", INK_BLUE},
    [WALL] = {"##", "██", "a wall", INK_FAINT},
};

uint32_t tactics_ink(const struct match *match, int32_t agent)
{
    return (team_of(match, agent) == ALLY ? INK_CYAN : INK_RED) | STYLE_BOLD;
}

/* Where a cell's first column is, on board->map. */
static struct cell place_of(const struct board *board, struct cell cell)
{
    const struct cell middle = camera_cell(board->scene->camera, cell_centre(cell));
    return (struct cell){middle.x - 1 - board->area.x, middle.y - board->area.y};
}

static void put(const struct board *board, struct cell cell, uint32_t style, const char *text,
                const char *what, int32_t agent)
{
    const struct cell place = place_of(board, cell);
    canvas_thing(&board->map, place.x, place.y, style, text, what, agent);
}

void tactics_tint(const struct board *board, struct cell cell, uint32_t style, const char *glyph)
{
    const struct cell place = place_of(board, cell);
    struct tile *tile = canvas_at(&board->map, place.x + 1, place.y);
    const enum terrain terrain = terrain_at(board->match, cell);
    if (!tile || tile->agent >= 0 || (terrain != GROUND && terrain != ROUGH))
        return;
    /* Rough ground keeps its first column, and so can spare the second. */
    tile->code = ' ';
    canvas_tint(&board->map, place.x + 1, place.y, style, glyph);
}

static bool is_known(const struct board *board, int32_t agent)
{
    return board->known & unit_bit(agent);
}

/* The cell to keep in view, and a second to keep with it if there is room. */
static void find_interest(const struct board *board, struct cell *first, struct cell *second)
{
    const struct match *match = board->match;
    const struct scene *scene = board->scene;
    const int32_t active = battle_of(match)->active;
    int32_t lead = scene->selected;
    if (!scene->inspecting && is_known(board, active))
        lead = active;
    if (!scene->inspecting && board->choosing)
        lead = board->choice.unit;
    lead = lead != NOBODY ? lead : is_known(board, active) ? active : 0;
    const int32_t aim = unit_of(match, lead)->aim.target;
    *first = *second = unit_of(match, lead)->at;
    if (board->choosing)
        *first = board->choice.cursor;
    else if (aim != NOBODY || is_known(board, active))
        *second = unit_of(match, aim != NOBODY ? aim : active)->at;
}

static bool is_on_board(const struct board *board, struct cell cell)
{
    const struct cell place = place_of(board, cell);
    return canvas_at(&board->map, place.x, place.y) && canvas_at(&board->map, place.x + 1, place.y);
}

static void aim_camera(const struct board *board)
{
    struct camera *camera = board->scene->camera;
    const struct grid *terrain = &battlefield_of(board->match)->terrain;
    const struct rect area = board->area;
    const struct vec2 scale = {FIX(0.5), FIX_ONE};
    const struct bounds world = {{FIX(-0.5), -FIX_ONE},
                                 {fix_of(terrain->width) + FIX(0.5), fix_of(terrain->height + 1)}};
    struct cell first, second;
    find_interest(board, &first, &second);
    if (2 * int_abs(first.x - second.x) > area.width - 6 ||
        int_abs(first.y - second.y) > area.height - 3)
        second = first;
    const struct vec2 focus =
        vec2_scale(vec2_of(vec3_add(cell_centre(first), cell_centre(second))), FIX(0.5));
    const bool between_units = !board->scene->inspecting && !board->choosing &&
                               !is_known(board, battle_of(board->match)->active);
    if (between_units && camera->area.x == area.x && camera->area.width == area.width &&
        camera->area.height == area.height && camera->scale.x == scale.x && !camera->pinned)
        return;
    camera_follow(camera, area, scale, world, focus);
    if (camera->pinned || (is_on_board(board, first) && is_on_board(board, second)))
        return;
    /* A camera that has shown nothing yet centres on its focus. */
    camera->area = (struct rect){0};
    camera_follow(camera, area, scale, world, focus);
}

static void draw_terrain(const struct board *board)
{
    const struct match *match = board->match;
    const struct grid *terrain = &battlefield_of(match)->terrain;
    const struct cell origin = place_of(board, (struct cell){0, 0});
    const bool fog = board->viewer != NO_TEAM;
    canvas_box(
        &board->map,
        (struct rect){origin.x - 1, origin.y - 1, 2 * terrain->width + 2, terrain->height + 2},
        INK_FAINT);
    const struct rect shown = board->shown;
    for (struct cell cell = {0, shown.y}; cell.y < shown.y + shown.height; cell.y++)
        for (cell.x = shown.x; cell.x < shown.x + shown.width; cell.x++) {
            const enum terrain kind = terrain_at(match, cell);
            const struct look *look = &looks[kind];
            const char *text = canvas_either(&board->map, look->ascii, look->unicode);
            if (fog && kind <= ROUGH && !tactics_team_sees(match, board->viewer, cell))
                put(board, cell, INK_FAINT, kind == ROUGH ? ", " : "  ",
                    kind == ROUGH ? "rough ground, out of sight" : "ground out of sight", -1);
            else
                put(board, cell, look->style, text, look->what, -1);
        }
}

static struct rect cells_shown(const struct board *board)
{
    const struct grid *terrain = &battlefield_of(board->match)->terrain;
    const struct cell origin = place_of(board, (struct cell){0, 0});
    const int32_t x = int_max(0, -origin.x / 2), y = int_max(0, -origin.y);
    return (struct rect){x, y, int_min(terrain->width - x, board->map.width / 2 + 2),
                         int_min(terrain->height - y, board->map.height)};
}

/* The fallen, and where unseen opponents last were. */
static void draw_traces(const struct board *board)
{
    const struct match *match = board->match;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct unit *unit = unit_of(match, agent);
        const uint32_t ink = tactics_ink(match, agent) & INK_MASK;
        if (unit->hp == 0 && terrain_at(match, unit->at) != FLAG)
            put(board, unit->at, ink, " x", "a fallen unit", board->scene->inspecting ? agent : -1);
        else if (unit->hp > 0 && !is_known(board, agent) && unit->seen_tick >= 0 &&
                 terrain_at(match, unit->seen_at) != FLAG)
            put(board, unit->seen_at, ink, line_of("%.1s?", tactics_label(match, agent).text).text,
                "where an enemy was last seen", -1);
    }
}

static void draw_unit(const struct board *board, int32_t agent)
{
    static const char *const names[][CLASS_COUNT] = {
        {"an allied scout", "an allied trooper", "an allied sniper"},
        {"an enemy scout", "an enemy trooper", "an enemy sniper"}};
    const struct match *match = board->match;
    const struct recruit *recruit = &battlefield_of(match)->recruits[agent];
    const struct unit *unit = unit_of(match, agent);
    struct word label = tactics_label(match, agent);
    if (recruit->number > 9)
        label.text[1] = '+';
    label.text[2] = '\0';
    if (agent == board->choice.unit)
        label.text[0] = '@';
    uint32_t style = tactics_ink(match, agent);
    if (agent == battle_of(match)->active && !board->choosing)
        style |= STYLE_REVERSE;
    if (terrain_at(match, unit->at) == FLAG)
        style |= STYLE_UNDERLINE;
    put(board, unit->at, style, label.text, names[recruit->team][recruit->class], agent);
}

static const char *tracer_glyph(struct cell from, struct cell to)
{
    const int32_t dx = to.x - from.x, dy = to.y - from.y;
    if (int_abs(dx) > 2 * int_abs(dy))
        return "-";
    if (int_abs(dy) > 2 * int_abs(dx))
        return "|";
    return (dx > 0) == (dy > 0) ? "\\" : "/";
}

static void draw_line(const struct board *board, int32_t agent, int32_t target, uint32_t style)
{
    const struct cell from = unit_of(board->match, agent)->at,
                      to = unit_of(board->match, target)->at;
    const int32_t steps = int_max(int_abs(to.x - from.x), int_abs(to.y - from.y));
    for (int32_t i = 1; i < steps; i++) {
        const struct cell cell = {from.x + fix_round(fix_of(to.x - from.x) * i / steps),
                                  from.y + fix_round(fix_of(to.y - from.y) * i / steps)};
        tactics_tint(board, cell, style, tracer_glyph(from, to));
    }
}

static bool is_shown(const struct board *board, int32_t agent)
{
    return is_known(board, agent) || unit_of(board->match, agent)->hp == 0;
}

/* A shot's line and result stay up for a moment, or until a key is pressed. */
static void draw_shots(const struct board *board)
{
    const struct scene *scene = board->scene;
    const struct match *match = board->match;
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const int32_t target = unit_of(match, agent)->aim.target;
        if (target != NOBODY && is_known(board, agent) && is_shown(board, target))
            draw_line(board, agent, target, tactics_ink(match, agent));
    }
    const int32_t now = match_tick(match);
    const int32_t since =
        board->choosing && board->choice.key_tick == now ? now : now - SHOT_SHOWN_TICKS;
    int32_t first = scene->event_count;
    while (first > 0 && scene->events[first - 1].tick >= since)
        first--;
    for (int32_t i = first; i < scene->event_count; i++) {
        const struct event *event = &scene->events[i];
        if (event->type != E_FIRED || event->tick >= now || !is_shown(board, event->target))
            continue;
        if (is_shown(board, event->agent))
            draw_line(board, event->agent, event->target, tactics_ink(match, event->agent));
        const int32_t damage = event->args[FIRED_DAMAGE];
        const struct cell place = place_of(board, unit_of(match, event->target)->at);
        canvas_thing(&board->map, place.x - (damage ? 0 : 1), place.y + (place.y > 0 ? -1 : 1),
                     damage ? INK_MAGENTA | STYLE_BOLD | STYLE_REVERSE : INK_PLAIN,
                     damage ? line_of("-%d", damage).text : "miss", "how a shot went", -1);
    }
}

static void draw_plan(const struct board *board)
{
    const struct match *match = board->match;
    if (board->scene->overlay != O_VIEW && board->scene->overlay != O_THREAT)
        tactics_draw_reach(board, board->survey);
    for (int32_t i = 0; i < board->route.count; i++) {
        const struct spot *spot = survey_spot(board->survey, board->route.steps[i]);
        const bool watched = spot && spot->watchers;
        tactics_tint(board, board->route.steps[i], (watched ? INK_RED : INK_PLAIN) | STYLE_BOLD,
                     watched ? "*" : "o");
    }
    const int32_t target = board->pointed;
    if (target != NOBODY && !tactics_aim_fault(match, board->choice.unit, target))
        draw_line(board, board->choice.unit, target, INK_PLAIN | STYLE_BOLD);
}

static void draw_bracket(const struct board *board, int32_t x, int32_t y, const char *bracket)
{
    const struct tile *tile = canvas_at(&board->map, x, y);
    if (tile && tile->agent < 0)
        canvas_thing(&board->map, x, y, STYLE_BOLD, bracket, tile->what, -1);
}

static void draw_cursor(const struct board *board)
{
    const struct cell place = place_of(board, board->choice.cursor);
    const bool empty = board->pointed == NOBODY;
    draw_bracket(board, place.x - !empty, place.y, "[");
    draw_bracket(board, place.x + 2, place.y, "]");
    canvas_stress(&board->map, (struct rect){place.x, place.y, 2 + empty, 1}, STYLE_REVERSE);
}

/* Works out what the person's next order would do. */
static void prepare_choice(struct board *board)
{
    const struct match *match = board->match;
    const int32_t unit = board->choice.unit, there = tactics_unit_at(match, board->choice.cursor);
    const unit_set known = tactics_known(match, team_of(match, unit));
    board->pointed = (known & unit_bit(there)) ? there : NOBODY;
    board->walkable = board->pointed == NOBODY &&
                      tactics_plan(match, unit, board->choice.cursor, known, &board->route);
    board->survey = tactics_survey(match, unit, unit_of(match, unit)->energy, known);
}

/* Where the map goes. With panels it takes what it needs, and the whole is centred. */
static struct rect map_area(const struct scene *scene, bool panels)
{
    const struct grid *terrain = &battlefield_of(scene->match)->terrain;
    const struct canvas *canvas = scene->canvas;
    if (!panels)
        return (struct rect){0, 0, canvas->width, canvas->height};
    const int32_t room = canvas->width - PANEL_WIDTH;
    const int32_t width = int_min(room, int_max(2 * terrain->width + 2, USUAL_MAP_WIDTH));
    const int32_t height =
        int_min(canvas->height - PROMPT_HEIGHT, int_max(terrain->height + 2, USUAL_MAP_HEIGHT));
    return (struct rect){(room - width) / 2, 0, width, height};
}

static void draw_map(struct board *board)
{
    aim_camera(board);
    board->shown = cells_shown(board);
    draw_terrain(board);
    tactics_draw_overlay(board);
    if (board->choosing) {
        prepare_choice(board);
        draw_plan(board);
    }
    draw_traces(board);
    draw_shots(board);
    for (int32_t agent = 0; agent < board->match->agent_count; agent++)
        if (is_known(board, agent))
            draw_unit(board, agent);
    if (board->choosing)
        draw_cursor(board);
}

void tactics_draw(const struct scene *scene)
{
    const struct match *match = scene->match;
    const struct canvas *canvas = scene->canvas;
    const bool panels = !scene->inspecting && canvas->width >= PANEL_WIDTH + LEAST_MAP_WIDTH;
    const bool live = !scene->inspecting && !match->head->over;
    const struct rect area = map_area(scene, panels);
    struct board board = {
        .scene = scene,
        .match = match,
        .area = area,
        .map = canvas_part(canvas, area),
        .viewer = scene->fogged && !match->head->over && match->knobs[K_FOG] ? scene->viewer.team
                                                                             : NO_TEAM,
        .choice = tactics_choice(match, scene->viewer, scene->view),
        .pointed = NOBODY,
    };
    board.known = tactics_known(match, board.viewer);
    board.choosing = live && board.choice.unit != NOBODY && tactics_pace(match) == PACE_PERSON;
    draw_map(&board);
    if (!panels)
        return;
    const struct canvas panel = canvas_part(
        canvas, (struct rect){area.x + area.width + 1, 0, PANEL_WIDTH - 1, area.height});
    const struct canvas below =
        canvas_part(canvas, (struct rect){area.x + 1, area.height, canvas->width, canvas->height});
    const struct canvas story =
        canvas_part(&below, (struct rect){0, PROMPT_HEIGHT + 1, below.width, below.height});
    const bool roomy = story.height >= LEAST_STORY_HEIGHT;
    tactics_draw_panel(&board, &panel, !roomy);
    tactics_draw_prompt(&board, &below);
    if (roomy)
        tactics_draw_log(&board, &story, 0, tactics_tell);
}
