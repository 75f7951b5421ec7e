#include "cli/commands.h"
#include "cli/games.h"
#include "cli/output.h"
#include "screens/opening.h"
#include "view/review_plot.h"

static void put_json(struct buffer *out, const struct setup *setup, const struct review *review)
{
    const struct turning_point *points;
    struct chance chance;
    for (int32_t i = 0; review_chance(review, i, &chance); i++) {
        json_record(out, "chance");
        json_whole(out, "tick", chance.tick);
        json_real(out, "value", chance.rate.value);
        json_real(out, "low", chance.rate.low);
        json_real(out, "high", chance.rate.high);
        json_end_record(out);
    }
    for (int32_t i = 0, count = review_turning_points(review, &points); i < count; i++) {
        json_record(out, "turning_point");
        json_whole(out, "tick", points[i].tick);
        json_agent(out, "agent", setup, points[i].agent);
        json_text(out, "text", points[i].text.text);
        json_real(out, "swing", points[i].swing);
        json_text(out, "cause", points[i].is_choice ? "choice" : "luck");
        json_text(out, "pin", points[i].pin.ticks ? force_text(setup, &points[i].pin).text : NULL);
        json_end_record(out);
    }
}

static void put_text(struct buffer *out, const struct review *review, int32_t team, int32_t last)
{
    enum { ROWS = 10, LEFT = 6, WIDTH = 78 };
    const struct turning_point *points;
    const int32_t count = review_turning_points(review, &points);
    struct canvas canvas = canvas_new(WIDTH, ROWS + 1, false);
    canvas_text(&canvas, 0, 0, 0, "100%");
    canvas_text(&canvas, 1, ROWS / 2, 0, "50%");
    canvas_text(&canvas, LEFT, ROWS, 0, text_clock(0).text);
    canvas_text(&canvas, WIDTH - text_width(text_clock(last).text), ROWS, 0, text_clock(last).text);
    review_plot(review, &canvas, (struct rect){LEFT, 0, WIDTH - LEFT, ROWS}, last);
    buffer_printf(out, "Team %d's chance of winning, with brains in every seat from then on:\n",
                  team);
    canvas_dump(&canvas, out);
    canvas_free(&canvas);
    for (int32_t i = 0; i < count; i++)
        buffer_printf(out, "%c  %s, tick %d: %s\n", 'A' + i, text_clock(points[i].tick).text,
                      points[i].tick, points[i].text.text);
    if (count == 0)
        buffer_printf(out, "%s\n", review_without_turns(review));
}

enum status command_review(const struct request *request)
{
    struct error error = {0};
    struct opening opening = {0};
    int64_t team = 0;
    const bool ok =
        opening_read(&opening, all_games, request->words.items[0], -1, output_progress, &error) &&
        request_int(request, OPTION_TEAM, 0, match_outcome(opening.timeline->match).teams - 1,
                    &team, &error);
    if (ok) {
        struct timeline *timeline = opening.timeline;
        struct review *review = review_new(timeline, (int32_t)team, match_person(timeline->match));
        struct buffer out = {0};
        output_caveat(request->words.items[0], timeline);
        while (review_work(review))
            output_progress();
        if (request_value(request, OPTION_JSON))
            put_json(&out, timeline->setup, review);
        else
            put_text(&out, review, (int32_t)team, timeline->end);
        output_finish(&out);
        review_free(review);
    }
    opening_close(&opening);
    return ok ? STATUS_OK : output_error(&error);
}
