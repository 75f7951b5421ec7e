#include <string.h>

#include "cli/commands.h"
#include "cli/games.h"
#include "cli/output.h"
#include "screens/opening.h"

/* How long two recordings are sure to agree: while their setups, orders and edits are the same. */
static int32_t common_ticks(const struct timeline *a, const struct timeline *b)
{
    struct buffer heads[2] = {{0}, {0}};
    recording_put_head(&heads[0], a, (struct recording_notes){.tick_limit = TICK_LIMIT});
    recording_put_head(&heads[1], b, (struct recording_notes){.tick_limit = TICK_LIMIT});
    const bool is_alike = strcmp(heads[0].data, heads[1].data) == 0;
    buffer_free(&heads[0]);
    buffer_free(&heads[1]);
    return is_alike && !a->setup->programs[ALLY] && !a->setup->programs[ENEMY]
               ? int_min(int_min(a->end, b->end),
                         script_first_difference(a->setup, &a->script, b->setup, &b->script))
               : 0;
}

static void print_diff(const struct request *request, const struct opening *openings)
{
    struct timeline *sides[2];
    int32_t lengths[2];
    struct result results[2];
    const int32_t start = int_max(0, common_ticks(openings[0].timeline, openings[1].timeline) - 1);
    for (int32_t side = 0; side < 2; side++) {
        lengths[side] = openings[side].timeline->end;
        results[side] = result_of(openings[side].timeline->match);
        timeline_seek(openings[side].timeline, start);
        sides[side] = timeline_copy(openings[side].timeline);
        sides[side]->only_forward = true;
    }
    const struct difference first =
        fork_compare(sides, lengths, int_min(lengths[0], lengths[1]), output_progress).first;
    const struct setup *setup = sides[first.agent >= sides[0]->setup->seats.count]->setup;
    struct buffer out = {0};
    if (request_value(request, OPTION_JSON)) {
        json_record(&out, "diff");
        difference_json(&out, setup, &first);
        json_result_object(&out, "original", &results[0]);
        json_result_object(&out, "changed", &results[1]);
        json_end_record(&out);
    } else {
        if (!first.found && lengths[0] != lengths[1])
            buffer_printf(&out, "No difference up to tick %d, where one of them ends.\n",
                          int_min(lengths[0], lengths[1]));
        else
            output_difference(&out, setup, &first, (const char *const[]){"first: ", "second:"});
        buffer_printf(&out, "First:  %s.\nSecond: %s.\n", result_text(&results[0]).text,
                      result_text(&results[1]).text);
    }
    output_finish(&out);
    timeline_free(sides[0]);
    timeline_free(sides[1]);
}

enum status command_diff(const struct request *request)
{
    struct error error = {0};
    struct opening openings[2] = {0};
    bool ok =
        opening_read(&openings[0], all_games, request->words.items[0], -1, output_progress,
                     &error) &&
        opening_read(&openings[1], all_games, request->words.items[1], -1, output_progress, &error);
    if (ok && openings[0].recording.setup->game != openings[1].recording.setup->game)
        ok = error_set(&error, "one is a recording of %s and the other of %s",
                       openings[0].recording.setup->game->name,
                       openings[1].recording.setup->game->name);
    if (ok)
        print_diff(request, openings);
    opening_close(&openings[0]);
    opening_close(&openings[1]);
    return ok ? STATUS_OK : output_error(&error);
}
