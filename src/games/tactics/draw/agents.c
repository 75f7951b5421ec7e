/* Units, their shots, and the cursor. */
#include "games/tactics/draw/draw.h"

enum { TRACER_TICKS = 6, THROW_TICKS = 20, BURST_TICKS = 30 };

static void put_centred(const struct board *board, struct rect area, int32_t row, uint32_t style,
                        const char *text, const char *what, int32_t agent)
{
    canvas_thing(&board->field, area.x + (area.width - text_width(text) + 1) / 2, area.y + row,
                 style, text, what, agent);
}

/* A fallen unit, or where an unseen opponent last was. */
static void draw_trace(const struct board *board, int32_t agent)
{
    const struct unit *unit = unit_of(board->match, agent);
    const struct cell at = unit->hp == 0 ? unit->at : unit->seen_at;
    const struct rect area = board_rect(board, at);
    const uint32_t style = style_of_hue(board_hue(board, agent), BRIGHT);
    if (unit->forgotten || terrain_at(board->match, at) == FLAG)
        return;
    if (unit->hp == 0)
        put_centred(board, area, area.height / 2, style, canvas_either(&board->field, "x", "†"),
                    "a fallen unit", board->scene->inspecting ? agent : NOBODY);
    else if (unit->seen_tick >= 0)
        put_centred(board, area, area.height / 2, style,
                    line_of("%.1s?", tactics_label(board->match, agent).text).text,
                    "where an enemy was last seen", NOBODY);
}

/* The badge's bottom row: its hit points, on a bar of them where there is paint. */
static void draw_health(const struct board *board, struct rect area, int32_t agent, uint32_t badge,
                        const char *what)
{
    const struct unit *unit = unit_of(board->match, agent);
    const struct rect bar = {area.x, area.y + area.height - 1, area.width, 1};
    const int32_t filled = (unit->hp * bar.width + unit->full_hp - 1) / unit->full_hp;
    const enum hue hue = board_hue(board, agent);
    if (board->field.painted) {
        canvas_fill(&board->field, bar, INK_PLAIN, " ");
        paint_cells(&board->field, bar, brush_of(shade(HUE_NIGHT, DARKEST), what, agent));
        paint_cells(&board->field, (struct rect){bar.x, bar.y, filled, 1},
                    brush_of(shade(hue, hue == HUE_FOE ? DIM : DARK), what, agent));
    }
    put_centred(board, bar, 0,
                board->field.painted ? style_of_hue(HUE_CHALK, BRIGHTEST)
                                     : badge & ~(uint32_t)STYLE_BOLD,
                line_of("%d", unit->hp).text, what, agent);
}

static uint32_t badge_of(const struct board *board, int32_t agent)
{
    const struct match *match = board->match;
    const enum hue hue = board_hue(board, agent);
    const bool own_phase = team_of(match, agent) == battle_of(match)->phase;
    const bool done =
        own_phase && (!unit_of(match, agent)->queued || tactics_is_spent(match, agent));
    const uint32_t flagged =
        terrain_at(match, unit_of(match, agent)->at) == FLAG ? STYLE_UNDERLINE : 0;
    if (agent == board->choice.unit)
        return style_of_badge(HUE_YOU, MIDDLE) | flagged;
    if (agent == battle_of(match)->active && !board->choosing)
        return style_of_badge(hue, BRIGHTEST) | STYLE_UNDERLINE;
    return style_of_badge(hue, done ? DIM : BRIGHT) | flagged;
}

/* A unit sees all round. It is drawn facing its target, its next step, or the nearest opponent
 * that may be shown. */
static bool faces_west(const struct board *board, int32_t agent)
{
    const struct match *match = board->match;
    const struct battle *battle = battle_of(match);
    const struct unit *unit = unit_of(match, agent);
    if (board_shows(board, unit->aim.target))
        return unit_of(match, unit->aim.target)->at.x < unit->at.x;
    if (battle->walking && battle->active == agent && battle->steps_taken < battle->route.count &&
        battle->route.steps[battle->steps_taken].x != unit->at.x)
        return battle->route.steps[battle->steps_taken].x < unit->at.x;
    bool west = 2 * unit->at.x > battlefield_of(match)->terrain.width;
    int64_t least = INT64_MAX;
    for (EACH_UNIT(other, board->known & squad_of(match, !team_of(match, agent)))) {
        const struct cell at = unit_of(match, other)->at;
        if (squared_distance(at, unit->at) < least) {
            least = squared_distance(at, unit->at);
            west = at.x < unit->at.x;
        }
    }
    return west;
}

/* Its class's weapon, pointing the way it faces: across a tall badge, or beside a low one's name.
 */
static void draw_weapon(const struct board *board, struct rect area, int32_t agent,
                        int32_t label_width, const char *what)
{
    static const char *const arms[CLASS_COUNT][2][2] = {{{">>", "»»"}, {"<<", "««"}},
                                                        {{"r==", "╒══"}, {"==7", "══╕"}},
                                                        {{"+--", "┼──"}, {"--+", "──┼"}}};
    static const char *const tips[CLASS_COUNT][2][2] = {
        {{">", "»"}, {"<", "«"}}, {{"=", "╒"}, {"=", "╕"}}, {{"-", "├"}, {"-", "┤"}}};
    const enum unit_class class = battlefield_of(board->match)->recruits[agent].class;
    const bool west = faces_west(board, agent);
    const char *const *glyphs = (area.height > 2 ? arms : tips)[class][west];
    const char *weapon = canvas_either(&board->field, glyphs[0], glyphs[1]);
    if (area.height > 2)
        put_centred(board, area, area.height / 2 - (area.height == 4), badge_of(board, agent),
                    weapon, what, agent);
    else if (area.width >= label_width + 2)
        canvas_thing(&board->field, west ? area.x : area.x + area.width - 1, area.y,
                     badge_of(board, agent), weapon, what, agent);
}

static void draw_unit(const struct board *board, int32_t agent)
{
    static const char *const names[][CLASS_COUNT] = {
        {"an allied scout", "an allied trooper", "an allied sniper"},
        {"an enemy scout", "an enemy trooper", "an enemy sniper"}};

    const struct recruit *recruit = &battlefield_of(board->match)->recruits[agent];
    const struct rect area = board_rect(board, unit_of(board->match, agent)->at);
    const char *what = names[board_hue(board, agent) == HUE_FOE][recruit->class];
    const uint32_t badge = badge_of(board, agent);
    struct line label = line_of("%s", tactics_label(board->match, agent).text);
    if (text_width(label.text) > area.width)
        label = line_of("%.1s+", label.text);
    if (agent == board->choice.unit)
        label = line_of("@%s", label.text + (text_width(label.text) == area.width));
    for (int32_t y = area.y; y < area.y + area.height; y++)
        canvas_thing(&board->field, area.x, y, badge, line_of("%*s", area.width, "").text, what,
                     agent);
    put_centred(board, area, 0, badge, label.text, what, agent);
    draw_weapon(board, area, agent, text_width(label.text), what);
    if (area.height > 1)
        draw_health(board, area, agent, badge, what);
}

static bool is_free(const struct board *board, struct cell cell)
{
    const struct plan *plan = &board->plan;
    for (int32_t i = 0; i < plan->route.count; i++)
        if (cell_equal(plan->route.steps[i], cell))
            return false;
    return grid_holds(&battlefield_of(board->match)->terrain, cell) &&
           terrain_at(board->match, cell) != FLAG &&
           !(board->known & unit_bit(tactics_unit_at(board->match, cell)));
}

/* The seconds to a watcher's next look, over its head or else under its feet. */
static void draw_look(const struct board *board, int32_t agent)
{
    const struct cell at = unit_of(board->match, agent)->at;
    const struct rect area = board_rect(board, at);
    const bool above = is_free(board, (struct cell){at.x, at.y - 1});
    const struct line time = board_look_time(board, agent);
    const struct rect wanted = {area.x + (area.width - 2) / 2,
                                above ? area.y - 1 : area.y + area.height, text_width(time.text),
                                1};
    const struct cell place = canvas_free_place(&board->field, wanted);
    canvas_thing(&board->field, place.x, place.y,
                 style_of_hue(HUE_WARNING, BRIGHTEST) | PAINT_PAPER(shade(HUE_NIGHT, DARKEST)) |
                     STYLE_LABEL,
                 time.text, "the seconds until it next looks, and may fire", NOBODY);
}

/* Whoever stands on the flag hides it, so it flies beside them. */
static void draw_pennant(const struct board *board, int32_t agent)
{
    const struct rect area = board_rect(board, unit_of(board->match, agent)->at);
    const struct cell place =
        canvas_free_place(&board->field, (struct rect){area.x, area.y - 1, 2, 1});
    canvas_thing(&board->field, place.x, place.y, style_of_badge(HUE_GOOD, BRIGHT), "|>",
                 "the flag, under the unit beside this", NOBODY);
}

static void draw_aim(const struct board *board, int32_t agent)
{
    const struct unit *unit = unit_of(board->match, agent);
    const bool marking = has_live(board->match, agent, SNIPE);
    const int32_t target = marking ? unit->gear.target : unit->aim.target;
    if (!board_shows(board, target) || (!marking && match_tick(board->match) > unit->aim.fire_tick))
        return;
    const struct cell to = unit_of(board->match, target)->at;
    if (!marking)
        board_line(board, unit->at, to, style_of_hue(board_hue(board, agent), BRIGHT));
    else if (unit_of(board->match, target)->hp > 0 &&
             tactics_can_hit(board->match, agent, unit->at, to, board->known))
        board_line(board, unit->at, to, style_of_hue(HUE_RIVAL, BRIGHT) | STYLE_BOLD);
}

void tactics_draw_units(const struct board *board)
{
    const struct match *match = board->match;
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        (board->known & unit_bit(agent) ? draw_aim : draw_trace)(board, agent);
    for (EACH_UNIT(agent, board->known))
        draw_unit(board, agent);
    for (EACH_UNIT(agent, board->known))
        if (board->choice.unit != NOBODY && tactics_watching(match, agent))
            draw_look(board, agent);
    for (EACH_UNIT(agent, board->known))
        if (terrain_at(match, unit_of(match, agent)->at) == FLAG)
            draw_pennant(board, agent);
}

static struct vec3 middle_of(const struct board *board, int32_t agent)
{
    return cell_centre(unit_of(board->match, agent)->at);
}

/* Only what is worth reading stays when the clock stops for the person. */
static void draw_effect(const struct board *board, const struct event *event, int32_t age)
{
    const struct scene *scene = board->scene;
    const int32_t moving_age = board->choosing ? -1 : age, damage = event->args[FIRED_DAMAGE];
    const struct vec3 spot =
        cell_centre((struct cell){event->args[THROWN_X], event->args[THROWN_Y]});
    if (event->type == E_EXPLODED)
        effect_burst(scene, spot, FIX(2), HUE_FIRE, (struct lifetime){moving_age, BURST_TICKS});
    if (event->type == E_THROWN && board_shows(board, event->agent))
        effect_tracer(scene, middle_of(board, event->agent), spot, HUE_CHALK,
                      (struct lifetime){moving_age, THROW_TICKS});
    if (event->type == E_DESTROYED)
        effect_burst(scene, middle_of(board, event->agent), FIX_ONE, board_hue(board, event->agent),
                     (struct lifetime){moving_age, BURST_TICKS});
    if (event->type != E_FIRED || !board_shows(board, event->target))
        return;
    if (event->args[FIRED_MODE] <= SNIPED && board_shows(board, event->agent))
        effect_tracer(
            scene, middle_of(board, event->agent), middle_of(board, event->target), HUE_FIRE,
            (struct lifetime){moving_age,
                              event->args[FIRED_MODE] == SNIPED ? THROW_TICKS : TRACER_TICKS});
    effect_caption(scene, middle_of(board, event->target),
                   damage ? line_of("-%d", damage).text : "miss", damage ? HUE_RIVAL : HUE_STEEL,
                   (struct lifetime){age, SHOT_SHOWN_TICKS});
}

void tactics_draw_effects(const struct board *board)
{
    const struct scene *scene = board->scene;
    const int32_t now = match_tick(board->match);
    if (board->choosing && board->choice.key_tick == now)
        return;
    for (int32_t i = effect_first_event(scene, SHOT_SHOWN_TICKS); i < scene->event_count; i++)
        draw_effect(board, &scene->events[i], now - 1 - scene->events[i].tick);
}

static void draw_bracket(const struct board *board, int32_t x, int32_t y, const char *bracket)
{
    const struct tile *tile = canvas_at(&board->field, x, y);
    if (tile && tile->agent < 0)
        canvas_thing(&board->field, x, y,
                     STYLE_BOLD | PAINT_INK(shade(HUE_NIGHT, DARKEST)) |
                         PAINT_PAPER(shade(HUE_CHALK, BRIGHTEST)),
                     bracket, tile->what, NOBODY);
}

/* The cursor's brackets stand round a unit, and inside an empty cell if that is wide enough. */
void tactics_draw_cursor(const struct board *board)
{
    const struct rect area = board_rect(board, board->choice.cursor);
    const bool empty = board->plan.pointed == NOBODY;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        draw_bracket(board, area.x - !empty, y, "[");
        draw_bracket(board, area.x + area.width - (empty && area.width > 2), y, "]");
    }
    canvas_stress(&board->field,
                  (struct rect){area.x + area.width / 2, area.y + area.height / 2, 1, 1},
                  STYLE_CURSOR);
}
