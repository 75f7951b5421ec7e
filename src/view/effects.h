/* Bursts, trails and the like, in the world's units. Each is drawn from its age alone, so it
 * rewinds with the match; is clipped to the camera's area; and has glyphs for a canvas without
 * paint. Draw them after the pieces: they go round agents, never over them. */
#ifndef PONDER_VIEW_EFFECTS_H
#define PONDER_VIEW_EFFECTS_H

#include "view/paint.h"
#include "view/scene.h"

/* How far an effect has got. It draws nothing unless 0 <= age < life. */
struct lifetime {
    int32_t age, life;
};

/* The index of the first of the scene's events that is at most this many ticks old. */
int32_t effect_first_event(const struct scene *scene, int32_t ticks);

/* A flash that opens into a ring, with sparks. */
void effect_burst(const struct scene *scene, struct vec3 at, fix radius, enum hue hue,
                  struct lifetime time);
/* Light on the ground, fading from `percent` at the middle. Nothing without paint. */
void effect_glow(const struct scene *scene, struct vec3 at, fix radius, colour of, int32_t percent);
/* A line through places, newest first, that fades along its length. */
void effect_trail(const struct scene *scene, const struct vec3 *places, int32_t count,
                  enum hue hue);
/* A shot's streak, which runs from one place to the other. */
void effect_tracer(const struct scene *scene, struct vec3 from, struct vec3 to, enum hue hue,
                   struct lifetime time);
/* A few words or a number that rise from a place. */
void effect_caption(const struct scene *scene, struct vec3 at, const char *text, enum hue hue,
                    struct lifetime time);

/* On and off, twice a second: nothing may flash faster than three. */
static inline bool effect_blinks(int32_t tick)
{
    return tick / 15 % 2 == 0;
}

/* From 0 to 99, and always the same for the same three: for grain, stars and ripples. */
static inline int32_t effect_noise(int32_t x, int32_t y, int32_t salt)
{
    uint32_t bits =
        (uint32_t)x * 0x9e3779b1U ^ (uint32_t)y * 0x85ebca6bU ^ (uint32_t)salt * 0xc2b2ae35U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return (int32_t)((bits ^ bits >> 13) % 100);
}

#endif
