/* The panel beside the maze. Nothing in it changes more than twice a second by itself. */
#include "core/text.h"
#include "games/tank/draw/draw.h"

enum { VALUE_COLUMN = 9, TALLY_WIDTH = 10, LAST_MINUTE = 60 * TICKS_PER_SECOND };

/* A label, a number, and as many marks if they fit. */
static void draw_count(const struct canvas *panel, int32_t row, const char *label, int32_t count,
                       uint32_t style, const char *mark)
{
    canvas_text(panel, 0, row, INK_FAINT, label);
    canvas_printf(panel, VALUE_COLUMN, row, STYLE_BOLD, "%d", count);
    for (int32_t i = 0; mark && i < int_min(count, TALLY_WIDTH); i++)
        canvas_text(panel, VALUE_COLUMN + 4 + i, row, style, mark);
}

static void draw_counts(const struct match *match, const struct canvas *panel)
{
    static const char *const guns[] = {"plain", "quick", "twin", "piercing"};
    const struct maze *maze = match->data;
    const struct battle *battle = match->world;
    const int32_t left = maze->enemies - battle->beaten;
    const char *enemy = canvas_either(panel, "v", "▼");
    draw_count(panel, 1, "Enemies", left, INK_RED, enemy);
    canvas_fill(
        panel, (struct rect){VALUE_COLUMN + 4, 2, int_clamp(left - TALLY_WIDTH, 0, TALLY_WIDTH), 1},
        INK_RED, enemy);
    draw_count(panel, 3, "Lives", battle->lives, INK_YELLOW, canvas_either(panel, "@", "♥"));
    draw_count(panel, 4, "Score", battle->score, INK_PLAIN, NULL);
    canvas_text(panel, 0, 5, INK_FAINT, "Gun");
    const int32_t end = canvas_text(panel, VALUE_COLUMN, 5, STYLE_BOLD, guns[battle->stars]);
    canvas_fill(panel, (struct rect){end + 1, 5, battle->stars, 1}, INK_YELLOW, "*");
    if (fix_int(match->knobs[K_HQ_HP]) > 1)
        draw_count(panel, 6, "HQ", battle->hq_hp, INK_GREEN, canvas_either(panel, "#", "■"));
}

/* Lists whatever is running out, most pressing first. */
static void draw_clocks(const struct scene *scene, const struct canvas *panel, int32_t row,
                        int32_t rows)
{
    const struct match *match = scene->match;
    const struct battle *battle = match->world;
    const struct tank *player = &battle->tanks[int_max(PLAYER, scene->viewer.agent)];
    const int32_t limit = knob_second_ticks(match->knobs[K_TIME_LIMIT]);
    const struct line pickup = line_of("Grab the %s", tank_gift_names[battle->pickup.gift]);
    const struct {
        const char *name;
        int32_t until;
        uint32_t style;
    } clocks[] = {
        {"Time is up in", limit - match_tick(match) <= LAST_MINUTE ? limit : 0, INK_RED},
        {"HQ shutters", battle->alarm.shut_until, INK_CYAN},
        {"Next tank in", !player->alive && battle->lives > 0 ? player->return_at : 0, INK_YELLOW},
        {pickup.text, battle->pickup.until, INK_CYAN},
        {"Shielded", player->alive ? player->shield_until : 0, INK_YELLOW},
        {"Enemies frozen", battle->frozen_until, INK_CYAN},
        {"HQ fortified", battle->fortified_until, INK_GREEN},
    };
    for (int32_t i = 0, shown = 0; i < COUNT(clocks) && shown < rows; i++)
        if (clocks[i].until > match_tick(match))
            canvas_printf(panel, 0, row + shown++, clocks[i].style | STYLE_BOLD, "%-17s%3d s",
                          clocks[i].name, seconds_from_ticks(clocks[i].until - match_tick(match)));
}

static void draw_banner(const struct scene *scene, const struct canvas *panel)
{
    const int32_t tick = match_tick(scene->match);
    if (tick == 0 && scene->viewer.agent != NOBODY)
        canvas_text(panel, 0, 0, INK_GREEN | STYLE_BOLD | STYLE_REVERSE,
                    " Drive or fire to start  ");
    else if (tank_intruder(scene->match->world, tick) != NOBODY)
        canvas_text(panel, 0, 0, INK_RED | STYLE_BOLD | (effect_blinks(tick) ? STYLE_REVERSE : 0),
                    scene->match->knobs[K_ALARM_REPAIR] && tank_home_team(scene) == DEFENDERS
                        ? " ALARM: shoot !! to mend "
                        : " ALARM: !! is at the HQ  ");
}

/* A patch of the maze's ground for a piece of the legend, which must read on a light theme too. */
static struct spot swatch(const struct canvas *panel, int32_t x, int32_t row)
{
    paint_cells(panel, (struct rect){x, row, 2 * LEAST_ZOOM, LEAST_ZOOM},
                brush_of(shade(HUE_NIGHT, MIDDLE), NULL, -1));
    return (struct spot){x, 2 * row, LEAST_ZOOM};
}

static void draw_legend(const struct scene *scene, const struct canvas *panel, int32_t row)
{
    static const char *const names[] = {"basic", "fast", "power", "armour"};
    const fix *knobs = scene->match->knobs;
    const bool defending = tank_home_team(scene) == DEFENDERS;
    const struct livery you = {.facing = UP, .hull = HULL_PLAYER, .hue = HUE_YOU, .letter = '@'};
    tank_draw_tank(panel, swatch(panel, 0, row), you, NOBODY);
    canvas_text(panel, 5, row + 1, INK_PLAIN, scene->viewer.agent == NOBODY ? "player" : "you");
    tank_draw_hq(panel, swatch(panel, 12, row), true, false);
    canvas_text(panel, 17, row + 1, INK_PLAIN, defending ? "guard it" : "shoot it");
    for (int32_t hull = 0; hull < (knobs[K_MIXED_HULLS] ? HULL_PLAYER : 1); hull++) {
        if (hull != HULL_BASIC && !knobs[K_SHARE + hull - HULL_FAST])
            continue;
        const struct livery enemy = {
            .facing = DOWN,
            .hull = (uint8_t)hull,
            .hp = (uint8_t)(hull == HULL_ARMOURED ? fix_int(knobs[K_ARMOURED_HP]) : 1),
            .hue = defending ? tank_hostile_hue(hull) : HUE_FRIEND,
            .letter = *match_agent(scene->match, 1).kind};
        tank_draw_tank(panel, swatch(panel, 6 * hull, row + 3), enemy, NOBODY);
        canvas_text(panel, 6 * hull, row + 5, INK_FAINT, names[hull]);
    }
    canvas_text(panel, 0, row + 7, INK_FAINT,
                knobs[K_CARRIER_EVERY] ? "( ) shield  $ has pick-up" : "( ) shield");
    canvas_text(panel, 0, row + 8, INK_RED | PAINT_PAPER(shade(HUE_DANGER, DARKEST)),
                panel->painted ? "   " : ":::");
    canvas_text(panel, 4, row + 8, INK_FAINT, "a gun about to fire");
}

/* Lists the latest events, as many as there are rows for. */
static void draw_log(const struct scene *scene, const struct canvas *panel, int32_t row)
{
    for (int32_t i = scene->event_count - 1; i >= 0 && row + 2 < panel->height; i--) {
        const struct line words = tank_tell(scene->match, &scene->events[i], scene->viewer);
        if (!words.text[0])
            continue;
        const int32_t x =
            1 + canvas_text(panel, 0, row, INK_FAINT, text_clock(scene->events[i].tick).text);
        row += canvas_wrap(panel,
                           (struct rect){x, row, int_max(1, panel->width - x), panel->height - row},
                           INK_FAINT, words.text);
    }
}

void tank_draw_panel(const struct scene *scene, const struct canvas *panel)
{
    draw_banner(scene, panel);
    draw_counts(scene->match, panel);
    draw_clocks(scene, panel, 7, 4);
    draw_legend(scene, panel, 12);
    draw_log(scene, panel, 22);
}
