/* The panel beside the maze. Nothing in it changes more than twice a second by itself. */
#include "core/text.h"
#include "games/tank/draw/draw.h"
#include "view/sheet.h"

enum { VALUE_COLUMN = 9, TALLY_COLUMN = 13, TALLY_WIDTH = 10, CLOCK_ROWS = 4 };
enum { LAST_MINUTE = 60 * TICKS_PER_SECOND };

static void put_value(struct sheet *sheet, const char *label, const char *value)
{
    canvas_text(&sheet->canvas, 0, sheet->y, INK_FAINT, label);
    canvas_text(&sheet->canvas, VALUE_COLUMN, sheet->y++, STYLE_BOLD, value);
}

/* As many marks as fit in the next free row, which stays free. */
static void draw_tally(const struct sheet *sheet, int32_t count, uint32_t style, const char *mark)
{
    canvas_fill(&sheet->canvas,
                (struct rect){TALLY_COLUMN, sheet->y, int_clamp(count, 0, TALLY_WIDTH), 1}, style,
                mark);
}

static void put_count(struct sheet *sheet, const char *label, int32_t count, uint32_t style,
                      const char *mark)
{
    draw_tally(sheet, count, style, mark);
    put_value(sheet, label, line_of("%d", count).text);
}

static void put_counts(struct sheet *sheet, const struct match *match)
{
    static const char *const guns[] = {"plain", "quick", "twin", "piercing"};
    const struct canvas *canvas = &sheet->canvas;
    const struct maze *maze = match->data;
    const struct battle *battle = match->world;
    const int32_t left = maze->enemies - battle->beaten;
    const char *enemy = canvas_either(canvas, "v", "▼"), *gun = guns[battle->stars];
    put_count(sheet, "Enemies", left, INK_RED, enemy);
    draw_tally(sheet, left - TALLY_WIDTH, INK_RED, enemy);
    sheet->y++;
    put_count(sheet, "Lives", battle->lives, INK_YELLOW, canvas_either(canvas, "@", "♥"));
    put_value(sheet, "Score", line_of("%d", battle->score).text);
    canvas_fill(canvas,
                (struct rect){VALUE_COLUMN + text_width(gun) + 1, sheet->y, battle->stars, 1},
                INK_YELLOW, "*");
    put_value(sheet, "Gun", gun);
    if (fix_int(match->knobs[K_HQ_HP]) > 1)
        put_count(sheet, "HQ", battle->hq_hp, INK_GREEN, canvas_either(canvas, "#", "■"));
    else
        sheet->y++;
}

/* Lists whatever is running out, most pressing first. It always takes the same rows, so that the
 * legend below holds still. */
static void put_clocks(struct sheet *sheet, const struct scene *scene)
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
    const int32_t end = sheet->y + CLOCK_ROWS;
    for (int32_t i = 0; i < COUNT(clocks) && sheet->y < end; i++)
        if (clocks[i].until > match_tick(match))
            sheet_text(sheet, 0, clocks[i].style | STYLE_BOLD, "%-17s%3d s", clocks[i].name,
                       seconds_from_ticks(clocks[i].until - match_tick(match)));
    sheet->y = end + 1;
}

static void put_banner(struct sheet *sheet, const struct scene *scene)
{
    const int32_t tick = match_tick(scene->match);
    if (tick == 0 && scene->viewer.agent != NOBODY)
        canvas_text(&sheet->canvas, 0, sheet->y, INK_GREEN | STYLE_BOLD | STYLE_REVERSE,
                    " Drive or fire to start  ");
    else if (tank_intruder(scene->match->world, tick) != NOBODY)
        canvas_text(&sheet->canvas, 0, sheet->y,
                    INK_RED | STYLE_BOLD | (effect_blinks(tick) ? STYLE_REVERSE : 0),
                    scene->match->knobs[K_ALARM_REPAIR] && tank_home_team(scene) == DEFENDERS
                        ? " ALARM: shoot !! to mend "
                        : " ALARM: !! is at the HQ  ");
    sheet->y++;
}

/* A patch of the maze's ground for a piece of the legend, which must read on a light theme too. */
static struct spot swatch(const struct sheet *sheet, int32_t x)
{
    paint_cells(&sheet->canvas, (struct rect){x, sheet->y, 2 * LEAST_ZOOM, LEAST_ZOOM},
                brush_of(shade(HUE_NIGHT, MIDDLE), NULL, -1));
    return (struct spot){x, 2 * sheet->y, LEAST_ZOOM};
}

static void put_legend(struct sheet *sheet, const struct scene *scene)
{
    static const char *const names[] = {"basic", "fast", "power", "armour"};
    const struct canvas *canvas = &sheet->canvas;
    const fix *knobs = scene->match->knobs;
    const bool defending = tank_home_team(scene) == DEFENDERS;
    const struct livery you = {.facing = UP, .hull = HULL_PLAYER, .hue = HUE_YOU, .letter = '@'};
    tank_draw_tank(canvas, swatch(sheet, 0), you, NOBODY);
    tank_draw_hq(canvas, swatch(sheet, 12), true, false);
    sheet->y++;
    canvas_text(canvas, 5, sheet->y, INK_PLAIN, scene->viewer.agent == NOBODY ? "player" : "you");
    canvas_text(canvas, 17, sheet->y, INK_PLAIN, defending ? "guard it" : "shoot it");
    sheet->y += 2;
    for (int32_t hull = 0; hull < (knobs[K_MIXED_HULLS] ? HULL_PLAYER : 1); hull++) {
        const bool in_rearguard = hull == HULL_ARMOURED && knobs[K_REARGUARD];
        if (hull != HULL_BASIC && !knobs[K_SHARE + hull - HULL_FAST] && !in_rearguard)
            continue;
        const struct livery enemy = {
            .facing = DOWN,
            .hull = (uint8_t)hull,
            .hp = (uint8_t)(hull == HULL_ARMOURED ? fix_int(knobs[K_ARMOURED_HP]) : 1),
            .hue = defending ? tank_hostile_hue(hull) : HUE_FRIEND,
            .letter = *match_agent(scene->match, 1).kind};
        tank_draw_tank(canvas, swatch(sheet, 6 * hull), enemy, NOBODY);
        canvas_text(canvas, 6 * hull, sheet->y + LEAST_ZOOM, INK_FAINT, names[hull]);
    }
    sheet->y += LEAST_ZOOM + 2;
    sheet_text(sheet, 0, INK_FAINT, "( ) shield%s",
               knobs[K_CARRIER_EVERY] ? "  $ has pick-up" : "");
    canvas_text(canvas, 0, sheet->y, INK_RED | PAINT_PAPER(shade(HUE_DANGER, DARKEST)),
                canvas->painted ? "   " : ":::");
    sheet_text(sheet, 4, INK_FAINT, "a gun about to fire");
    sheet->y++;
}

/* Lists the latest events, as many as there are rows for. */
static void put_log(struct sheet *sheet, const struct scene *scene)
{
    for (int32_t i = scene->event_count - 1; i >= 0 && sheet->y + 2 < sheet->window_rows; i--) {
        const struct line words = tank_tell(scene->match, &scene->events[i], scene->viewer);
        if (!words.text[0])
            continue;
        const int32_t end = canvas_text(&sheet->canvas, 0, sheet->y, INK_FAINT,
                                        text_clock(scene->events[i].tick).text);
        sheet_text(sheet, end + 1, INK_FAINT, "%s", words.text);
    }
}

void tank_draw_panel(const struct scene *scene, const struct canvas *panel)
{
    struct sheet sheet = sheet_new(panel);
    put_banner(&sheet, scene);
    put_counts(&sheet, scene->match);
    put_clocks(&sheet, scene);
    put_legend(&sheet, scene);
    put_log(&sheet, scene);
    /* The panel does not scroll, so what does not fit is left out. */
    sheet.y = int_min(sheet.y, panel->height);
    sheet_show(&sheet, panel, &(int32_t){0});
}
