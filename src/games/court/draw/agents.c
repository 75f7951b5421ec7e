/* The players, at three sizes: one row of glyphs, a stick figure, and a sprite of pixels. Each has
 * its letter at the player's place. */
#include <string.h>

#include "games/court/draw/draw.h"

enum { POSE_TICKS = 24, STRIDE_COLUMNS = 4, NEAR_RANGE = 100 };
enum { SPRITE_COLUMN = 8, PLAIN_STICK_COLUMN = 8 }; /* the coarsest scales, in units */

enum pose {
    POSE_STAND,
    POSE_RUN,
    POSE_WINDUP,
    POSE_PUNCH,
    POSE_STUMBLE,
    POSE_HIT,
    POSE_DOWN,
    POSE_SAFE,
    POSE_WINDED,
    POSE_ARMS_UP,
};

/* All face east. In a sprite, digits are the shirt, small letters skin, and capitals the shorts. */
/* clang-format off */
static const struct {
    const char *stick[3]; /* the middle row alone is the smallest size */
    struct sprite sprite;
} poses[] = {
    [POSE_STAND] = {{" o ", "/ >", "/ \\"}, {{
        "         ", "         ", "   333   ", "   eef   ", "   ee    ", "  e333e  ",
        "  e333e  ", "   333   ", "   DDD   ", "   e e   ", "   e e   ", "   FFFF  "}}},
    [POSE_RUN] = {{" o ", "/ >", " |>"}, {{
        "         ", "         ", "    333  ", "    eef  ", "    ee   ", "  e333   ",
        " e 333ee ", "   333   ", "   DDDe  ", " Fee  e  ", " F    e  ", "      FF "}}},
    [POSE_WINDUP] = {{"\\o ", "! \\", "/ \\"}, {{
        "         ", "ff       ", "ff 333   ", " e eef   ", " e ee    ", "  e333ee ",
        "   333   ", "   333   ", "   DDD   ", "  e   e  ", " e    e  ", " FF   FF "}}},
    [POSE_PUNCH] = {{" o ", "/ =", "/ \\"}, {{
        "         ", "         ", "    333  ", "    eef  ", "    ee ff", "   333eff",
        "  e333   ", "   333   ", "  DDDD   ", "  e   e  ", " e    e  ", "FF    FF "}}},
    [POSE_STUMBLE] = {{"  o", "~ ~", "/\\ "}, {{
        "         ", "         ", "         ", " e   333 ", "  e  eef ", "   333e  ",
        "   333 e ", "  D333  e", "FeeDD    ", "    e    ", "    e    ", "    FF   "}}},
    [POSE_HIT] = {{"* *", "* *", "   "}, {{
        "         ", "         ", "         ", "     e   ", "33  e    ", "ef3333  F",
        "ee3333DeF", "  e333D  ", " e    eeF", "         ", "         ", "         "}}},
    [POSE_DOWN] = {{"   ", "_ _", "   "}, {{
        "         ", "         ", "         ", "         ", "         ", "         ",
        "2ef222D F", "2ee222DeF", "   ee    ", "         ", "         ", "         "}}},
    [POSE_SAFE] = {{" o ", "{ }", "/ \\"}, {{
        "         ", "         ", " F 333 F ", "F  eef  F", "F  ee   F", "F e333e F",
        "F e333e F", "F  333  F", " F DDD F ", "   e e   ", "   e e   ", "   FFFF  "}}},
    [POSE_WINDED] = {{"  o", ", ,", "/ \\"}, {{
        "         ", "         ", "         ", "         ", "     333 ", "   22eef ",
        "   222e  ", "   222e  ", "   DDDe  ", "   e e   ", "   e e   ", "   FFFF  "}}},
    [POSE_ARMS_UP] = {{"\\o/", "\\ /", " | "}, {{
        "  f   f  ", "  e   e  ", "  e333e  ", "  eeefe  ", "  eee e  ", "   333   ",
        "   333   ", "   333   ", "   DDD   ", "   e e   ", "   F F   ", "         "}}},
};
/* clang-format on */

bool court_draw_if_away(const struct scene *scene, struct cell at, uint32_t style,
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

static struct cell heading_of(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct order *order = match_held(match, agent, HOLD_MOTION);
    return order && world->phase == PHASE_PLAY ? court_heading(match, order) : (struct cell){0, 0};
}

int32_t court_facing(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const struct player *player = &world->players[agent];
    const struct cell heading = heading_of(match, agent);
    fix toward = world->ball.at.x;
    if (match_tick(match) < int_max(player->busy_until, player->strike_at + POSE_TICKS / 2))
        toward = world->players[player->victim].at.x;
    else if (court_is_down(match, agent))
        toward = player->at.x - player->slide.x;
    else if (heading.x && !player->peak_at)
        return heading.x;
    else if (world->ball.owner == agent)
        toward = court_hoop(match->data, world->attackers, player->at)->at.x;
    return toward < player->at.x ? -1 : 1;
}

/* A player's legs move only when he does, which costs a link nothing more. */
static enum pose pose_of(const struct match *match, int32_t agent, struct cell at)
{
    const struct world *world = match->world;
    const struct player *player = &world->players[agent];
    const struct ball *ball = &world->ball;
    const int32_t now = match_tick(match);
    const bool shooting = ball->state == BALL_SHOT && now < ball->since + POSE_TICKS;
    const struct cell heading = heading_of(match, agent);
    if (now < player->down_until)
        return now < player->slide_until + POSE_TICKS / 2 ? POSE_HIT : POSE_DOWN;
    if (now < player->strike_at && now < player->busy_until)
        return now < player->swing_until ? POSE_WINDUP : POSE_STUMBLE;
    if (ball->owner != agent && player->swing_until >= player->strike_at &&
        now < int_max(player->swing_until, player->strike_at + POSE_TICKS / 2))
        return POSE_PUNCH;
    if (now < player->busy_until)
        return POSE_STUMBLE;
    if (player->peak_at || now < player->call_until ||
        (ball->thrower == agent && (shooting || court_is_in_net(ball))))
        return POSE_ARMS_UP;
    if (now < player->safe_until)
        return POSE_SAFE;
    if (player->winded)
        return POSE_WINDED;
    return (heading.x || heading.y) && (at.x / STRIDE_COLUMNS + at.y / 2) % 2 ? POSE_RUN
                                                                              : POSE_STAND;
}

enum figure_size court_figure_size(const struct scene *scene)
{
    const fix column = scene->camera->scale.x;
    if (court_has_pixels(scene->canvas) && column <= FIX(SPRITE_COLUMN))
        return FIGURE_SPRITE;
    return scene->canvas->painted || column <= FIX(PLAIN_STICK_COLUMN) ? FIGURE_STICK : FIGURE_ROW;
}

/* Whether a person acts on this player's pose and exact place. He does on his own, and on those of
 * the man with the ball, the man whom he would punch and the one who is swinging at him. In a duel
 * both stand out. */
static bool stands_out(const struct scene *scene, int32_t agent)
{
    const struct match *match = scene->match;
    const struct world *world = match->world;
    const int32_t you = scene->viewer.agent;
    if (match->agent_count <= 2 || agent == you || agent == world->ball.owner)
        return true;
    return you != NOBODY &&
           vec2_within(world->players[you].at, world->players[agent].at, FIX(NEAR_RANGE)) &&
           (agent == court_punch_target(match, you) || agent == court_attacker(match, you));
}

static bool touches_anyone(const struct figures *figures, int32_t count, int32_t agent)
{
    const struct cell at = figures->cells[agent];
    for (int32_t i = 0; i < count; i++)
        if (i != agent && int_abs(figures->cells[i].y - at.y) <= 2 * figures->half_height &&
            int_abs(figures->cells[i].x - at.x) <= 2 * figures->half_width + 1)
            return true;
    return false;
}

static bool collide(const struct scene *scene, const struct figures *figures, int32_t a, int32_t b)
{
    const int32_t rows = int_abs(figures->cells[a].y - figures->cells[b].y);
    const int32_t columns = int_abs(figures->cells[a].x - figures->cells[b].x);
    if (figures->size != FIGURE_STICK)
        return rows <= figures->half_height / 2 &&
               columns < figures->half_width + figures->half_height;
    /* A stick figure is solid from arm to arm, and two shirts of a colour would run together. */
    const int32_t slims = figures->slim[a] + figures->slim[b];
    const bool alike = court_team(scene->match, a) == court_team(scene->match, b);
    return rows <= (slims > 0) && columns < 3 - slims + (alike || slims > 0);
}

/* Moves a figure to the nearest column that is clear of those placed before it, inward first. */
static void make_room(const struct scene *scene, struct figures *figures, const int32_t *placed,
                      int32_t count)
{
    const struct rect floor = court_floor_cells(scene);
    const int32_t agent = placed[count], wanted = figures->cells[agent].x;
    const int32_t inward = wanted < floor.x + floor.width / 2 ? 1 : -1;
    for (int32_t attempt = 0;; attempt++) {
        const int32_t x = wanted + (attempt % 2 ? inward : -inward) * ((attempt + 1) / 2);
        /* A court with no room left spills over on the far side. */
        bool clear = attempt % 2 || attempt == 0 || (x >= floor.x && x < floor.x + floor.width);
        figures->cells[agent].x = x;
        for (int32_t i = 0; clear && i < count; i++)
            clear = !collide(scene, figures, agent, placed[i]);
        if (clear)
            return;
    }
}

/* For how many ticks a stick figure in a crowd keeps its place. That makes one step of a move
 * across and a move down, and hides a runner's wavering. Those whom a person acts on are never
 * held. */
static int32_t beat_of(const struct scene *scene, bool leads)
{
    const struct world *world = scene->match->world;
    if (scene->inspecting || world->phase != PHASE_PLAY)
        return 1;
    return !leads ? BEAT_TICKS : scene->viewer.agent == NOBODY ? BEAT_TICKS / 2 : 1;
}

/* A painted crowd is dear to send, so it moves on the beat, and mostly two columns at a time. */
static struct cell cell_of(const struct scene *scene, enum figure_size size, int32_t agent,
                           bool leads)
{
    const struct world *world = scene->match->world;
    const bool crowd =
        scene->canvas->painted && scene->match->agent_count > 2 && agent != scene->viewer.agent;
    const int32_t beat = crowd && size == FIGURE_STICK ? beat_of(scene, leads) : 1;
    struct cell cell = camera_flat_cell(
        scene->camera, beat > 1 ? court_was_at(scene->match, agent, world->played % beat)
                                : world->players[agent].at);
    if (crowd && (size == FIGURE_SPRITE || (!scene->inspecting && !leads)))
        cell.x -= (cell.x - court_floor_cells(scene).x) % 2;
    return cell;
}

/* Players who would cover one another stand side by side, and those who stand out choose first. */
void court_place_figures(const struct scene *scene, struct figures *figures)
{
    const int32_t count = scene->match->agent_count;
    const enum figure_size size = court_figure_size(scene);
    int32_t order[PLAYER_LIMIT], leading = 0, last = count;
    *figures = (struct figures){.size = size,
                                .half_width = size == FIGURE_SPRITE ? 3 : 1,
                                .half_height = size == FIGURE_SPRITE ? 2 : size == FIGURE_STICK};
    for (int32_t i = 0; i < count; i++) {
        const bool leads = stands_out(scene, i);
        figures->cells[i] = cell_of(scene, size, i, leads);
        order[leads ? leading++ : --last] = i;
    }
    for (int32_t i = leading; size == FIGURE_STICK && i < count; i++)
        figures->slim[order[i]] = touches_anyone(figures, count, order[i]);
    for (int32_t i = 1; i < count; i++)
        make_room(scene, figures, order, i);
}

/* Without paint only the viewer's shirt is solid. */
static uint32_t style_of(const struct scene *scene, int32_t agent)
{
    const enum hue hue = court_shirt(scene, agent);
    return scene->canvas->painted || agent == scene->viewer.agent
               ? style_of_badge(hue, MIDDLE)
               : style_of_hue(hue, MIDDLE) | STYLE_BOLD;
}

static const char *kind_of(const struct scene *scene, int32_t agent)
{
    static const char *const kinds[SIDE_LIMIT] = {"a blue player", "a red player", "a green player",
                                                  "a pink player"};
    return agent == scene->viewer.agent ? "you" : kinds[court_team(scene->match, agent)];
}

static char mirrored(char glyph)
{
    static const char pairs[] = "/\\<>{}";
    const char *found = strchr(pairs, glyph);
    return (char)(found ? pairs[(found - pairs) ^ 1] : glyph);
}

/* A thin glyph is lost on the floor, so a head, an arm or a leg becomes two pixels. */
static void paint_limb(const struct scene *scene, int32_t agent, struct cell cell, bool upper,
                       char glyph)
{
    const colour skin = shade(HUE_SKIN, upper && glyph != 'o' ? MIDDLE : BRIGHTEST);
    /* The cap goes with the shirt, and the shorts with the team. */
    const colour team = upper ? shade(court_shirt(scene, agent), MIDDLE)
                              : shade(court_hue(court_team(scene->match, agent)), DIM);
    const char *what = kind_of(scene, agent);
    if (glyph != '*')
        paint_pixel(scene->canvas, (struct cell){cell.x, 2 * cell.y},
                    brush_of(upper && glyph != 'o' ? skin : team, what, agent));
    paint_pixel(scene->canvas, (struct cell){cell.x, 2 * cell.y + 1}, brush_of(skin, what, agent));
}

static void draw_stick(const struct scene *scene, const struct figures *figures, int32_t agent)
{
    const struct cell at = figures->cells[agent];
    static const char *const upright[] = {" o ", "   ", " | "}, *const lying[] = {"   ", "   ",
                                                                                  "   "};
    const char *const *rows = !figures->slim[agent] ? poses[pose_of(scene->match, agent, at)].stick
                              : court_is_down(scene->match, agent) ? lying
                                                                   : upright;
    const int32_t facing = court_facing(scene->match, agent);
    const uint32_t limbs = style_of_hue(court_shirt(scene, agent), BRIGHTEST) | STYLE_BOLD;
    for (int32_t y = -figures->half_height; y <= figures->half_height; y++)
        for (int32_t x = -1; x <= 1; x++) {
            char glyph[2] = {rows[y + 1][x + 1], '\0'};
            if (facing < 0)
                glyph[0] = mirrored(glyph[0]);
            const struct cell cell = {at.x + facing * x, at.y + y};
            if (glyph[0] != ' ' && y != 0 && court_has_pixels(scene->canvas))
                paint_limb(scene, agent, cell, y < 0, glyph[0]);
            else if (glyph[0] != ' ')
                canvas_thing(scene->canvas, cell.x, cell.y, y == 0 ? style_of(scene, agent) : limbs,
                             glyph[0] == 'o' ? "O" : glyph, kind_of(scene, agent), agent);
        }
}

static void draw_sprite(const struct scene *scene, const struct figures *figures, int32_t agent)
{
    const struct cell at = figures->cells[agent];
    const int32_t team = court_team(scene->match, agent);
    paint_rect(scene->canvas, (struct rect){at.x - 3, 2 * at.y + 5, 7, 1},
               tint_of(shade(HUE_NIGHT, DIM), 99));
    paint_sprite(
        scene->canvas, &poses[pose_of(scene->match, agent, at)].sprite,
        &(struct sprite_place){.centre = {at.x, 2 * at.y},
                               .mirrored = court_facing(scene->match, agent) < 0,
                               .hues = {court_shirt(scene, agent), HUE_SKIN, court_hue(team)},
                               .what = kind_of(scene, agent),
                               .agent = agent});
}

static void draw_body(const struct scene *scene, const struct figures *figures, int32_t agent)
{
    if (camera_shows(scene->camera, figures->cells[agent]))
        (figures->size == FIGURE_SPRITE ? draw_sprite : draw_stick)(scene, figures, agent);
}

/* The inspector draws no bracket on a cell that is tagged as a player's, so those who crowd the
 * selected one lose their tags round him. */
static void clear_for_brackets(const struct scene *scene, const struct figures *figures)
{
    const struct world *world = scene->match->world;
    const struct cell at = figures->cells[scene->selected];
    /* A sprite's limbs stick out by a cell, and so does the ball in his hands. */
    const int32_t limbs = figures->size == FIGURE_SPRITE,
                  ball = world->ball.owner == scene->selected;
    const int32_t columns = figures->half_width + limbs + ball + 1,
                  rows = figures->half_height + limbs;
    for (int32_t y = at.y - rows; y <= at.y + rows; y++)
        for (int32_t x = at.x - columns; x <= at.x + columns; x++)
            if (canvas_at(scene->canvas, x, y))
                canvas_at(scene->canvas, x, y)->agent = -1;
}

/* Bodies are drawn from the back of the court to the front, and the inspected one over all. */
void court_draw_bodies(const struct scene *scene, const struct figures *figures)
{
    const struct rect area = scene->camera->area;
    const int32_t inspected = scene->inspecting ? scene->selected : NOBODY;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t i = scene->match->agent_count - 1; i >= 0; i--)
            if (figures->cells[i].y == y && i != inspected)
                draw_body(scene, figures, i);
    if (inspected == NOBODY)
        return;
    clear_for_brackets(scene, figures);
    draw_body(scene, figures, inspected);
}

void court_draw_letters(const struct scene *scene, const struct figures *figures)
{
    for (int32_t i = 0; i < scene->match->agent_count; i++) {
        const struct cell at = figures->cells[i];
        char letter[2] = "@";
        if (i != scene->viewer.agent)
            letter[0] = court_letter(court_team(scene->match, i));
        if (!court_draw_if_away(scene, at, style_of(scene, i), letter, kind_of(scene, i), i))
            canvas_thing(scene->canvas, at.x, at.y, style_of(scene, i), letter, kind_of(scene, i),
                         i);
    }
}
