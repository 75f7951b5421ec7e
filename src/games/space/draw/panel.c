/* The instruments beside the battle. Figures are coarse, so that they seldom change. */
#include "games/space/draw/draw.h"
#include "view/sheet.h"

enum { LEFT = 2, LABEL = 8, WIDEST = 36, RADAR_REACH = 3600, ROOMY_ROWS = 30 };

/* The panel while it is drawn. Each part keeps its rows, so that nothing jumps during a fight. */
struct dashboard {
    const struct scene *scene;
    const struct match *match;
    struct sheet sheet;
    int32_t agent; /* whose it is, or NOBODY */
    int32_t width;
    bool roomy, own;
};

static uint32_t ink_of(const struct dashboard *d, int32_t agent)
{
    return ink_of_hue(ship_hue(d->scene, agent));
}

/* Writes on the sheet's present row, and stays on it. */
static void put(const struct dashboard *d, int32_t x, uint32_t style, const char *text)
{
    canvas_text(&d->sheet.canvas, LEFT + x, d->sheet.y, style, text);
}

static void gauge(struct dashboard *d, const char *name, uint32_t ink, fix part, fix whole)
{
    /* The bar fills in whole cells, so that it does not change in every frame. */
    const int32_t cells = d->width - LABEL;
    canvas_printf(&d->sheet.canvas, LEFT, d->sheet.y, INK_PLAIN, "%.7s", name);
    canvas_bar(&d->sheet.canvas, LEFT + LABEL, d->sheet.y++, cells, ink,
               whole > 0 ? (part * cells + whole - 1) / whole : 0, cells);
}

static void rule(struct dashboard *d, const char *title)
{
    canvas_fill(&d->sheet.canvas, (struct rect){1, d->sheet.y, d->width + 1, 1}, INK_FAINT,
                canvas_either(&d->sheet.canvas, "-", "─"));
    canvas_text(&d->sheet.canvas, 0, d->sheet.y, INK_FAINT,
                canvas_either(&d->sheet.canvas, "+", "├"));
    canvas_printf(&d->sheet.canvas, LEFT, d->sheet.y++, INK_FAINT, " %s ", title);
}

/* The most pressing thing, with the key that answers it. */
static void draw_alert(struct dashboard *d)
{
    const struct ship *ship = ship_of(d->match, d->agent);
    const struct missile *missile = space_missile_at(d->match, d->agent);
    const uint32_t loud = STYLE_BOLD | STYLE_REVERSE;
    if (ship->life != LIFE_FLYING)
        return;
    if (ship_jammed(d->match, d->agent))
        put(d, 0, INK_RED | loud, " OVERHEATED ");
    else if (missile && space_dodge_wait(d->match, d->agent) > DODGE_TICKS)
        put(d, 0, INK_MAGENTA | STYLE_BOLD, "MISSILE: no roll");
    else if (missile && space_missile_is_close(d->match, missile))
        put(d, 0, INK_MAGENTA | loud, d->own ? " ROLL NOW: r " : " MISSILE ");
    else if (missile)
        put(d, 0, INK_MAGENTA | STYLE_BOLD,
            missile->phase == MISSILE_LOCKING ? "LOCKED ON: wait" : "MISSILE: wait");
    else if (space_edge_room(d->match, ship->at) < 0)
        put(d, 0, INK_MAGENTA, "EDGE: turning back");
    else if (match_tick(d->match) - ship->attacked_tick < TICKS_PER_SECOND)
        canvas_printf(&d->sheet.canvas, LEFT, d->sheet.y, INK_RED | STYLE_BOLD, "FIRED ON by %.*s",
                      d->width - 12, setup_title(d->match->setup, ship->attacker));
}

static void draw_own(struct dashboard *d)
{
    const struct match *match = d->match;
    const struct ship *ship = ship_of(match, d->agent);
    const int32_t lives =
        fix_int(match->knobs[K_LIVES]) - ((const struct battle *)match->world)->deaths;
    const bool flying = ship->life == LIFE_FLYING;
    const int32_t x =
        canvas_printf(&d->sheet.canvas, LEFT, d->sheet.y, STYLE_BOLD | ink_of(d, d->agent), "%.8s",
                      d->own ? "@ you" : setup_title(match->setup, d->agent));
    if (d->own && lives > 1 && d->agent == ((const struct level *)match->data)->hero &&
        design_of(match, d->agent)->vital)
        canvas_printf(&d->sheet.canvas, x, d->sheet.y, ink_of(d, d->agent), " x%d", lives);
    canvas_text(&d->sheet.canvas, LEFT + LABEL + 1, d->sheet.y++, INK_PLAIN,
                flying && ship->manual ? space_throttle_names[ship->throttle]
                                       : space_doing(match, d->agent));
    gauge(d, "hull", 3 * ship->hp < ship->full_hp ? INK_RED : INK_GREEN, flying * ship->hp,
          ship->full_hp);
    gauge(d, "shield", INK_BLUE, flying * ship->shield, ship->full_shield);
    gauge(d, "boost", INK_CYAN, flying * ship->fuel, FIX_ONE);
    /* Red when a burst would be one too many. */
    if (match->knobs[K_GUN_HEAT] > 0)
        gauge(d, "heat",
              ship->heat + 5 * match->knobs[K_GUN_HEAT] / 2 > FIX(100) ? INK_RED : INK_YELLOW,
              flying * ship->heat, FIX(100));
    draw_alert(d);
    d->sheet.y++;
}

static void draw_bearing(const struct dashboard *d, struct vec3 gap)
{
    canvas_printf(&d->sheet.canvas, LEFT, d->sheet.y, INK_PLAIN, "%s %d",
                  camera_arrow(&d->sheet.canvas, angle_of(gap.x, gap.z)),
                  fix_round(vec3_length(gap) / 100) * 100);
}

static void draw_no_target(struct dashboard *d)
{
    const int32_t arrival = ((const struct battle *)d->match->world)->next_arrival;
    if (d->own && ship_of(d->match, d->agent)->life == LIFE_GONE &&
        !design_of(d->match, d->agent)->vital && !d->match->head->over) {
        sheet_text(&d->sheet, LEFT, INK_PLAIN, "For another ship:");
        sheet_text(&d->sheet, LEFT, INK_PLAIN, "p, Tab, :takeover");
        return;
    }
    struct vec3 marker;
    const bool marked = d->own && space_find_marker(d->match, d->agent, &marker);
    sheet_text(&d->sheet, LEFT, marked ? INK_GREEN : INK_FAINT,
               marked ? "c: fly to the +" : "no target");
    if (marked)
        draw_bearing(d, vec3_sub(marker, ship_of(d->match, d->agent)->at));
    if (arrival != INT32_MAX && arrival > match_tick(d->match))
        canvas_printf(&d->sheet.canvas, LEFT, d->sheet.y + marked, INK_PLAIN, "ships due in %d s",
                      (arrival - match_tick(d->match)) / TICKS_PER_SECOND + 1);
}

/* Three rows: who it is, where it is, and what a shot or a missile would do. */
static void draw_target(struct dashboard *d)
{
    const struct match *match = d->match;
    const struct ship *ship = ship_of(match, d->agent);
    if (d->roomy)
        rule(d, "target");
    if (ship->target == NOBODY) {
        const int32_t end = d->sheet.y + 3;
        draw_no_target(d);
        d->sheet.y = end;
        return;
    }
    const struct ship *target = ship_of(match, ship->target);
    const struct vec3 gap = vec3_sub(target->at, ship->at);
    const enum face face = space_face_to(match, ship->target, vec3_times(gap, -1));
    const fix through = space_face_percent(match, d->agent, face);
    gauge(d, "", ink_of(d, ship->target), target->hp + target->shield,
          target->full_hp + target->full_shield);
    canvas_printf(&d->sheet.canvas, LEFT, d->sheet.y - 1, ink_of(d, ship->target) | STYLE_BOLD,
                  "%.7s", setup_title(match->setup, ship->target));
    draw_bearing(d, gap);
    if (space_in_sights(match, d->agent, ship->target))
        put(d, LABEL, INK_GREEN | STYLE_BOLD, "IN SIGHTS");
    else if (!space_sees(match, ship->at, target->at))
        put(d, LABEL, INK_FAINT, "hidden");
    d->sheet.y++;
    if (ship_jammed(match, ship->target))
        put(d, 0, INK_GREEN | STYLE_BOLD, "jammed");
    else if (through != FIX(100))
        put(d, 0, through > FIX(100) ? INK_GREEN | STYLE_BOLD : INK_PLAIN,
            face == FACE_TAIL ? "tail!" : "armour");
    if (ship->missiles > 0)
        canvas_printf(&d->sheet.canvas, LEFT + LABEL, d->sheet.y,
                      space_launch_refusal(match, d->agent, ship->target) ? INK_FAINT : INK_GREEN,
                      "%d missile%s", ship->missiles, ship->missiles > 1 ? "s" : "");
    d->sheet.y++;
}

static void draw_member(struct dashboard *d, int32_t other, bool vital)
{
    const struct ship *ship = ship_of(d->match, other);
    const int32_t cells = d->width - LABEL - (vital ? 0 : 7);
    canvas_printf(&d->sheet.canvas, LEFT, d->sheet.y, ink_of(d, other) | (vital ? STYLE_BOLD : 0),
                  "%.7s", setup_title(d->match->setup, other));
    canvas_bar(&d->sheet.canvas, LEFT + LABEL, d->sheet.y, cells, ink_of(d, other), ship->hp,
               ship->full_hp);
    if (!vital)
        put(d, d->width - 6, INK_FAINT, space_doing(d->match, other));
    d->sheet.y++;
}

static bool is_prize(const struct match *match, int32_t agent)
{
    return design_of(match, agent)->vital && ship_flies(match, agent) &&
           agent != ((const struct level *)match->data)->hero;
}

/* The ships that must live or die, then the rest of the division, in as many rows as there are. */
static void draw_company(struct dashboard *d, int32_t end)
{
    static const char *const orders[] = {"wing: free", "wing: form up", "wing: attack",
                                         "wing: protect"};
    const struct match *match = d->match;
    const int32_t head = d->agent == NOBODY ? NOBODY : space_head_of(match, d->agent);
    const bool winged = head != NOBODY && (ship_of(match, head)->wingman != NOBODY ||
                                           ship_of(match, head)->section != NOBODY);
    for (int32_t other = 0; other < match->agent_count && d->sheet.y < end; other++)
        if (other != d->agent && is_prize(match, other))
            draw_member(d, other, true);
    const bool commands = winged && d->own && head == d->agent && d->sheet.y + 3 <= end;
    if (winged && d->sheet.y < end)
        rule(d, orders[ship_of(match, head)->command]);
    for (int32_t other = 0; other < match->agent_count && d->sheet.y < end - 2 * commands; other++)
        if (other != d->agent && ship_flies(match, other) && !is_prize(match, other) &&
            (head == NOBODY || space_head_of(match, other) == head))
            draw_member(d, other, false);
    if (commands) {
        sheet_text(&d->sheet, LEFT, INK_FAINT, "F form    A attack");
        sheet_text(&d->sheet, LEFT, INK_FAINT, "P protect E free");
    }
}

/* What the level last said, which has long left the message line. */
static void draw_objective(struct dashboard *d, int32_t end)
{
    const struct level *level = d->match->data;
    const int32_t stage = ((const struct battle *)d->match->world)->stage;
    const char *text = stage == NOBODY ? level->briefing : level->triggers[stage].say;
    if (!*text || d->sheet.y + 3 > end)
        return;
    rule(d, "orders");
    canvas_wrap(&d->sheet.canvas, (struct rect){LEFT, d->sheet.y, d->width, end - d->sheet.y},
                INK_PLAIN, text);
}

static void draw_radar(struct dashboard *d, int32_t rows)
{
    const struct match *match = d->match;
    const struct canvas radar =
        canvas_part(&d->sheet.canvas, (struct rect){LEFT, d->sheet.y, d->width - 1, rows});
    const struct cell middle = {(d->width - 2) / 2, rows / 2};
    const fix column = fix_of(RADAR_REACH) / middle.x;
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t other = 0; other < match->agent_count; other++) {
            const struct ship *ship = ship_of(match, other);
            if (ship->life != LIFE_FLYING || space_is_enemy(match, d->agent, other) != (pass == 1))
                continue;
            const struct vec3 gap =
                vec3_sub(ship->poses[1].at, ship_of(match, d->agent)->poses[1].at);
            const fix beyond =
                fix_max(FIX_ONE, fix_max(fix_div(fix_abs(gap.x), middle.x * column),
                                         fix_div(fix_abs(gap.z), 2 * middle.y * column)));
            canvas_thing(&radar, middle.x + fix_round(fix_div(fix_div(gap.x, beyond), column)),
                         middle.y + fix_round(fix_div(fix_div(gap.z, beyond), 2 * column)),
                         ink_of(d, other),
                         (const char[]){team_letter(d->scene, ship->team, false), '\0'},
                         "a ship on the radar", -1);
        }
    canvas_thing(&radar, middle.x, middle.y, ink_of(d, d->agent) | STYLE_BOLD, d->own ? "@" : "+",
                 "the middle of the radar", -1);
}

/* How many ships each team has left. */
static void draw_tally(const struct dashboard *d, int32_t y)
{
    const struct battle *battle = d->match->world;
    int32_t x = canvas_text(&d->sheet.canvas, LEFT, y, INK_FAINT, "left");
    for (int32_t team = ROGUE; team < TEAM_LIMIT; team++)
        if (battle->left[team + 1] > 0)
            x = canvas_printf(&d->sheet.canvas, x, y, ink_of_hue(team_hue(d->scene, team)),
                              " %c:%d", team_letter(d->scene, team, true), battle->left[team + 1]);
}

static void draw_parts(struct dashboard *d, int32_t bottom)
{
    const bool side = ((const struct space_view *)d->scene->view)->side;
    const int32_t radar_rows = int_clamp((bottom + 1) / 3 - 2, 5, 15) | 1;
    const int32_t radar = bottom - radar_rows - 1;
    if (d->agent == NOBODY) {
        sheet_text(&d->sheet, LEFT, INK_FAINT, side ? "side view" : "Tab follows a ship");
        draw_company(d, bottom);
        return;
    }
    draw_own(d);
    draw_target(d);
    draw_company(d, radar);
    if (d->roomy)
        draw_objective(d, radar);
    d->sheet.y = radar;
    rule(d, side ? "side view" : "radar");
    draw_radar(d, radar_rows);
}

void space_draw_panel(const struct scene *scene, const struct canvas *panel, int32_t focus)
{
    struct dashboard d = {.scene = scene,
                          .match = scene->match,
                          .sheet = sheet_new(panel),
                          .agent = focus,
                          .width = int_clamp(panel->width - LEFT - 1, PANEL_WIDTH - LEFT, WIDEST),
                          .roomy = panel->height >= ROOMY_ROWS,
                          .own = focus != NOBODY && focus == scene->viewer.agent};
    int32_t scroll = 0;
    sheet_make_room(&d.sheet, panel->height);
    canvas_fill(&d.sheet.canvas, (struct rect){0, 0, 1, panel->height}, INK_FAINT,
                canvas_either(panel, "|", "│"));
    draw_tally(&d, panel->height - 1);
    draw_parts(&d, panel->height - 1);
    d.sheet.y = panel->height;
    sheet_show(&d.sheet, panel, &scroll);
}
