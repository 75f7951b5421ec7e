#include "view/review_plot.h"

#include <math.h>

void review_plot(const struct review *review, const struct canvas *canvas, struct rect area,
                 int32_t last)
{
    static const char *const eighths[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const struct turning_point *points;
    for (int32_t x = 0; x < area.width; x++) {
        const double value =
            review_value_at(review, (int32_t)((int64_t)last * x / int_max(1, area.width - 1)));
        const int32_t height = int_max(1, (int32_t)lround(value * 8 * area.height));
        const uint32_t style = style_of_hue(value < 0.35   ? HUE_DANGER
                                            : value < 0.65 ? HUE_WARNING
                                                           : HUE_GOOD,
                                            MIDDLE);
        for (int32_t y = 0; value >= 0 && y < area.height; y++) {
            const int32_t part = int_clamp(height - 8 * y, 0, 8);
            const struct line ascii = area.height == 1
                                          ? line_of("%d", int_min(9, (int32_t)(value * 10)))
                                          : line_of("%c", " ...:::##"[part]);
            canvas_text(canvas, area.x + x, area.y + area.height - 1 - y, style,
                        canvas_either(canvas, ascii.text, eighths[part]));
        }
    }
    for (int32_t i = review_turning_points(review, &points) - 1; i >= 0; i--)
        canvas_printf(canvas,
                      area.x +
                          (int32_t)((int64_t)points[i].tick * (area.width - 1) / int_max(1, last)),
                      area.y, INK_MAGENTA | STYLE_BOLD | STYLE_REVERSE, "%c", 'A' + i);
}
