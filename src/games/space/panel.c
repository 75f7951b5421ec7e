/* The instruments beside the battle. Figures are coarse, so that they seldom change. */
#include "games/space/draw.h"

enum { LEFT = 2, INNER = 18, GAUGE = 10, RADAR_ROWS = 7, RADAR_REACH = 3600 };

static void gauge(const struct canvas *panel, int32_t y, const char *name, uint32_t ink, fix part,
                  fix whole)
{
    canvas_printf(panel, LEFT, y, INK_PLAIN, "%.7s", name);
    canvas_bar(panel, LEFT + INNER - GAUGE, y, GAUGE, ink, part, whole);
}

static int32_t draw_own(const struct scene *scene, const struct canvas *panel, int32_t agent)
{
    const struct match *match = scene->match;
    const struct ship *ship = ship_of(match, agent);
    const int32_t lives =
        fix_int(match->knobs[K_LIVES]) - ((const struct battle *)match->world)->deaths;
    const bool own = agent == scene->viewer.agent, flying = ship->life == LIFE_FLYING;
    canvas_printf(panel, LEFT, 0, STYLE_BOLD | INK_GREEN, "%.8s",
                  own ? "@ you" : setup_name(match->setup, agent));
    canvas_text(panel, LEFT + 9, 0, INK_PLAIN,
                !flying || !ship->manual ? space_doing(match, agent)
                                         : space_throttle_names[ship->throttle]);
    if (own && lives > 1 && agent == ((const struct level *)match->data)->hero &&
        design_of(match, agent)->vital)
        canvas_printf(panel, LEFT + 5, 0, INK_GREEN, " x%d", lives);
    gauge(panel, 1, "hull", 3 * ship->hp < ship->full_hp ? INK_RED : INK_GREEN,
          flying ? ship->hp : 0, ship->full_hp);
    gauge(panel, 2, "shield", INK_BLUE, flying ? ship->shield : 0, ship->full_shield);
    gauge(panel, 3, "boost", INK_YELLOW, flying ? ship->fuel : 0, FIX_ONE);
    /* It stays lit for a while, so that it cannot flicker. */
    if (flying && match_tick(match) - ship->attacked_tick < TICKS_PER_SECOND)
        canvas_printf(panel, LEFT, 4, INK_RED | STYLE_BOLD, "FIRED ON by %.6s",
                      setup_name(match->setup, ship->attacker));
    return 5;
}

static int32_t draw_target(const struct scene *scene, const struct canvas *panel, int32_t agent,
                           int32_t y)
{
    const struct match *match = scene->match;
    const struct ship *ship = ship_of(match, agent);
    if (agent == scene->viewer.agent && ship->life == LIFE_GONE &&
        !design_of(match, agent)->vital && !match->head->over) {
        canvas_text(panel, LEFT, y, INK_PLAIN, "For another ship:");
        canvas_text(panel, LEFT, y + 1, INK_PLAIN, "p, Tab, :takeover");
        return y + 2;
    }
    if (ship->target == NOBODY) {
        const int32_t arrival = ((const struct battle *)match->world)->next_arrival;
        canvas_text(panel, LEFT, y, INK_FAINT, "no target");
        if (arrival != INT32_MAX && arrival > match_tick(match))
            canvas_printf(panel, LEFT, y + 1, INK_PLAIN, "ships due in %d s",
                          (arrival - match_tick(match)) / TICKS_PER_SECOND + 1);
        return y + 2;
    }
    const struct ship *target = ship_of(match, ship->target);
    const uint32_t ink = space_team_ink(target->team);
    const struct vec3 gap = vec3_sub(target->at, ship->at);
    gauge(panel, y, "", ink, target->hp + target->shield, target->full_hp + target->full_shield);
    canvas_printf(panel, LEFT, y, ink | STYLE_BOLD, "%.7s", setup_name(match->setup, ship->target));
    canvas_printf(panel, LEFT, y + 1, INK_PLAIN, "%s %d",
                  camera_arrow(panel, angle_of(gap.x, gap.z)),
                  fix_round(vec3_length(gap) / 100) * 100);
    if (space_in_sights(match, agent, ship->target))
        canvas_text(panel, LEFT + INNER - GAUGE, y + 1, INK_GREEN | STYLE_BOLD, "IN SIGHTS");
    return y + 2;
}

/* The other ships of the division, and as many vital ships as there are rows for. */
static void draw_company(const struct scene *scene, const struct canvas *panel, int32_t agent,
                         int32_t y, int32_t end)
{
    static const char *const orders[] = {"free", "form up", "attack", "protect"};
    const struct match *match = scene->match;
    const int32_t head = agent == NOBODY ? NOBODY : space_head_of(match, agent);
    const bool winged = head != NOBODY && (ship_of(match, head)->wingman != NOBODY ||
                                           ship_of(match, head)->section != NOBODY);
    if (winged)
        canvas_printf(panel, LEFT, y++, INK_FAINT, "wing: %s",
                      orders[ship_of(match, head)->command]);
    for (int32_t pass = 0; pass < 3; pass++)
        for (int32_t other = 0; other < match->agent_count && y < end; other++) {
            const struct ship *ship = ship_of(match, other);
            const bool vital = design_of(match, other)->vital &&
                               other != ((const struct level *)match->data)->hero;
            const int32_t group = vital                                 ? 1
                                  : space_head_of(match, other) == head ? 0
                                  : head == NOBODY                      ? 2
                                                                        : -1;
            if (group != pass || other == agent || ship->life != LIFE_FLYING)
                continue;
            const uint32_t ink = space_team_ink(ship->team);
            canvas_printf(panel, LEFT, y, ink | (vital ? STYLE_BOLD : 0), "%.7s",
                          setup_name(match->setup, other));
            canvas_bar(panel, LEFT + INNER - GAUGE, y, vital ? GAUGE : 3, ink, ship->hp,
                       ship->full_hp);
            if (!vital)
                canvas_printf(panel, LEFT + INNER - 6, y, INK_FAINT, "%s",
                              space_doing(match, other));
            y++;
        }
    if (winged && head == scene->viewer.agent && y + 2 <= end) {
        canvas_text(panel, LEFT, end - 2, INK_FAINT, "F form    A attack");
        canvas_text(panel, LEFT, end - 1, INK_FAINT, "P protect E free");
    }
}

static void draw_radar(const struct scene *scene, const struct canvas *panel, int32_t agent,
                       int32_t y)
{
    const struct match *match = scene->match;
    const struct canvas radar = canvas_part(panel, (struct rect){LEFT, y, INNER - 1, RADAR_ROWS});
    const struct cell middle = {(INNER - 1) / 2, RADAR_ROWS / 2};
    const fix column = fix_of(RADAR_REACH) / middle.x;
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t other = 0; other < match->agent_count; other++) {
            const struct ship *ship = ship_of(match, other);
            if (ship->life != LIFE_FLYING || space_is_enemy(match, agent, other) != (pass == 1))
                continue;
            struct vec3 gap = vec3_sub(ship->at, ship_of(match, agent)->at);
            const fix beyond =
                fix_max(FIX_ONE, fix_max(fix_div(fix_abs(gap.x), middle.x * column),
                                         fix_div(fix_abs(gap.z), 2 * middle.y * column)));
            canvas_thing(&radar, middle.x + fix_round(fix_div(fix_div(gap.x, beyond), column)),
                         middle.y + fix_round(fix_div(fix_div(gap.z, beyond), 2 * column)),
                         space_team_ink(ship->team),
                         (const char[]){space_team_letter(ship->team, false), '\0'},
                         "a ship on the radar", other);
        }
    canvas_thing(&radar, middle.x, middle.y, INK_GREEN | STYLE_BOLD,
                 agent == scene->viewer.agent ? "@" : "+", "the middle of the radar", agent);
}

/* How many ships each team has left. */
static void draw_tally(const struct scene *scene, const struct canvas *panel, int32_t y)
{
    const struct battle *battle = scene->match->world;
    int32_t x = canvas_text(panel, LEFT, y, INK_FAINT, "left");
    for (int32_t team = ROGUE; team < TEAM_LIMIT; team++)
        if (battle->left[team + 1] > 0)
            x = canvas_printf(panel, x, y, space_team_ink(team), " %c:%d",
                              space_team_letter(team, true), battle->left[team + 1]);
}

static void draw_rule(const struct canvas *panel, int32_t y, const char *title)
{
    canvas_fill(panel, (struct rect){1, y, panel->width, 1}, INK_FAINT,
                canvas_either(panel, "-", "─"));
    canvas_text(panel, 0, y, INK_FAINT, canvas_either(panel, "+", "├"));
    canvas_text(panel, LEFT, y, INK_FAINT, title);
}

void space_draw_panel(const struct scene *scene, const struct canvas *panel, int32_t focus)
{
    const struct space_view *view = scene->view;
    const int32_t bottom = panel->height - 1, radar = bottom - RADAR_ROWS;
    canvas_fill(panel, (struct rect){0, 0, 1, panel->height}, INK_FAINT,
                canvas_either(panel, "|", "│"));
    draw_tally(scene, panel, bottom);
    if (focus == NOBODY) {
        canvas_text(panel, LEFT, 0, INK_FAINT, view->side ? "side view" : "Tab follows a ship");
        draw_company(scene, panel, NOBODY, 1, bottom);
        return;
    }
    const int32_t y = draw_target(scene, panel, focus, draw_own(scene, panel, focus));
    draw_company(scene, panel, focus, y, radar - 1);
    draw_rule(panel, radar - 1, view->side ? " radar; side view" : " radar ");
    draw_radar(scene, panel, focus, radar);
}
