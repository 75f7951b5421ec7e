/* The panel beside the maze, and the log below it. Nothing in them changes more than once a second
 * by itself. */
#include "core/text.h"
#include "games/tank/draw.h"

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
    const struct battle *battle = match->world;
    const int32_t left = match->agent_count - 1 - battle->beaten;
    const char *enemy = canvas_either(panel, "v", "▼");
    draw_count(panel, 1, "Enemies", left, INK_PLAIN, enemy);
    canvas_fill(
        panel, (struct rect){VALUE_COLUMN + 4, 2, int_clamp(left - TALLY_WIDTH, 0, TALLY_WIDTH), 1},
        INK_PLAIN, enemy);
    draw_count(panel, 3, "Lives", battle->lives, INK_YELLOW, canvas_either(panel, "@", "♥"));
    draw_count(panel, 4, "Score", battle->score, INK_PLAIN, NULL);
    canvas_text(panel, 0, 5, INK_FAINT, "Gun");
    const int32_t end = canvas_text(panel, VALUE_COLUMN, 5, STYLE_BOLD, guns[battle->stars]);
    canvas_fill(panel, (struct rect){end + 1, 5, battle->stars, 1}, INK_YELLOW, "*");
    if (fix_int(match->knobs[K_HQ_HP]) > 1)
        draw_count(panel, 6, "HQ", battle->hq_hp, INK_YELLOW, canvas_either(panel, "#", "■"));
}

/* Whatever is running out, most pressing first. */
static void draw_clocks(const struct match *match, const struct canvas *panel, int32_t row,
                        int32_t rows)
{
    const struct battle *battle = match->world;
    const struct tank *player = &battle->tanks[PLAYER];
    const int32_t limit = knob_second_ticks(match->knobs[K_TIME_LIMIT]);
    const struct line pickup = line_of("Grab the %s", tank_gift_names[battle->pickup.gift]);
    const struct {
        const char *name;
        int32_t until;
        uint32_t style;
    } clocks[] = {
        {"Time is up in", limit - match_tick(match) <= LAST_MINUTE ? limit : 0, INK_RED},
        {"Next tank in", !player->alive && battle->lives > 0 ? player->return_at : 0, INK_YELLOW},
        {pickup.text, battle->pickup.until, INK_RED},
        {"Shielded", player->alive ? player->shield_until : 0, INK_YELLOW},
        {"Enemies frozen", battle->frozen_until, INK_CYAN},
        {"HQ fortified", battle->fortified_until, INK_GREEN},
    };
    for (int32_t i = 0, shown = 0; i < COUNT(clocks) && shown < rows; i++)
        if (clocks[i].until > match_tick(match))
            canvas_printf(panel, 0, row + shown++, clocks[i].style | STYLE_BOLD, "%-17s%3d s",
                          clocks[i].name, seconds_from_ticks(clocks[i].until - match_tick(match)));
}

static void draw_legend(const struct scene *scene, const struct canvas *panel, int32_t row)
{
    const char letter = *match_agent(scene->match, 1).kind;
    const bool seated = scene->viewer.agent == PLAYER;
    const struct livery player = {UP, HULL_PLAYER, 1, scene->viewer.agent > PLAYER ? 'p' : '@', 0,
                                  0};
    tank_draw_tank(panel, (struct spot){0, row, 1}, player, NOBODY);
    canvas_text(panel, 5, row + 1, INK_PLAIN, seated ? "you" : "player");
    tank_draw_hq(panel, (struct spot){12, row, 1}, true);
    canvas_text(panel, 17, row + 1, INK_PLAIN,
                scene->viewer.agent > PLAYER ? "shoot it" : "guard it");
    const int32_t hulls = scene->match->knobs[K_MIXED_HULLS] ? HULL_PLAYER : 1;
    static const char *const names[] = {"basic", "fast", "power", "armour"};
    for (int32_t hull = 0; hull < hulls; hull++) {
        const int32_t hp = hull == HULL_ARMOURED ? fix_int(scene->match->knobs[K_ARMOURED_HP]) : 1;
        const struct livery enemy = {DOWN, (uint8_t)hull, (uint8_t)hp, letter, 0, 0};
        tank_draw_tank(panel, (struct spot){6 * hull, row + 3, 1}, enemy, NOBODY);
        canvas_text(panel, 6 * hull, row + 5, INK_FAINT, names[hull]);
    }
    canvas_text(panel, 0, row + 7, INK_FAINT, "the letter is its kind");
    canvas_text(panel, 0, row + 8, INK_FAINT, "( ) shield  $ has pick-up");
}

void tank_draw_panel(const struct scene *scene, const struct canvas *panel)
{
    draw_counts(scene->match, panel);
    draw_clocks(scene->match, panel, 7, 4);
    draw_legend(scene, panel, 12);
}

void tank_draw_log(const struct scene *scene, const struct canvas *log)
{
    for (int32_t i = scene->event_count - 1, row = 0; i >= 0 && row < log->height; i--) {
        const struct line words = tank_tell(scene->match, &scene->events[i], scene->viewer);
        if (words.text[0])
            canvas_printf(log, 0, row++, INK_FAINT, "%7s  %s",
                          text_clock(scene->events[i].tick).text, words.text);
    }
}
