#include "core/angle.h"

/* The series below work with 30 fraction bits. */
#define ONE (INT64_C(1) << 30)
#define HALF_PI INT64_C(1686629713)
#define TAN_EIGHTH_PI INT64_C(444758426)
#define UNITS_PER_RADIAN INT64_C(683565276)

angle angle_from_radians(fix radians)
{
    return (angle)(uint64_t)(radians * UNITS_PER_RADIAN / FIX_ONE);
}

angle angle_from_degrees(fix degrees)
{
    return (angle)(uint64_t)(degrees * FIX_ONE / 360);
}

fix angle_radians(angle a)
{
    const int64_t scaled = angle_between(0, a) * FIX_ONE;
    return (scaled + int_sign(scaled) * (UNITS_PER_RADIAN / 2)) / UNITS_PER_RADIAN;
}

fix angle_degrees(angle a)
{
    return (int64_t)angle_between(0, a) * 360 / FIX_ONE;
}

fix angle_sin(angle a)
{
    angle folded = a % ANGLE_HALF;
    if (folded > ANGLE_QUARTER)
        folded = ANGLE_HALF - folded;
    const uint64_t one = ONE;
    const uint64_t x = (uint64_t)folded * HALF_PI / one;
    const uint64_t square = x * x / one;
    uint64_t sum = one - square / 72;
    sum = one - square * sum / one / 42;
    sum = one - square * sum / one / 20;
    sum = one - square * sum / one / 6;
    const fix size = (fix)((x * sum / one + (1U << 13)) >> 14);
    return a < ANGLE_HALF ? size : -size;
}

fix angle_cos(angle a)
{
    return angle_sin(a + ANGLE_QUARTER);
}

/* The arctangent of small / large, which is at most an eighth of a turn. */
static angle octant_angle(fix small, fix large)
{
    while (large >= ONE * 2) {
        small /= 16;
        large /= 16;
    }
    if (small == 0)
        return 0;
    const bool steep = small * ONE > large * TAN_EIGHTH_PI;
    /* A steep angle is measured back from the diagonal. With no signs, each step is a shift. */
    const uint64_t one = ONE;
    const uint64_t ratio =
        (uint64_t)(steep ? large - small : small) * one / (uint64_t)(steep ? large + small : large);
    const uint64_t square = ratio * ratio / one;
    uint64_t sum = one / 11;
    sum = one / 9 - square * sum / one;
    sum = one / 7 - square * sum / one;
    sum = one / 5 - square * sum / one;
    sum = one / 3 - square * sum / one;
    sum = one - square * sum / one;
    const angle units = (angle)(ratio * sum / one * UNITS_PER_RADIAN / one);
    return steep ? ANGLE_QUARTER / 2 - units : units;
}

angle angle_of(fix x, fix y)
{
    const fix across = fix_abs(x), down = fix_abs(y);
    angle a =
        across >= down ? octant_angle(down, across) : ANGLE_QUARTER - octant_angle(across, down);
    if (x < 0)
        a = ANGLE_HALF - a;
    return y < 0 ? 0 - a : a;
}
