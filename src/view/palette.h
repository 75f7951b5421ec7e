/* Every painted colour, by its role. A role has six shades from the 256-colour palette, which looks
 * the same on every terminal and theme. */
#ifndef PONDER_VIEW_PALETTE_H
#define PONDER_VIEW_PALETTE_H

#include "core/base.h"

enum hue {
    /* Who it is. */
    HUE_YOU,
    HUE_FRIEND,
    HUE_FOE,
    HUE_RIVAL,   /* a second kind of foe, or a third team */
    HUE_NEUTRAL, /* a fourth team; whoever is harmless */
    /* What it means. */
    HUE_DANGER,
    HUE_WARNING,
    HUE_GOOD,
    HUE_REACH,
    HUE_PRIZE,
    HUE_SHIELD,
    HUE_MIND, /* what the inspector adds */
    /* What it is made of. */
    HUE_NIGHT, /* bare ground, space and fog */
    HUE_SKY,
    HUE_STONE,
    HUE_STEEL,
    HUE_CHALK,
    HUE_BRICK,
    HUE_MORTAR,
    HUE_EARTH,
    HUE_WOOD,
    HUE_FOREST,
    HUE_WATER,
    HUE_ICE,
    HUE_FIRE,
    HUE_SMOKE,
    HUE_BALL,
    HUE_SKIN,
    HUE_COUNT,
};

enum { DARKEST, DARK, DIM, MIDDLE, BRIGHT, BRIGHTEST };

/* An index into the 256-colour palette, from 16. */
typedef uint8_t colour;

/* The terminal's own, or what the style says. */
enum { NO_COLOUR = 0 };

/* `level` is brought within DARKEST and BRIGHTEST. */
colour shade(enum hue hue, int32_t level);
/* The nearest to a mix with `percent` of `over`. The palette has few dark colours, so a faint mix
 * into a dark ground gives a lighter grey: for a hue there, take a DARKEST shade outright. */
colour colour_mix(colour under, colour over, int32_t percent);
/* 0xRRGGBB */
uint32_t colour_rgb(colour of);
bool colour_is_light(colour of);
/* What stands for one of the eight inks on a painted ground. */
colour colour_of_ink(uint32_t ink, colour paper);
/* The ink that stands for a hue where nothing is painted. */
uint32_t ink_of_hue(enum hue hue);

#endif
