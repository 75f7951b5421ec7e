#include "view/palette.h"

#include "view/canvas.h"

enum { CUBE = 16, GREYS = 232 };

static const struct {
    colour shades[BRIGHTEST + 1];
    uint8_t ink;
} hues[HUE_COUNT] = {
    [HUE_YOU] = {{58, 136, 178, 220, 226, 229}, INK_YELLOW},
    [HUE_FRIEND] = {{17, 25, 32, 39, 81, 159}, INK_CYAN},
    [HUE_FOE] = {{52, 88, 160, 196, 203, 217}, INK_RED},
    [HUE_RIVAL] = {{53, 90, 127, 170, 213, 219}, INK_MAGENTA},
    [HUE_NEUTRAL] = {{22, 28, 71, 77, 120, 194}, INK_GREEN},
    [HUE_DANGER] = {{52, 88, 124, 160, 196, 210}, INK_RED},
    [HUE_WARNING] = {{58, 94, 136, 172, 214, 222}, INK_YELLOW},
    [HUE_GOOD] = {{22, 28, 35, 41, 84, 157}, INK_GREEN},
    [HUE_REACH] = {{17, 18, 24, 25, 31, 74}, INK_BLUE},
    [HUE_PRIZE] = {{23, 30, 37, 44, 87, 159}, INK_CYAN},
    [HUE_SHIELD] = {{23, 24, 31, 45, 123, 195}, INK_CYAN},
    [HUE_MIND] = {{53, 54, 91, 129, 171, 219}, INK_MAGENTA},
    [HUE_NIGHT] = {{232, 233, 234, 235, 236, 238}, INK_FAINT},
    [HUE_SKY] = {{16, 17, 18, 54, 60, 61}, INK_BLUE},
    [HUE_STONE] = {{236, 238, 240, 243, 246, 250}, INK_FAINT},
    [HUE_STEEL] = {{238, 60, 103, 146, 153, 231}, INK_PLAIN},
    [HUE_CHALK] = {{244, 247, 250, 253, 255, 231}, INK_PLAIN},
    [HUE_BRICK] = {{52, 88, 124, 130, 166, 173}, INK_RED},
    [HUE_MORTAR] = {{237, 95, 101, 138, 144, 181}, INK_FAINT},
    [HUE_EARTH] = {{234, 58, 94, 95, 137, 180}, INK_YELLOW},
    [HUE_WOOD] = {{94, 130, 137, 173, 179, 180}, INK_YELLOW},
    [HUE_FOREST] = {{22, 28, 64, 34, 70, 113}, INK_GREEN},
    [HUE_WATER] = {{17, 18, 19, 26, 33, 117}, INK_BLUE},
    [HUE_ICE] = {{24, 67, 110, 152, 195, 231}, INK_CYAN},
    [HUE_FIRE] = {{52, 124, 202, 208, 220, 230}, INK_YELLOW},
    [HUE_SMOKE] = {{235, 238, 241, 244, 248, 252}, INK_FAINT},
    [HUE_BALL] = {{94, 130, 166, 202, 208, 215}, INK_YELLOW},
    [HUE_SKIN] = {{94, 131, 137, 173, 216, 223}, INK_PLAIN},
};

colour shade(enum hue hue, int32_t level)
{
    return hues[hue].shades[int_clamp(level, DARKEST, BRIGHTEST)];
}

uint32_t ink_of_hue(enum hue hue)
{
    return hues[hue].ink;
}

static uint32_t cube_level(int32_t step)
{
    return (uint32_t)(step > 0 ? 55 + 40 * step : 0);
}

uint32_t colour_rgb(colour of)
{
    const int32_t index = int_max(0, of - CUBE);
    if (of >= GREYS)
        return (uint32_t)(8 + 10 * (of - GREYS)) * 0x010101;
    return cube_level(index / 36) << 16 | cube_level(index / 6 % 6) << 8 | cube_level(index % 6);
}

static int32_t channel(uint32_t rgb, int32_t index)
{
    return (int32_t)(rgb >> (16 - 8 * index) & 0xff);
}

bool colour_is_light(colour of)
{
    const uint32_t rgb = colour_rgb(of);
    return 3 * channel(rgb, 0) + 6 * channel(rgb, 1) + channel(rgb, 2) > 1350;
}

/* A wrong hue counts for more than a wrong brightness, or every dark mix would come out grey. */
static int32_t distance_to(const int32_t *wanted, colour candidate)
{
    const uint32_t rgb = colour_rgb(candidate);
    int32_t sum = 0;
    for (int32_t i = 0; i < 3; i++) {
        const int32_t off = channel(rgb, i) - wanted[i];
        const int32_t tinge = off - (channel(rgb, (i + 1) % 3) - wanted[(i + 1) % 3]);
        sum += off * off + tinge * tinge;
    }
    return sum;
}

colour colour_mix(colour under, colour over, int32_t percent)
{
    if (percent <= 0 || percent >= 100 || under == over || under == NO_COLOUR)
        return percent <= 0 ? under : over;
    const uint32_t from = colour_rgb(under), to = colour_rgb(over);
    int32_t wanted[3], cube = 0;
    for (int32_t i = 0; i < 3; i++) {
        wanted[i] = channel(from, i) + (channel(to, i) - channel(from, i)) * percent / 100;
        cube = 6 * cube + (wanted[i] < 48 ? 0 : int_clamp((wanted[i] - 35) / 40, 1, 5));
    }
    const colour hued = (colour)(CUBE + cube);
    const colour grey =
        (colour)(GREYS + int_clamp(((wanted[0] + wanted[1] + wanted[2]) / 3 - 3) / 10, 0, 23));
    return distance_to(wanted, hued) <= distance_to(wanted, grey) ? hued : grey;
}

colour colour_of_ink(uint32_t ink, colour paper)
{
    static const colour on_dark[] = {254, 244, 203, 83, 220, 75, 213, 87};
    static const colour on_light[] = {16, 239, 88, 22, 94, 18, 90, 23};
    return (colour_is_light(paper) ? on_light : on_dark)[ink & INK_MASK];
}
