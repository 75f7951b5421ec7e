#include "core/vec.h"

/* Shrinks `v` until its squares fit in 64 bits, and returns by how much. There is no wider type
 * on a 32-bit machine. */
static inline fix reduce(struct vec3 *v)
{
    fix factor = 1;
    for (fix most = fix_abs(v->x) | fix_abs(v->y) | fix_abs(v->z); most > INT32_MAX; most /= 16) {
        *v = vec3_ratio(*v, 1, 16);
        factor *= 16;
    }
    return factor;
}

fix vec3_long_length(fix x, fix y, fix z)
{
    struct vec3 v = {x, y, z};
    const fix factor = reduce(&v);
    return int_sqrt(vec3_square(v)) * factor;
}

struct vec3 vec3_shrunk(fix x, fix y, fix z)
{
    struct vec3 v = {x, y, z};
    reduce(&v);
    return v;
}
