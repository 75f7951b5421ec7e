/* The two gauges, which the court and the panels both show. */
#include "games/court/draw/draw.h"

enum { METER_TICKS = 4 }; /* in a cell of the shot meter */

/* Time runs from left to right, and the whole of the peak is in sight from the start. */
void court_draw_shot_meter(const struct scene *scene, struct cell at, int32_t agent)
{
    const struct match *match = scene->match;
    const struct player *player = court_player(match, agent);
    const int32_t sweet = court_sweet_ticks(match, court_shot_of(match, agent).distance);
    const int32_t now = (match_tick(match) - player->gathered_at) / METER_TICKS;
    const int32_t peak = player->peak_at - player->gathered_at;
    for (int32_t i = 0; i < SHOT_METER_WIDTH; i++) {
        const bool in_peak =
            i == peak / METER_TICKS || int_abs(i * METER_TICKS + METER_TICKS / 2 - peak) <= sweet;
        const uint32_t style = in_peak ? style_of_badge(HUE_GOOD, BRIGHT)
                                       : (i <= now ? style_of_hue(HUE_CHALK, BRIGHTEST) | STYLE_BOLD
                                                   : style_of_hue(HUE_STONE, MIDDLE)) |
                                             PAINT_PAPER(shade(HUE_NIGHT, DARK));
        const char *glyph = i == now  ? canvas_either(scene->canvas, ">", "►")
                            : i < now ? canvas_either(scene->canvas, "=", "━")
                            : in_peak ? "#"
                                      : canvas_either(scene->canvas, ".", "·");
        canvas_thing(scene->canvas, at.x + i, at.y, style, glyph, "the shot meter", -1);
    }
}

/* The bar stops being green when a sidestep would wind the player. */
void court_draw_stamina(const struct scene *scene, struct cell at, int32_t width, int32_t agent)
{
    const struct player *player = court_player(scene->match, agent);
    const fix left = FIX_ONE - player->fatigue;
    const enum hue hue = player->winded                                 ? HUE_DANGER
                         : left <= scene->match->knobs[K_SIDESTEP_COST] ? HUE_WARNING
                                                                        : HUE_GOOD;
    canvas_bar(scene->canvas, at.x, at.y, width, ink_of_hue(hue), fix_round(left * width), width);
}
