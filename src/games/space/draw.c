/* The battle, from above or from the side. A ship is its team's letter, with a nose in the next
 * cell. */
#include <string.h>

#include "games/space/draw.h"

enum {
    PANEL_WIDTH = 20,
    HEIGHT_MARK = 200, /* a ship this far above or below gets a mark */
    CROWD = 12,        /* with more ships than this, the picture is thinned out */
    CLOSE_CALL = 200,  /* a bullet this near is drawn whoever it is meant for */
    HIT_TICKS = 20,
    BLAST_TICKS = 20, /* for each picture of an explosion */
};

static const char star[] = "a star";

uint32_t space_team_ink(int32_t team)
{
    static const uint32_t inks[] = {INK_RED, INK_MAGENTA, INK_YELLOW, INK_BLUE};
    return team == 0 ? INK_CYAN : team == ROGUE ? INK_MAGENTA : inks[(team - 1) % COUNT(inks)];
}

char space_team_letter(int32_t team, bool capital)
{
    return (capital ? "ROXYZKMNHBDEFGPQS" : "roxyzkmnhbdefgpqs")[team + 1];
}

static void put(const struct scene *scene, struct cell cell, uint32_t style, const char *glyph,
                const char *what, int32_t agent)
{
    camera_thing(scene->camera, scene->canvas, cell, style, glyph, what, agent);
}

/* Stars stay where they are in space, which shows how the camera has moved. */
static void draw_stars(const struct scene *scene)
{
    const struct camera *camera = scene->camera;
    const int64_t left = camera->corner.x / camera->scale.x,
                  top = camera->corner.y / camera->scale.y;
    for (int32_t y = 0; y < camera->area.height; y++)
        for (int32_t x = 0; x < camera->area.width; x++)
            if (hash_mix((uint64_t)((top + y) * 1000003 + left + x)) % 127 == 0)
                put(scene, (struct cell){x, y}, INK_FAINT, ".", star, -1);
}

static angle screen_angle(const struct scene *scene, struct vec3 way)
{
    return vec2_angle(camera_flatten(scene->camera, way));
}

/* What matters to the ship that the screen is about. A crowd drawn in full is hard to read, and
 * costs more bytes than a slow link has. */
struct interest {
    int32_t focus, target; /* either may be NOBODY */
    bool crowded;
};

static struct interest interest_of(const struct scene *scene, int32_t focus)
{
    int32_t flying = 0;
    for (int32_t agent = 0; agent < scene->match->agent_count; agent++)
        flying += ship_flies(scene->match, agent);
    const bool flies = ship_flies(scene->match, focus);
    return (struct interest){flies ? focus : NOBODY,
                             flies ? ship_of(scene->match, focus)->target : NOBODY,
                             flying > CROWD && !scene->inspecting};
}

static bool is_bystander(struct interest interest, int32_t agent)
{
    return interest.crowded && agent != interest.focus && agent != interest.target;
}

/* A follower of some other division, with its mind on some other ship. */
static bool is_remote(const struct scene *scene, struct interest interest, int32_t agent)
{
    const struct match *match = scene->match;
    const struct ship *ship = ship_of(match, agent);
    return is_bystander(interest, agent) && interest.focus != NOBODY && ship->leader != NOBODY &&
           ship->target != interest.focus &&
           space_head_of(match, agent) != space_head_of(match, interest.focus);
}

/* Bullets move in jumps, and other ships' in longer ones, since each move costs the link bytes. */
static struct vec3 bullet_shown(const struct scene *scene, const struct bullet *bullet)
{
    const bool own =
        bullet->shooter == scene->viewer.agent || bullet->target == scene->viewer.agent;
    const int32_t tick = match_tick(scene->match);
    const int32_t jump = scene->inspecting ? 1 : own && scene->viewer.agent != NOBODY ? 5 : 15;
    return bullet_at(bullet, int_max(bullet->fired_tick + 4, tick - tick % jump));
}

static bool is_of_interest(const struct scene *scene, struct interest interest,
                           const struct bullet *bullet)
{
    if (interest.focus == NOBODY)
        return !interest.crowded || ship_of(scene->match, bullet->shooter)->leader == NOBODY;
    if (!is_bystander(interest, bullet->shooter) || bullet->target == interest.focus)
        return true;
    return space_is_enemy(scene->match, interest.focus, bullet->shooter) &&
           vec3_distance(bullet_shown(scene, bullet), ship_of(scene->match, interest.focus)->at) <
               FIX(CLOSE_CALL);
}

static void draw_bullets(const struct scene *scene, struct interest interest)
{
    static const char *const streaks[] = {"-", "\\", "|", "/"};
    const struct match *match = scene->match;
    const int32_t team =
        scene->viewer.agent != NOBODY ? ship_of(match, scene->viewer.agent)->team : 0;
    for (int32_t i = 0; i < ((const struct battle *)match->world)->bullet_count; i++) {
        const struct bullet *bullet = &bullets_of(match)[i];
        if (!is_of_interest(scene, interest, bullet))
            continue;
        const int32_t side = ship_of(match, bullet->shooter)->team;
        const char *streak = streaks[angle_sector(screen_angle(scene, bullet->velocity), 8) % 4];
        const bool friendly = !teams_hostile(side, team) || bullet->shooter == scene->viewer.agent;
        put(scene, camera_cell(scene->camera, bullet_shown(scene, bullet)),
            bullet->shooter == scene->viewer.agent ? INK_GREEN | STYLE_BOLD
            : friendly                             ? INK_PLAIN
                                                   : INK_YELLOW,
            friendly ? canvas_either(scene->canvas, "~", streak) : "*",
            friendly ? "a friendly bullet" : "a hostile bullet", -1);
    }
}

static void draw_blast(const struct scene *scene, const struct ship *ship)
{
    static const char *const pictures[][3] = {
        {" \\|/ ", "-=#=-", " /|\\ "}, {"\\ ' /", "- * -", "/ , \\"}, {"`   '", "  .  ", ",   ."}};
    const int32_t picture = (match_tick(scene->match) - ship->lost_tick) / BLAST_TICKS;
    if (picture >= COUNT(pictures))
        return;
    const struct cell at = camera_cell(scene->camera, ship->wreck);
    for (int32_t y = 0; y < 3; y++)
        for (int32_t x = 0; x < 5; x++) {
            const char glyph[] = {pictures[picture][y][x], '\0'};
            if (*glyph != ' ')
                put(scene, (struct cell){at.x + x - 2, at.y + y - 1},
                    INK_YELLOW | (picture == 0 ? STYLE_BOLD : 0), glyph, "an explosion", -1);
        }
}

/* For the target. In the inspector, square ones mark the selected ship. */
static const char *brackets(const struct scene *scene)
{
    return scene->inspecting ? "()" : "[]";
}

/* The person's ship stands out, as does the one that a watcher follows. */
static uint32_t ship_style(const struct scene *scene, struct interest interest, int32_t agent)
{
    const bool own =
        agent == scene->viewer.agent || (agent == interest.focus && !scene->inspecting);
    return (own ? INK_GREEN : space_team_ink(ship_of(scene->match, agent)->team)) | STYLE_BOLD;
}

/* What is drawn round a ship's letter: its hull or the target's brackets, its nose, its height. */
static void draw_trim(const struct scene *scene, struct interest interest, int32_t agent)
{
    const struct ship *ship = ship_of(scene->match, agent);
    const struct hull *hull = design_of(scene->match, agent)->hull;
    const struct cell at = camera_cell(scene->camera, ship->at);
    const uint32_t ink = ship_style(scene, interest, agent);
    const bool target = agent == interest.target;
    const char *sides = target ? brackets(scene) : hull->sides;
    const int32_t half = sides ? 2 : 1;
    for (int32_t i = 0; sides && i < 2; i++)
        put(scene, (struct cell){at.x + 2 * i - 1, at.y}, target ? STYLE_BOLD : ink,
            (const char[]){sides[i], '\0'}, target ? "the target" : hull->name, agent);
    const angle heading = screen_angle(scene, ship->nose);
    const struct cell step = compass_step(angle_sector(heading, COMPASS_POINTS));
    if (hull->speed > 0 && !is_remote(scene, interest, agent))
        put(scene, (struct cell){at.x + step.x * (step.y ? 1 : half), at.y + step.y}, ink,
            camera_arrow(scene->canvas, heading), "a ship's nose", step.y ? -1 : agent);
    const fix level = interest.focus != NOBODY ? ship_of(scene->match, interest.focus)->at.y : 0;
    const fix height = ship->at.y - level;
    if (scene->camera->plane == PLANE_XZ && fix_abs(height) > FIX(HEIGHT_MARK) &&
        !is_bystander(interest, agent))
        put(scene, (struct cell){at.x + (step.x > 0 ? -half : half), at.y}, ink,
            height > 0 ? "'" : ",", height > 0 ? "a ship above" : "a ship below", agent);
}

static void draw_body(const struct scene *scene, struct interest interest, int32_t agent)
{
    const struct ship *ship = ship_of(scene->match, agent);
    const bool own = agent == scene->viewer.agent;
    const bool hit = match_tick(scene->match) - ship->hit_tick < HIT_TICKS;
    const bool capital = ship->leader == NOBODY || ship->rank == CONTROLLER_SECTION;
    const char letter[] = {space_team_letter(ship->team, capital), '\0'};
    const bool followed = agent == interest.focus && !own && !scene->inspecting;
    put(scene, camera_cell(scene->camera, ship->at),
        ship_style(scene, interest, agent) | (hit ? STYLE_REVERSE : 0) |
            (followed ? STYLE_UNDERLINE : 0),
        own ? "@" : letter, own ? "your ship" : "a ship", agent);
}

/* A ship out of view is marked where the line to it leaves the screen. */
static void draw_marker(const struct scene *scene, int32_t agent, bool target)
{
    const struct rect area = scene->camera->area;
    const struct ship *ship = ship_of(scene->match, agent);
    const struct cell at = camera_cell(scene->camera, ship->at);
    if (camera_shows(scene->camera, at) || area.width < 8 || area.height < 4)
        return;
    /* In half cells, from the middle. */
    const int64_t dx = 2 * at.x - (area.width - 1), dy = 2 * at.y - (area.height - 1);
    const fix share = fix_min(fix_of(area.width - 1) / fix_max(1, fix_abs(dx)),
                              fix_of(area.height - 1) / fix_max(1, fix_abs(dy)));
    const int32_t x =
        int_clamp((fix_round(dx * share) + area.width) / 2, target, area.width - 1 - target);
    const int32_t y = int_clamp((fix_round(dy * share) + area.height) / 2, 0, area.height - 1);
    const char *arrow = camera_arrow(scene->canvas, angle_of(dx, 2 * dy));
    put(scene, (struct cell){x, y}, space_team_ink(ship->team) | STYLE_UNDERLINE,
        target ? arrow : (const char[]){space_team_letter(ship->team, false), '\0'},
        "a ship out of view", agent);
    for (int32_t i = 0; target && i < 2; i++)
        put(scene, (struct cell){x + 2 * i - 1, y}, STYLE_BOLD,
            (const char[]){brackets(scene)[i], '\0'}, "the target", agent);
}

/* The course that the person has set, and where to aim to hit the target. */
static void draw_sights(const struct scene *scene, int32_t agent)
{
    const struct ship *ship = ship_of(scene->match, agent);
    for (int32_t step = 4; ship->manual && scene->camera->plane == PLANE_XZ && step <= 8;
         step += 2) {
        const struct vec2 way = vec2_polar(ship->course, step * scene->camera->scale.x);
        put(scene, camera_cell(scene->camera, vec3_add(ship->at, (struct vec3){way.x, 0, way.y})),
            INK_GREEN, canvas_either(scene->canvas, ":", "•"), "your course", -1);
    }
    if (ship->target != NOBODY)
        put(scene, camera_cell(scene->camera, space_lead(scene->match, agent, ship->target)),
            INK_GREEN | STYLE_BOLD, "+", "where to aim", -1);
}

static bool is_free(const struct scene *scene, struct cell at, int32_t width)
{
    for (int32_t i = 0; i < width; i++) {
        const struct tile *tile = canvas_at(scene->canvas, at.x + i, at.y);
        if (!tile || (tile->code != ' ' && tile->what != star))
            return false;
    }
    return true;
}

/* Beside the ship, or failing that over or under it. */
static void draw_name(const struct scene *scene, int32_t agent)
{
    const struct ship *ship = ship_of(scene->match, agent);
    const struct cell at = camera_cell(scene->camera, ship->at);
    const struct line name = line_of("%.8s", setup_name(scene->match->setup, agent));
    const int32_t width = (int32_t)strlen(name.text);
    const struct cell offsets[] = {{3, 0},          {-2 - width, 0},  {2, 0},
                                   {-1 - width, 0}, {-width / 2, -1}, {-width / 2, 1}};
    for (int32_t i = 0; camera_shows(scene->camera, at) && i < COUNT(offsets); i++) {
        const struct cell place = {at.x + offsets[i].x, at.y + offsets[i].y};
        if (is_free(scene, place, width)) {
            put(scene, place, space_team_ink(ship->team), name.text, "a ship's name", -1);
            return;
        }
    }
}

/* Decisions speak of ships by name: its target, its leader or partner, and who shoots at it. */
static void draw_names(const struct scene *scene, int32_t focus)
{
    const struct match *match = scene->match;
    const struct ship *ship = ship_of(match, focus);
    const bool alarmed = match_tick(match) - ship->attacked_tick < 2 * TICKS_PER_SECOND;
    const int32_t partner = space_partner_of(match, focus);
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (ship_flies(match, agent) && (agent == ship->target || agent == ship->leader ||
                                         agent == partner || (alarmed && agent == ship->attacker)))
            draw_name(scene, agent);
}

static void draw_ships(const struct scene *scene, struct interest interest)
{
    const struct match *match = scene->match;
    const int32_t focus = interest.focus, target = interest.target;
    if (focus != NOBODY && focus == scene->viewer.agent)
        draw_sights(scene, focus);
    draw_bullets(scene, interest);
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        draw_blast(scene, ship_of(match, agent));
        if (ship_flies(match, agent) && agent != target && agent != focus) {
            if (!interest.crowded || ship_of(match, agent)->leader == NOBODY)
                draw_marker(scene, agent, false);
            draw_trim(scene, interest, agent);
        }
    }
    if (target != NOBODY) {
        draw_marker(scene, target, true);
        draw_trim(scene, interest, target);
    }
    if (focus != NOBODY)
        draw_trim(scene, interest, focus);
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (ship_flies(match, agent))
            draw_body(scene, interest, agent);
    if (target != NOBODY)
        draw_body(scene, interest, target);
    if (focus != NOBODY)
        draw_body(scene, interest, focus);
}

void space_draw(const struct scene *scene)
{
    const struct canvas *canvas = scene->canvas;
    const struct space_view *view = scene->view;
    const bool panelled = !scene->inspecting && canvas->width >= 3 * PANEL_WIDTH;
    const struct rect area = {0, 0, canvas->width - (panelled ? PANEL_WIDTH : 0), canvas->height};
    const int32_t focus = scene->selected != NOBODY ? scene->selected : view->watched - 1;
    space_aim_camera(scene, area, focus);
    draw_stars(scene);
    draw_ships(scene, interest_of(scene, focus));
    if (scene->inspecting && ship_flies(scene->match, focus))
        draw_names(scene, focus);
    space_draw_overlay(scene);
    if (panelled) {
        const struct canvas panel =
            canvas_part(canvas, (struct rect){area.width, 0, PANEL_WIDTH, canvas->height});
        space_draw_panel(scene, &panel, focus);
    }
}
