/* The players and the ball. A player is one row of three cells, whose arms show what he is doing:
 * a second row would double what a slow link has to carry. */
#include "games/court/draw.h"

enum { POSE_TICKS = 24, FINEST_COLUMN = 4 };

static struct cell cell_of(const struct scene *scene, struct vec2 at)
{
    return camera_cell(scene->camera, vec3_of(at));
}

/* What is out of view is shown at the edge, with an arrow. */
static bool draw_if_away(const struct scene *scene, struct cell at, uint32_t style,
                         const char *glyph, const char *what, int32_t agent)
{
    const struct canvas *canvas = scene->canvas;
    const struct rect area = scene->camera->area;
    if (camera_shows(scene->camera, at))
        return false;
    const struct cell edge = {int_clamp(at.x, area.x, area.x + area.width - 1),
                              int_clamp(at.y, area.y, area.y + area.height - 1)};
    const struct cell out = {int_sign(at.x - edge.x), at.x == edge.x ? int_sign(at.y - edge.y) : 0};
    canvas_thing(canvas, edge.x, edge.y, style, glyph, what, agent);
    canvas_thing(canvas, edge.x + out.x, edge.y + out.y, style,
                 camera_arrow(canvas, angle_of(out.x, out.y)), what, agent);
    return true;
}

static bool is_in_net(const struct ball *ball)
{
    return ball->state == BALL_DEAD && ball->at.z == FIX(RIM_HEIGHT);
}

/* His left arm and his right. */
static const char *pose_of(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct player *player = &world->players[agent];
    const struct ball *ball = &world->ball;
    const int32_t now = match_tick(match);
    if (now < player->down_until)
        return now < player->slide_until + POSE_TICKS / 2 ? "**" : "__";
    if (ball->owner != agent &&
        now < int_max(player->swing_until, player->swung_at + POSE_TICKS / 2))
        return world->players[player->victim].at.x < player->at.x ? "=\\" : "/=";
    if (now < player->busy_until)
        return "~~";
    if (now < player->safe_until)
        return "{}";
    const bool shooting = ball->state == BALL_SHOT && now < ball->since + POSE_TICKS;
    if (now < player->call_until || (ball->thrower == agent && (shooting || is_in_net(ball))))
        return "\\/";
    return "/\\";
}

static uint32_t style_of(const struct scene *scene, int32_t agent)
{
    return court_ink(court_team(scene->match, agent)) | STYLE_BOLD |
           (agent == scene->viewer.agent ? STYLE_REVERSE : 0);
}

static const char *kind_of(const struct scene *scene, int32_t agent)
{
    static const char *const kinds[SIDE_LIMIT] = {"a blue player", "a red player", "a green player",
                                                  "a pink player"};
    return agent == scene->viewer.agent ? "you" : kinds[court_team(scene->match, agent)];
}

static void draw_arms(const struct scene *scene, int32_t agent, struct cell at)
{
    const char *pose = pose_of(scene->match, agent);
    for (int32_t arm = 0; arm < 2; arm++)
        canvas_thing(scene->canvas, at.x + 2 * arm - 1, at.y, style_of(scene, agent),
                     (char[]){pose[arm], '\0'}, kind_of(scene, agent), agent);
}

static struct word head_of(const struct scene *scene, int32_t agent)
{
    struct word head = {"@"};
    if (agent != scene->viewer.agent)
        head.text[0] = court_letter(court_team(scene->match, agent));
    return head;
}

static bool is_taken(const struct cell *cells, int32_t count, struct cell cell)
{
    for (int32_t i = 0; i < count; i++)
        if (cell_equal(cells[i], cell))
            return true;
    return false;
}

/* Players who share a cell are drawn side by side. */
static struct cell free_cell(const struct scene *scene, const struct cell *cells, int32_t count,
                             struct cell cell)
{
    const struct rect area = scene->camera->area;
    const int32_t inward = cell.x < area.x + area.width / 2 ? 1 : -1;
    while (is_taken(cells, count, cell))
        cell.x += inward;
    return cell;
}

static const char *ball_glyph(const struct canvas *canvas)
{
    return canvas_either(canvas, "o", "●");
}

/* Beside its owner, on the side of his hoop; it never hides a head. */
static struct cell ball_cell(const struct scene *scene, const struct cell *cells)
{
    const struct match *match = scene->match;
    const struct world *world = match->world;
    const struct ball *ball = &world->ball;
    struct cell at = camera_cell(scene->camera, ball->at);
    int32_t side = 1;
    if (ball->owner != NOBODY) {
        at = cells[ball->owner];
        side = court_hoop(match->data, world->attackers, vec2_of(ball->at))->at.x < ball->at.x ? -1
                                                                                               : 1;
        side *= is_taken(cells, match->agent_count, (struct cell){at.x + side, at.y}) ? -1 : 1;
    } else if (ball->at.z > FIX(RIM_HEIGHT)) {
        const int32_t lift = 1 + (int32_t)((ball->at.z - FIX(RIM_HEIGHT)) / scene->camera->scale.y);
        at.y = int_max(at.y - lift, int_min(at.y, scene->camera->area.y));
    }
    while (is_taken(cells, match->agent_count, at))
        at.x += side;
    return at;
}

static void draw_shadow(const struct scene *scene)
{
    const struct canvas *canvas = scene->canvas;
    const struct world *world = scene->match->world;
    const struct ball *ball = &world->ball;
    if (ball->at.z <= FIX(RIM_HEIGHT))
        return;
    const struct cell shadow = camera_cell(scene->camera, ball->at);
    const struct cell landing = camera_cell(scene->camera, ball->to);
    canvas_thing(canvas, shadow.x, shadow.y, INK_YELLOW | STYLE_BOLD, ".", "the ball's shadow", -1);
    if (ball->state == BALL_LOOSE)
        canvas_thing(canvas, landing.x, landing.y, INK_YELLOW | STYLE_BOLD,
                     canvas_either(canvas, "x", "×"), "where the ball will land", -1);
}

static void draw_basket(const struct scene *scene)
{
    const struct world *world = scene->match->world;
    const struct ball *ball = &world->ball;
    if (!is_in_net(ball))
        return;
    const struct cell hoop = camera_cell(scene->camera, ball->at);
    canvas_printf(scene->canvas, hoop.x - 1, hoop.y - 1,
                  court_ink(world->attackers) | STYLE_BOLD | STYLE_REVERSE, "+%d!", ball->worth);
}

static void draw_bodies(const struct scene *scene)
{
    const struct match *match = scene->match;
    const struct world *world = match->world;
    struct cell cells[PLAYER_LIMIT] = {{0}};
    draw_shadow(scene);
    draw_basket(scene);
    for (int32_t i = 0; i < match->agent_count; i++)
        cells[i] = free_cell(scene, cells, i, cell_of(scene, world->players[i].at));
    for (int32_t i = match->agent_count - 1; i >= 0; i--)
        if (camera_shows(scene->camera, cells[i]))
            draw_arms(scene, i, cells[i]);
    const struct cell ball = ball_cell(scene, cells);
    const char *glyph = ball_glyph(scene->canvas);
    if (!draw_if_away(scene, ball, INK_YELLOW | STYLE_BOLD, glyph, "the ball", -1))
        canvas_thing(scene->canvas, ball.x, ball.y, INK_YELLOW | STYLE_BOLD, glyph, "the ball",
                     world->ball.owner);
    for (int32_t i = 0; i < match->agent_count; i++) {
        const struct word head = head_of(scene, i);
        if (!draw_if_away(scene, cells[i], style_of(scene, i), head.text, kind_of(scene, i), i))
            canvas_thing(scene->canvas, cells[i].x, cells[i].y, style_of(scene, i), head.text,
                         kind_of(scene, i), i);
    }
}

/* The selected player, leaning toward the ball, which most decisions are about. */
static struct vec2 focus_of(const struct scene *scene, struct rect area, fix column)
{
    const struct world *world = scene->match->world;
    if (scene->selected == NOBODY)
        return vec2_of(world->ball.at);
    const struct vec2 at = world->players[scene->selected].at;
    const fix most = column * area.width / 6;
    return (struct vec2){at.x + fix_clamp((world->ball.at.x - at.x) / 2, -most, most), at.y};
}

/* The court grows with the screen, but never shrinks: a punch would be lost within one cell. */
static void aim_camera(const struct scene *scene, struct rect area)
{
    const struct court *court = scene->match->data;
    /* An odd number of rows has a middle one for the hoops. */
    const fix most = fix_min(area.height, area.width * court->size.y / (2 * court->size.x));
    const fix rows = fix_max(1, most - (most + 1) % 2);
    const fix column =
        fix_clamp((court->size.y - 1) / (2 * rows) + 1, FIX(FINEST_COLUMN), FIX(CELL_WIDTH));
    camera_follow(scene->camera, area, (struct vec2){column, 2 * column},
                  (struct bounds){{0, 0}, court->size}, focus_of(scene, area, column));
}

void court_draw(const struct scene *scene)
{
    const struct canvas *canvas = scene->canvas;
    const int32_t below = scene->inspecting ? 0 : 2;
    const struct rect area = {1, 2, int_max(1, canvas->width - 2),
                              int_max(1, canvas->height - 3 - below)};
    aim_camera(scene, area);
    court_draw_floor(scene);
    court_draw_overlay(scene);
    draw_bodies(scene);

    /* The panels hug the fence, and cover whatever a scrolled court has left in their rows. */
    const struct court *court = scene->match->data;
    const int32_t top = int_max(0, cell_of(scene, (struct vec2){0, 0}).y - 2);
    const int32_t last = cell_of(scene, (struct vec2){0, court->size.y - 1}).y;
    const int32_t bottom = int_min(canvas->height - below, last + 2);
    canvas_fill(canvas, (struct rect){0, top, canvas->width, 1}, INK_PLAIN, " ");
    canvas_fill(canvas, (struct rect){0, bottom, canvas->width, below}, INK_PLAIN, " ");
    court_draw_scoreboard(scene, top);
    if (!scene->inspecting)
        court_draw_prompt(scene, bottom);
    else if (area.width * scene->camera->scale.x < court->size.x)
        court_draw_overview(scene, int_min(bottom, canvas->height - 1));
}
