/* The line under the court, which teaches each key at the moment when it is needed. */
#include "games/court/draw/draw.h"

static void draw_gathering(const struct scene *scene, struct rect line, int32_t you)
{
    const int32_t x = canvas_text(scene->canvas, line.x, line.y, INK_YELLOW | STYLE_BOLD,
                                  "Space again when the arrow is in the green #  ");
    if (court_is_at_peak(scene->match, you))
        canvas_text(scene->canvas, x, line.y, style_of_badge(HUE_GOOD, BRIGHT), " NOW ");
}

/* The odds move in steps of five, so that the line is seldom sent again. */
static void draw_attack(const struct scene *scene, struct rect line, int32_t you)
{
    const struct canvas *canvas = scene->canvas;
    const struct match *match = scene->match;
    const struct shot shot = court_shot_of(match, you);
    const bool timed = match->knobs[K_SHOT_TIMING];
    const fix odds = timed ? court_timed_odds(match, shot, 0) : shot.odds;
    const int32_t percent = int_min((fix_percent(odds) + 2) / 5 * 5, 95);
    int32_t x =
        canvas_printf(canvas, line.x, line.y, INK_YELLOW | STYLE_BOLD, "Your ball: attack %s",
                      shot.hoop.x < court_player(match, you)->at.x ? "left  <<" : "right >>");
    x = canvas_printf(canvas, x, line.y, INK_PLAIN,
                      timed ? "  Space goes up for %d: best %2d%% "
                            : "   Space shoots for %d: %2d%% ",
                      shot.worth, percent);
    canvas_bar(canvas, x, line.y, 10, INK_PLAIN, percent, 100);
    if (shot.odds < shot.open_odds)
        canvas_text(canvas, x + 11, line.y, INK_PLAIN, "guarded");
}

static struct line advice(const struct match *match, int32_t you)
{
    const struct world *world = match->world;
    const struct ball *ball = &world->ball;
    const int32_t owner = ball->state == BALL_PASSED ? ball->receiver : ball->owner;
    const char *name = setup_title(match->setup, owner);
    if (you == NOBODY)
        return owner == NOBODY ? (struct line){""} : line_of("%s has the ball.", name);
    if (court_is_down(match, you))
        return line_of("You are down. Choose your way now: you get up running.");
    if (world->players[you].winded)
        return line_of(
            "Out of breath: no shot, punch or sidestep. Steer by arrows to get it back.");
    if (world->attackers == NO_TEAM)
        return line_of("Jump ball! You are @. Run under it with the arrows.");
    if (ball->state == BALL_SHOT)
        return line_of("The shot is up, out of reach. Get near that hoop for a rebound.");
    if (owner == NOBODY || owner == you)
        return line_of("Get to the ball: run to where it will land.");
    if (court_team(match, owner) == court_team(match, you))
        return line_of("%s has the ball. Get open, and press e to call for it.", name);
    if (match_tick(match) < world->players[owner].safe_until)
        return line_of("%s has the ball, and no punch can land yet. Stay with him.", name);
    if (world->players[owner].peak_at || world->players[owner].winded)
        return line_of("%s cannot dodge now: punch with Space!", name);
    return line_of("%s has the ball. Get next to him and punch with Space.", name);
}

void court_draw_prompt(const struct scene *scene, struct rect line)
{
    const struct match *match = scene->match;
    const struct world *world = match->world;
    const int32_t you = scene->viewer.agent;
    const bool able = you != NOBODY && !world->players[you].winded && !court_is_down(match, you);
    const int32_t attacker = able ? court_attacker(match, you) : NOBODY;
    if (world->phase == PHASE_OVER || world->phase == PHASE_WHISTLE)
        return;
    if (able && world->players[you].peak_at)
        draw_gathering(scene, line, you);
    else if (attacker != NOBODY && court_should_dodge(match, attacker))
        canvas_printf(scene->canvas, line.x, line.y, style_of_badge(HUE_DANGER, BRIGHT),
                      " %s is winding up: v sidesteps! ", setup_title(match->setup, attacker));
    else if (able && world->ball.owner == you)
        draw_attack(scene, line, you);
    else
        canvas_text(scene->canvas, line.x, line.y, INK_PLAIN, advice(match, you).text);
}
