/* Bullets, missiles, and what they do. */
#include "games/space/draw/draw.h"

enum {
    CLOSE_CALL = 200, /* a bullet this near is drawn whoever it is meant for */
    BLAST_TICKS = 50,
    FLASH_TICKS = 24,
    CAPTION_TICKS = 30,
};

/* Bullets move in jumps, and other ships' in longer ones, since each move costs the link bytes. */
static int32_t tick_shown(const struct frame *frame, const struct bullet *bullet)
{
    const int32_t tick = match_tick(frame->match);
    const bool own = frame->focus != NOBODY &&
                     (bullet->shooter == frame->focus || bullet->target == frame->focus);
    const int32_t jump = own ? BEAT_TICKS : (frame->field.painted ? 2 : 3) * BEAT_TICKS;
    return int_min(bullet->rock_tick, int_max(bullet->fired_tick + 4, tick - tick % jump));
}

static bool is_of_interest(const struct frame *frame, const struct bullet *bullet, struct vec3 at)
{
    if (frame->focus == NOBODY)
        return !frame->crowded || ship_of(frame->match, bullet->shooter)->leader == NOBODY;
    if (!frame_ignores(frame, bullet->shooter) || bullet->target == frame->focus)
        return true;
    return space_is_enemy(frame->match, frame->focus, bullet->shooter) &&
           vec3_distance(at, ship_of(frame->match, frame->focus)->at) < FIX(CLOSE_CALL);
}

static void draw_bullet(const struct frame *frame, const struct bullet *bullet)
{
    static const char *const streaks[] = {"-", "\\", "|", "/"};
    const struct vec3 at = bullet_at(bullet, tick_shown(frame, bullet));
    if (!is_of_interest(frame, bullet, at))
        return;
    const enum hue hue = ship_hue(frame->scene, bullet->shooter);
    const bool friendly = hue == HUE_YOU || hue == HUE_FRIEND;
    const char *streak = streaks[angle_sector(frame_angle(frame, bullet->velocity), 8) % 4];
    frame_put_beside(frame, camera_cell(frame->camera, at),
                     style_of_hue(friendly ? hue : HUE_FIRE, friendly ? BRIGHTEST : MIDDLE) |
                         STYLE_BOLD,
                     friendly ? canvas_either(&frame->field, "~", streak) : "*",
                     friendly ? "a friendly bullet" : "a hostile bullet", -1);
}

static void draw_lock(const struct frame *frame, const struct missile *missile)
{
    const struct vec3 from = ship_of(frame->match, missile->owner)->at;
    const struct vec3 gap = vec3_sub(ship_of(frame->match, missile->target)->at, from);
    const int32_t whole = int_max(1, missile->end_tick - missile->order_tick);
    const int32_t done = match_tick(frame->match) - missile->order_tick;
    const uint32_t style =
        style_of_hue(missile->owner == frame->focus ? HUE_GOOD : HUE_RIVAL, BRIGHT);
    /* Beads run down the line, and the missile leaves when they reach the target. */
    enum { BEADS = 8 };
    for (int32_t bead = 1; bead < BEADS && bead * whole <= (done + whole / 4) * BEADS; bead++)
        frame_put_beside(
            frame,
            camera_cell(frame->camera, vec3_add(from, vec3_scale(gap, fix_of(bead) / BEADS))),
            style, canvas_either(&frame->field, "o", "°"), "a missile's lock", -1);
}

static void draw_missile(const struct frame *frame, const struct missile *missile)
{
    const bool live = missile->phase == MISSILE_HOMING;
    const enum hue hue = missile->owner == frame->focus ? HUE_GOOD : HUE_RIVAL;
    const struct vec3 smoke[] = {missile->at,
                                 vec3_sub(missile->at, vec3_times(missile->velocity, 12)),
                                 vec3_sub(missile->at, vec3_times(missile->velocity, 24))};
    if (frame->field.painted && live)
        effect_trail(frame->scene, smoke, COUNT(smoke), HUE_SMOKE);
    frame_put_beside(frame, camera_cell(frame->camera, missile->at),
                     live ? style_of_badge(hue, BRIGHT) : style_of_hue(HUE_SMOKE, MIDDLE), "!",
                     live ? "a missile" : "a missile that has lost its target", -1);
}

/* What the viewer's shots and rolls did, said where it happened. */
static void draw_captions(const struct frame *frame)
{
    const struct scene *scene = frame->scene;
    const int32_t tick = match_tick(frame->match), you = scene->viewer.agent;
    if (you != frame->focus || you == NOBODY)
        return;
    const struct ship *own = ship_of(frame->match, you);
    const struct missile *missile = space_missile_at(frame->match, you);
    const struct vec3 above = vec3_sub(
        own->at, (struct vec3){0, 0, frame->camera->scale.x * space_ship_reach(frame, you)});
    if (missile && missile->phase == MISSILE_HOMING &&
        space_missile_is_close(frame->match, missile) && space_dodge_wait(frame->match, you) == 0) {
        const struct cell at = camera_cell(frame->camera, above);
        const struct cell place =
            canvas_free_place(&frame->field, (struct rect){at.x - 4, at.y - 1, 9, 1});
        frame_put(frame, place, style_of_badge(HUE_RIVAL, BRIGHT), " r: ROLL ", "a warning", -1);
    }
    effect_caption(
        scene, above, "overheated", HUE_FIRE,
        (struct lifetime){tick - own->jam_end + knob_ticks(frame->match->knobs[K_COOLING_TIME]),
                          own->jam_end > 0 ? 2 * CAPTION_TICKS : 0});
    const struct ship *target =
        frame->target != NOBODY ? ship_of(frame->match, frame->target) : NULL;
    if (target && target->hitter == you && target->hit_face != FACE_SIDE &&
        space_face_percent(frame->match, you, target->hit_face) != FIX(100))
        effect_caption(scene, frame->places[frame->target],
                       target->hit_face == FACE_TAIL ? "tail!" : "armour",
                       target->hit_face == FACE_TAIL ? HUE_GOOD : HUE_STEEL,
                       (struct lifetime){tick - target->hit_tick, CAPTION_TICKS});
}

/* Effects move on once a beat, which is often enough, and spares the link. */
static int32_t age_since(const struct frame *frame, int32_t tick)
{
    return (match_tick(frame->match) - tick) / BEAT_TICKS * BEAT_TICKS;
}

void space_draw_gunfire(const struct frame *frame)
{
    const struct match *match = frame->match;
    const struct scene *scene = frame->scene;
    for (int32_t i = 0; i < ((const struct battle *)match->world)->bullet_count; i++)
        draw_bullet(frame, &bullets_of(match)[i]);
    for (int32_t agent = 0; agent < match->agent_count; agent++) {
        const struct ship *ship = ship_of(match, agent);
        const struct missile *missile = &ship->missile;
        effect_burst(scene, ship->wreck, FIX(90) + 3 * design_of(match, agent)->radius, HUE_FIRE,
                     (struct lifetime){age_since(frame, ship->lost_tick), BLAST_TICKS});
        if (ship->life == LIFE_FLYING && ship_jammed(match, agent) && agent != scene->viewer.agent)
            effect_caption(scene, frame->places[agent], "jammed", HUE_FIRE,
                           (struct lifetime){0, 1});
        if (missile->phase > MISSILE_LOCKING)
            draw_missile(frame, missile);
        else if (missile->phase == MISSILE_LOCKING &&
                 (agent == frame->focus || missile->target == frame->focus ||
                  frame->focus == NOBODY))
            draw_lock(frame, missile);
    }
    for (int32_t i = effect_first_event(scene, FLASH_TICKS); i < scene->event_count; i++) {
        const struct event *event = &scene->events[i];
        if (event->type == E_STRUCK || event->type == E_ARRIVED)
            effect_burst(scene, ship_of(match, event->agent)->at, FIX(140),
                         event->type == E_STRUCK ? HUE_RIVAL : HUE_SHIELD,
                         (struct lifetime){age_since(frame, event->tick), FLASH_TICKS});
    }
    draw_captions(frame);
}
