#include "games/court/draw/draw.h"

enum {
    CHORD_TICKS = 3,   /* two direction keys this close together are one diagonal */
    FLURRY_TICKS = 45, /* Space this soon after a punch is still meant as a punch */
    BOUNCE_TICKS = 8,  /* Space this soon after Space is a slip of the finger */
    TURN_TICKS = 10,   /* a row, or two columns, at the usual speed */
};

const struct key_help court_keys[] = {
    {"arrows wasd hjkl", "run, until the next key"},
    {"yubn", "run diagonally; so do two arrows pressed together"},
    {".", "stop"},
    {"c Tab", "sprint for the ball, then to the hoop; it tires you"},
    {"Space", "go up for a shot, and again to let it go at its peak"},
    {"Space", "without the ball, punch"},
    {"v", "sidestep a punch that is coming"},
    {"f", "punch"},
    {"e", "pass; without the ball, call for it"},
    {0},
};

static void run(struct controls *controls, struct cell way)
{
    struct court_view *view = controls->view;
    const struct cell last = view->way;
    const int32_t since = match_tick(controls->match) - view->tick;
    *view = (struct court_view){way, match_tick(controls->match)};
    const bool across =
        (way.x && !way.y && last.y && !last.x) || (way.y && !way.x && last.x && !last.y);
    if (across && since >= 0 && since <= CHORD_TICKS)
        way = (struct cell){way.x + last.x, way.y + last.y};
    controls_order(controls,
                   (struct order){(int16_t)controls->agent, V_MOVE, NOBODY, {way.x, way.y}});
}

static void punch(struct controls *controls)
{
    const int32_t target = court_punch_target(controls->match, controls->agent);
    if (target == NOBODY)
        controls->message = line_of("Nobody is left standing.");
    else
        controls_give(controls, V_PUNCH, target, 0);
}

/* Someone who hammers Space to win the ball must not throw it away with the next press. */
static void shoot(struct controls *controls)
{
    const struct match *match = controls->match;
    const struct player *player = court_player(match, controls->agent);
    const struct shot shot = court_shot_of(match, controls->agent);
    const int32_t now = match_tick(match);
    if (player->peak_at) {
        if (now - player->gathered_at >= BOUNCE_TICKS)
            controls_give(controls, V_SHOOT, NOBODY, 0);
    } else if (now - int_max(player->swung_at, player->strike_at) < FLURRY_TICKS &&
               shot.distance > match->knobs[K_ARC_RADIUS]) {
        controls->message = line_of("You have the ball: take it to the hoop.");
    } else {
        controls_give(controls, match->knobs[K_SHOT_TIMING] ? V_GATHER : V_SHOOT, NOBODY, 0);
    }
}

static void pass(struct controls *controls, bool holding)
{
    const int32_t mate = court_pass_target(controls->match, controls->agent);
    if (mate == NOBODY)
        controls->message = line_of("You have no team-mate standing.");
    else
        controls_give(controls, holding ? V_PASS : V_CALL, holding ? mate : NOBODY, 0);
}

bool court_key(struct controls *controls, int32_t key)
{
    if (controls->agent == NOBODY)
        return false;
    const struct world *world = controls->match->world;
    const bool holding = world->ball.owner == controls->agent;
    struct cell way = {0, 0};
    if (key_direction(key, true, &way) || key_is_stop(key))
        run(controls, way);
    else if (key == 'c' || key == PRESS_TAB)
        controls_give(controls, V_CHASE, BALL, 0);
    else if (key == ' ' && holding)
        shoot(controls);
    else if (key == ' ' || key == 'f')
        punch(controls);
    else if (key == 'v')
        controls_give(controls, V_SIDESTEP, NOBODY, 0);
    else if (key == 'e')
        pass(controls, holding);
    else
        return false;
    return true;
}

/* A turn also runs through any time in which the player can do nothing, and stops at the peak of
 * his shot. */
int32_t court_turn_ticks(const struct match *match, int32_t agent)
{
    const struct world *world = match->world;
    const int32_t down_until = agent == NOBODY ? 0 : world->players[agent].down_until;
    const int32_t idle_until = world->phase == PHASE_PLAY ? down_until : world->phase_until;
    const int32_t peak = agent == NOBODY ? 0 : world->players[agent].peak_at;
    if (peak > match_tick(match))
        return int_min(TURN_TICKS, peak - match_tick(match));
    return int_max(TURN_TICKS, idle_until - match_tick(match));
}
