/* What is written on the court: threats before they land, and what has just happened. */
#include "games/court/draw/draw.h"

enum { BURST_TICKS = 16, CAPTION_TICKS = 40, BASKET_TICKS = 58 };

static const char sign[] = "a sign";

/* A sign is left out where it would cover an earlier one. */
static void draw_sign(const struct scene *scene, struct cell at, enum hue hue, const char *text)
{
    const struct rect area = scene->camera->area;
    const int32_t width = text_width(text);
    const int32_t x =
        int_clamp(at.x - width / 2, area.x, int_max(area.x, area.x + area.width - width));
    const struct cell place =
        canvas_free_place(scene->canvas, (struct rect){x, int_max(at.y, area.y - 1), width, 1});
    for (int32_t i = 0; i < width; i++) {
        const struct tile *tile = canvas_at(scene->canvas, place.x + i, place.y);
        if (tile && tile->what == sign)
            return;
    }
    canvas_thing(scene->canvas, place.x, place.y, style_of_badge(hue, BRIGHT), text, sign, -1);
}

static struct cell above(const struct figures *figures, int32_t agent)
{
    return (struct cell){figures->cells[agent].x,
                         figures->cells[agent].y - figures->half_height - 1};
}

static void draw_threat(const struct scene *scene, const struct figures *figures, int32_t agent)
{
    const int32_t victim = court_player(scene->match, agent)->victim;
    if (!court_is_lunging(scene->match, agent))
        return;
    const bool yours = victim == scene->viewer.agent && court_should_dodge(scene->match, agent);
    if (yours)
        effect_glow(scene, vec3_of(court_player(scene->match, victim)->at), FIX(44),
                    shade(HUE_DANGER, MIDDLE), 99);
    draw_sign(scene, above(figures, agent), HUE_DANGER, yours ? " ! v " : " ! ");
}

static void draw_state(const struct scene *scene, const struct figures *figures, int32_t agent)
{
    const struct player *player = court_player(scene->match, agent);
    if (player->winded && !court_is_down(scene->match, agent))
        draw_sign(scene, above(figures, agent), HUE_STONE, "puff");
    else if (court_is_hot(scene->match, agent) && !player->peak_at)
        draw_sign(scene, above(figures, agent), HUE_FIRE, "hot");
}

/* The meter goes under the shooter's feet, where it hides neither the ball nor the hoop. By the
 * near fence it goes above him. */
static void draw_meter(const struct scene *scene, const struct figures *figures, int32_t agent)
{
    const struct rect floor = rect_overlap(court_floor_cells(scene), scene->camera->area);
    const struct cell at = figures->cells[agent];
    const int32_t gap = figures->half_height + 1 + (figures->size == FIGURE_SPRITE);
    const int32_t most = int_max(floor.x, floor.x + floor.width - SHOT_METER_WIDTH);
    court_draw_shot_meter(
        scene,
        (struct cell){int_clamp(at.x - SHOT_METER_WIDTH / 2, floor.x, most),
                      at.y + gap <= floor.y + floor.height ? at.y + gap : at.y - gap - 1},
        agent);
}

/* A caption goes over a place, clear of the row in which a player there has his own signs. */
static void draw_caption(const struct scene *scene, const struct figures *figures, struct vec2 at,
                         enum hue hue, const char *text)
{
    const struct cell cell = camera_flat_cell(scene->camera, at);
    if (camera_shows(scene->camera, cell))
        draw_sign(scene, (struct cell){cell.x, cell.y - figures->half_height - 2}, hue, text);
}

static void draw_throw(const struct scene *scene, const struct figures *figures)
{
    static const char *const verdicts[] = {
        [RELEASE_EARLY] = "early", [RELEASE_PERFECT] = "PERFECT", [RELEASE_LATE] = "late"};
    const struct world *world = scene->match->world;
    const struct ball *ball = &world->ball;
    if (ball->state == BALL_SHOT && ball->release != RELEASE_PLAIN && ball->flown < CAPTION_TICKS)
        draw_caption(scene, figures, vec2_of(ball->from),
                     ball->release == RELEASE_PERFECT ? HUE_GOOD : HUE_WARNING,
                     verdicts[ball->release]);
}

/* A burst grows by halves of a beat, since each step paints all of it again. */
static struct lifetime burst_time(int32_t age, int32_t life)
{
    return (struct lifetime){age < 0 ? age : age - age % (BEAT_TICKS / 2), life};
}

static void draw_basket(const struct scene *scene)
{
    const struct world *world = scene->match->world;
    const struct ball *ball = &world->ball;
    const int32_t age = match_tick(scene->match) - ball->since - ball->flight;
    const enum hue hue = court_hue(world->attackers);
    if (!court_is_in_net(ball))
        return;
    if (scene->canvas->painted || ball->dunk)
        effect_burst(scene, ball->at, ball->dunk ? FIX(130) : FIX(50), ball->dunk ? HUE_FIRE : hue,
                     burst_time(age, ball->dunk ? BASKET_TICKS / 2 : BURST_TICKS));
    const struct cell hoop = camera_cell(scene->camera, ball->at);
    draw_sign(scene, (struct cell){hoop.x, hoop.y - 3}, hue,
              line_of(" %s+%d! ", ball->dunk ? "SLAM " : "", ball->worth).text);
}

/* In a crowd, scuffles between others that do not move the ball would only hide the play. */
static bool is_worth_showing(const struct scene *scene, const struct event *event)
{
    const struct world *world = scene->match->world;
    const int32_t you = scene->viewer.agent;
    return scene->match->agent_count <= 2 || event->agent == you || event->target == you ||
           (event->type == E_PUNCHED ? event->args[0] : event->target == world->ball.owner);
}

static void draw_blows(const struct scene *scene)
{
    for (int32_t i = effect_first_event(scene, BURST_TICKS); i < scene->event_count; i++) {
        const struct event *event = &scene->events[i];
        if (event->type == E_PUNCHED && is_worth_showing(scene, event))
            effect_burst(scene, vec3_of(court_player(scene->match, event->target)->at), FIX(34),
                         HUE_CHALK,
                         burst_time(match_tick(scene->match) - event->tick - 1, BURST_TICKS));
    }
}

static void draw_dodges(const struct scene *scene, const struct figures *figures)
{
    for (int32_t i = effect_first_event(scene, CAPTION_TICKS); i < scene->event_count; i++) {
        const struct event *event = &scene->events[i];
        if (event->type == E_WHIFFED && event->args[0] == WHIFF_DODGED &&
            is_worth_showing(scene, event))
            draw_caption(scene, figures, court_player(scene->match, event->target)->at, HUE_SHIELD,
                         "dodged");
    }
}

void court_draw_signs(const struct scene *scene, const struct figures *figures)
{
    const struct world *world = scene->match->world;
    const int32_t owner = world->ball.owner;
    draw_blows(scene);
    draw_basket(scene);
    for (int32_t i = 0; world->phase == PHASE_PLAY && i < scene->match->agent_count; i++)
        if (camera_shows(scene->camera, figures->cells[i]))
            draw_threat(scene, figures, i);
    for (int32_t i = 0; world->phase != PHASE_WHISTLE && i < scene->match->agent_count; i++)
        if (camera_shows(scene->camera, figures->cells[i]))
            draw_state(scene, figures, i);
    draw_throw(scene, figures);
    draw_dodges(scene, figures);
    if (owner != NOBODY && world->players[owner].peak_at &&
        camera_shows(scene->camera, figures->cells[owner]))
        draw_meter(scene, figures, owner);
}
