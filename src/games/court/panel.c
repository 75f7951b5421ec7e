#include "games/court/draw.h"

enum { HURRY_SECONDS = 5, ROOMY_WIDTH = 60 };

static int32_t draw_score(const struct scene *scene, int32_t x, int32_t row, int32_t team,
                          bool roomy)
{
    const struct world *world = scene->match->world;
    const char *name = roomy ? court_team_names[team] + 1 : "";
    return canvas_printf(scene->canvas, x, row, court_ink(team) | STYLE_BOLD | STYLE_REVERSE,
                         " %c%s %2d ", court_letter(team), name, world->score[team]) +
           1;
}

void court_draw_scoreboard(const struct scene *scene, int32_t row)
{
    const struct canvas *canvas = scene->canvas;
    const struct match *match = scene->match;
    const struct court *court = match->data;
    const struct world *world = match->world;
    const bool roomy = canvas->width >= ROOMY_WIDTH;
    const int32_t game = seconds_from_ticks(court_game_clock(match));
    const int32_t shot = seconds_from_ticks(court_shot_clock(match));
    int32_t x = roomy ? canvas->width / 2 - 4 - 5 * court->team_count : 1;
    x = draw_score(scene, x, row, 0, roomy);
    x = canvas_printf(canvas, x, row, STYLE_BOLD, "%s%d:%02d  ", world->overtime ? "OT " : " ",
                      game / 60, game % 60);
    for (int32_t team = 1; team < court->team_count; team++)
        x = draw_score(scene, x, row, team, roomy);
    const bool hurry = shot <= HURRY_SECONDS;
    canvas_printf(canvas, x + 1, row, hurry ? INK_YELLOW | STYLE_BOLD : INK_FAINT, "shot %s%2d%s",
                  roomy ? "clock " : "", shot, hurry ? "!" : "");
}

static int32_t overview_column(const struct scene *scene, fix x)
{
    const struct court *court = scene->match->data;
    const struct rect area = scene->camera->area;
    return area.x + (int32_t)fix_clamp(x * area.width / court->size.x, 0, area.width - 1);
}

/* The part in view is the heavier line. The ball steps aside for a player. */
void court_draw_overview(const struct scene *scene, int32_t row)
{
    const struct canvas *canvas = scene->canvas;
    const struct camera *camera = scene->camera;
    const struct court *court = scene->match->data;
    const struct world *world = scene->match->world;
    const int32_t left = overview_column(scene, camera->corner.x);
    const int32_t right =
        overview_column(scene, camera->corner.x + camera->area.width * camera->scale.x - 1);
    canvas_fill(canvas, (struct rect){0, row, canvas->width, 1}, INK_FAINT,
                canvas_either(canvas, ".", "·"));
    canvas_fill(canvas, (struct rect){left, row, right - left + 1, 1}, INK_PLAIN,
                canvas_either(canvas, "=", "═"));
    for (const struct hoop *hoop = court->hoops; hoop < court->hoops + court->hoop_count; hoop++)
        canvas_text(canvas, overview_column(scene, hoop->at.x), row,
                    hoop->team == NO_TEAM ? INK_PLAIN : court_ink(hoop->team), "U");
    for (int32_t i = court->player_count - 1; i >= 0; i--)
        canvas_printf(canvas, overview_column(scene, world->players[i].at.x), row,
                      court_ink(court->teams[i]) | STYLE_BOLD, "%c",
                      i == scene->viewer.agent ? '@' : court_letter(court->teams[i]));
    int32_t x = overview_column(scene, world->ball.at.x);
    for (const struct tile *tile; (tile = canvas_at(canvas, x, row)) && tile->style & STYLE_BOLD;)
        x++;
    canvas_text(canvas, x, row, INK_YELLOW | STYLE_BOLD, canvas_either(canvas, "o", "●"));
}

/* The odds move in steps of five, so that the line is seldom sent again. */
static void draw_attack(const struct scene *scene, int32_t x, int32_t row)
{
    const struct canvas *canvas = scene->canvas;
    const struct world *world = scene->match->world;
    const struct vec2 here = world->players[scene->viewer.agent].at;
    const struct shot shot = court_shot(scene->match, world->attackers, here);
    const int32_t percent = int_min((fix_percent(shot.odds) + 2) / 5 * 5, 95);
    x = canvas_printf(canvas, x, row, INK_YELLOW | STYLE_BOLD, "Your ball: attack %s",
                      shot.hoop.x < here.x ? "left  <<" : "right >>");
    x = canvas_printf(canvas, x, row, INK_PLAIN, "   Space shoots for %d: %2d%% ", shot.worth,
                      percent);
    canvas_bar(canvas, x, row, 10, INK_PLAIN, percent, 100);
    if (shot.odds < shot.open_odds)
        canvas_text(canvas, x + 11, row, INK_PLAIN, "guarded");
}

static struct line advice(const struct match *match, int32_t person)
{
    const struct world *world = match->world;
    const struct ball *ball = &world->ball;
    const int32_t owner = ball->state == BALL_PASSED ? ball->receiver : ball->owner;
    const char *name = setup_name(match->setup, owner);
    if (world->phase == PHASE_OVER || world->phase == PHASE_WHISTLE)
        return (struct line){""};
    if (person == NOBODY)
        return owner == NOBODY ? (struct line){""} : line_of("%s has the ball.", name);
    if (court_is_down(match, person))
        return line_of("You are down. Choose your way now: you get up running.");
    if (world->attackers == NO_TEAM)
        return line_of("Jump ball! You are @. Run under it, or press c to chase it.");
    if (owner == NOBODY || owner == person)
        return line_of("Get to the ball: run under it, or press c.");
    if (court_team(match, owner) == court_team(match, person))
        return line_of("%s has the ball. Get open, and press e to call for it.", name);
    return line_of("%s has the ball. Get next to him and punch with Space.", name);
}

void court_draw_prompt(const struct scene *scene, int32_t row)
{
    const struct canvas *canvas = scene->canvas;
    const struct world *world = scene->match->world;
    const int32_t x = int_max(1, canvas->width / 2 - 38), person = scene->viewer.agent;
    if (person != NOBODY && world->ball.owner == person)
        draw_attack(scene, x, row);
    else
        canvas_text(canvas, x, row, INK_PLAIN, advice(scene->match, person).text);
    canvas_printf(canvas, x, row + 1, INK_FAINT,
                  "/R= punching   ~R~ off balance   _R_ down   {R} safe   %s the ball lands here",
                  canvas_either(canvas, "x", "×"));
}
