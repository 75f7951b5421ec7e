#include "view/effects.h"

enum { SPARKS = 10, GLOW_RINGS = 3 };

static bool is_on(struct lifetime time)
{
    return time.age >= 0 && time.age < time.life;
}

static struct canvas field_of(const struct scene *scene)
{
    return canvas_clipped(scene->canvas, scene->camera->area);
}

/* As good as solid, but it goes round agents. */
static struct brush stroke_of(enum hue hue, int32_t level)
{
    return tint_of(shade(hue, level), 99);
}

int32_t effect_first_event(const struct scene *scene, int32_t ticks)
{
    return span_at_tick(scene->events, scene->event_count, sizeof *scene->events,
                        match_tick(scene->match) - ticks)
        .first;
}

void effect_burst(const struct scene *scene, struct vec3 at, fix radius, enum hue hue,
                  struct lifetime time)
{
    if (!is_on(time))
        return;
    const struct canvas field = field_of(scene);
    const struct cell centre = camera_pixel(scene->camera, at);
    const fix done = fix_of(time.age + 1) / time.life;
    const fix outer = fix_mul(fix_clamp(camera_pixels(scene->camera, radius), FIX(1.5), FIX(200)),
                              fix_sqrt(done));
    const int32_t level = BRIGHTEST - time.age * BRIGHTEST / time.life;
    if (done < FIX(0.7)) {
        paint_ring(&field, centre, fix_mul(outer, done), outer, stroke_of(hue, level - 1));
        paint_ring(&field, centre, fix_mul(outer, done), outer * 2 / 3, stroke_of(hue, level));
    }
    for (int32_t i = 0; i < SPARKS; i++) {
        const int32_t luck = effect_noise(fix_int(at.x), fix_int(at.y + at.z), i);
        const struct vec2 way = vec2_polar(UINT32_MAX / (SPARKS * 100) * (uint32_t)(100 * i + luck),
                                           outer * (70 + luck * 7 % 60) / 100);
        const struct cell pixel = {centre.x + fix_round(way.x), centre.y + fix_round(way.y)};
        if (field.painted && field.unicode && i % 2)
            paint_pixel(&field, pixel, stroke_of(hue, level));
        else if (pixel.y >= 0)
            canvas_tint(&field, pixel.x, pixel.y / 2, style_of_hue(hue, level + 1) | STYLE_BOLD,
                        done < FIX(0.5)   ? "*"
                        : done < FIX(0.8) ? "+"
                                          : "'");
    }
}

void effect_glow(const struct scene *scene, struct vec3 at, fix radius, colour of, int32_t percent)
{
    const struct canvas field = field_of(scene);
    const fix width = camera_pixels(scene->camera, radius) / GLOW_RINGS;
    for (int32_t ring = 0; ring < GLOW_RINGS; ring++)
        paint_ring(&field, camera_pixel(scene->camera, at), ring > 0 ? width * ring + 1 : 0,
                   width * (ring + 1), tint_of(of, percent * (GLOW_RINGS - ring) / GLOW_RINGS));
}

static void stroke(const struct scene *scene, struct vec3 from, struct vec3 to, enum hue hue,
                   int32_t level, const char *glyph)
{
    const struct canvas field = field_of(scene);
    if (field.painted && field.unicode)
        paint_line(&field, camera_pixel(scene->camera, from), camera_pixel(scene->camera, to),
                   stroke_of(hue, level));
    else
        camera_mark(scene->camera, &field, (struct mark){MARK_LINE, from, to},
                    style_of_hue(hue, level + 1), glyph);
}

void effect_trail(const struct scene *scene, const struct vec3 *places, int32_t count, enum hue hue)
{
    for (int32_t i = count - 1; i > 0; i--)
        stroke(scene, places[i], places[i - 1], hue, MIDDLE - i * (MIDDLE + 1) / count, ".");
}

void effect_tracer(const struct scene *scene, struct vec3 from, struct vec3 to, enum hue hue,
                   struct lifetime time)
{
    static const char *const slopes[] = {"-", "\\", "|", "/"};
    if (!is_on(time))
        return;
    const struct vec3 way = vec3_sub(to, from);
    const fix head = fix_min(FIX_ONE, fix_of(2 * (time.age + 1)) / time.life);
    const fix tail = fix_max(0, fix_of(2 * time.age - time.life) / time.life);
    stroke(scene, vec3_add(from, vec3_scale(way, tail)), vec3_add(from, vec3_scale(way, head)), hue,
           BRIGHT, slopes[angle_sector(vec2_angle(camera_flatten(scene->camera, way)), 8) % 4]);
}

void effect_caption(const struct scene *scene, struct vec3 at, const char *text, enum hue hue,
                    struct lifetime time)
{
    if (!is_on(time))
        return;
    const struct canvas field = field_of(scene);
    const struct cell cell = camera_cell(scene->camera, at);
    const int32_t width = text_width(text);
    const struct cell place = canvas_free_place(
        &field, (struct rect){cell.x - width / 2, cell.y - 1 - 2 * time.age / time.life, width, 1});
    canvas_text(&field, place.x, place.y,
                style_of_hue(hue, BRIGHTEST) | PAINT_PAPER(shade(hue, DARKEST)) | STYLE_BOLD, text);
}
