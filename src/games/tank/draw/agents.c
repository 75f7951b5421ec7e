/* The tanks in the maze, with their lanes, shells, blasts and captions. */
#include "games/tank/draw/draw.h"

enum { FLASH_TICKS = 6, POINTS_TICKS = 50 };

static bool is_shown(const struct scene *scene, int32_t agent)
{
    return !scene->fogged || tank_is_known(scene->match, scene->viewer.team, agent);
}

/* A tank glides a row or two columns at a time, which halves the redrawing. */
static struct spot spot_of_tank(const struct board *board, const struct tank *tank)
{
    const struct cell place = tank_place(tank);
    struct spot at = board_spot(board, place);
    at.x += (tank->x - place.x * CELL) * at.zoom / CELL / 2 * 2;
    at.y += (tank->y - place.y * CELL) * at.zoom / CELL / 2 * 2;
    return at;
}

/* Tints the lane where the shell of a gun that is about to be ready would fly. */
static void draw_lane(const struct board *board, const struct tank *tank)
{
    const struct canvas *canvas = &board->canvas;
    const int32_t way = tank->facing;
    const struct cell muzzle = way_muzzle(tank_place(tank), way);
    const int32_t cells = tank_free_flight(&board->view, muzzle, way, STOPS_SHELLS, MAZE_LIMIT);
    for (int32_t i = 1; i <= cells; i++) {
        const struct spot at = board_spot(board, way_step(muzzle, way, i));
        const struct rect pixels = {at.x, at.y, at.zoom << way_is_vertical(way),
                                    at.zoom << !way_is_vertical(way)};
        const uint8_t terrain = maze_pair(&board->view, way_step(muzzle, way, i), way);
        /* Over water and ice the tint is the mix of red and blue. */
        const colour tint = shade(terrain & (WATER | ICE) ? HUE_RIVAL : HUE_DANGER, DARKEST);
        if (canvas->painted)
            paint_rect(canvas, pixels, brush_of(tint, "a loaded gun's lane", -1));
        else if (i % 2 == 0)
            canvas_text(canvas, pixels.x + (pixels.width - 1) / 2,
                        row_of(pixels.y + pixels.height / 2), INK_RED,
                        way_is_vertical(way) ? "::" : canvas_either(canvas, "-", "·"));
    }
}

void tank_draw_lanes(const struct board *board)
{
    const struct battle *battle = board->view.battle;
    for (int32_t i = 0; board->scene->overlay < 0 && i < battle->living_count; i++) {
        const int32_t agent = battle->living[i];
        if (battle->tanks[agent].team != tank_home_team(board->scene) &&
            is_shown(board->scene, agent) && tank_livery(board->scene, agent).glowing)
            draw_lane(board, &battle->tanks[agent]);
    }
}

/* In a fog, trees cover the other team's tanks, all but an intruder. */
void tank_draw_tanks(const struct board *board, bool under_trees)
{
    const struct scene *scene = board->scene;
    const struct battle *battle = board->view.battle;
    for (int32_t i = 0; i < battle->living_count; i++) {
        const int32_t agent = battle->living[i];
        const struct tank *tank = &battle->tanks[agent];
        const bool covered = scene->fogged && tank->team != scene->viewer.team &&
                             agent != tank_intruder(battle, match_tick(scene->match));
        if (covered == under_trees && is_shown(scene, agent))
            tank_draw_tank(&board->canvas, spot_of_tank(board, tank), tank_livery(scene, agent),
                           agent);
    }
}

void tank_draw_shells(const struct board *board)
{
    const struct battle *battle = board->view.battle;
    for (const struct shell *s = battle->shells; s < battle->shells + battle->shell_count; s++) {
        const struct tank *owner = &battle->tanks[s->owner];
        const struct cell muzzle = way_muzzle(tank_place(owner), s->way);
        if (!s->returning && match_tick(board->scene->match) - s->fired_at <= FLASH_TICKS)
            effect_glow(board->scene,
                        tank_shell_middle(
                            &(struct shell){.at = way_step(muzzle, s->way, 1), .way = s->way}),
                        FIX(0.8), shade(HUE_FIRE, BRIGHT), 90);
        if (!cell_equal(s->at, muzzle))
            tank_draw_shell(&board->canvas, board_spot(board, s->at), s->way,
                            owner->team == tank_home_team(board->scene));
    }
}

void tank_draw_blasts(const struct board *board)
{
    const struct battle *battle = board->view.battle;
    for (const struct blast *blast = battle->blasts; blast < battle->blasts + BLAST_LIMIT;
         blast++) {
        const bool whole = blast->way == WAY_COUNT;
        const int32_t life = whole ? BLAST_TICKS : SPARK_TICKS;
        /* A blast changes ten times a second: enough for the eye, and little to send. */
        const int32_t age = (life - (blast->until - match_tick(board->scene->match))) / 6 * 6;
        effect_burst(board->scene,
                     whole ? place_middle(blast->at)
                           : tank_shell_middle(&(struct shell){.at = blast->at, .way = blast->way}),
                     whole ? FIX(2) : FIX(0.8), HUE_FIRE, (struct lifetime){age, life});
    }
}

/* Sentences call the enemies by name, so the inspector writes it under each, but over no tank. */
static void draw_names(const struct board *board)
{
    const struct scene *scene = board->scene;
    const struct battle *battle = board->view.battle;
    const struct rect clip = board->canvas.clip;
    for (int32_t i = 0; i < battle->living_count; i++) {
        const int32_t agent = battle->living[i];
        const struct spot at = spot_of_tank(board, &battle->tanks[agent]);
        if (tank_defends(battle, agent) || !is_shown(scene, agent) ||
            !canvas_at(&board->canvas, at.x + at.zoom, row_of(at.y + at.zoom)))
            continue;
        const char *name = setup_title(scene->match->setup, agent);
        const int32_t width = (int32_t)strlen(name), below = row_of(at.y + 2 * at.zoom + 1);
        const int32_t row = below < clip.y + clip.height ? below : row_of(at.y) - 1;
        const int32_t x =
            int_max(clip.x, int_min(at.x + at.zoom - width / 2, clip.x + clip.width - width));
        bool is_free = true;
        for (int32_t k = x; k < x + width; k++)
            is_free &=
                canvas_at(&board->canvas, k, row) && canvas_at(&board->canvas, k, row)->agent < 0;
        if (is_free)
            canvas_text(&board->canvas, x, row, STYLE_LABEL, name);
    }
}

void tank_draw_captions(const struct board *board)
{
    const struct scene *scene = board->scene;
    const struct battle *battle = board->view.battle;
    const int32_t tick = match_tick(scene->match), intruder = tank_intruder(battle, tick);
    for (int32_t i = effect_first_event(scene, POINTS_TICKS); i < scene->event_count; i++) {
        const struct event *event = &scene->events[i];
        if (event->type == E_DESTROYED && event->args[2] > 0)
            effect_caption(scene, tank_middle(&battle->tanks[event->agent]),
                           line_of("+%d", event->args[2]).text, HUE_YOU,
                           (struct lifetime){tick - event->tick, POINTS_TICKS});
    }
    if (scene->inspecting)
        draw_names(board);
    if (intruder == NOBODY)
        return;
    const struct spot at = spot_of_tank(board, &battle->tanks[intruder]);
    const int32_t row =
        row_of(at.y) > board->canvas.clip.y ? row_of(at.y) - 1 : row_of(at.y) + at.zoom;
    for (int32_t x = at.x + at.zoom - 1; x <= at.x + at.zoom; x++)
        if (canvas_at(&board->canvas, x, row) && canvas_at(&board->canvas, x, row)->agent < 0)
            canvas_thing(&board->canvas, x, row, style_of_badge(HUE_WARNING, BRIGHT), "!",
                         "this tank has hit the headquarters", -1);
}
