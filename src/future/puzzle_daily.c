/* The daily puzzle: something that a brain brought about in the day's match, to be prevented. The
 * search is bounded in ticks, never in time, so every machine finds the same one. */
#include <stdio.h>

#include "future/puzzle.h"
#include "match/spelling.h"

enum {
    MATCH_TICKS = 40 * TICKS_PER_SECOND,
    LEAD = 2 * TICKS_PER_SECOND,
    AFTERMATH = TICKS_PER_SECOND
};
enum { MATCH_LIMIT = 40, EVENTS_A_MATCH = 2, CROWD = 24, FEWEST_OPENINGS = 8 };

static void put_puzzle(struct buffer *text, const struct timeline *timeline,
                       const struct event *event, const char *date)
{
    const struct setup *setup = timeline->setup;
    const struct line told =
        event_message(timeline->match, event, match_viewer(timeline->match, NOBODY));
    struct puzzle_terms terms = {.title = line_of("Daily puzzle %s", date),
                                 .avoid =
                                     line_of("event=%s", event_type_of(setup->game, event)->name),
                                 .at = event->tick - LEAD,
                                 .horizon = LEAD + AFTERMATH,
                                 .par = 1,
                                 .side = BOTH_SIDES};
    if (event->agent >= 0)
        line_add(&terms.avoid, " and agent=%s", setup_name(setup, event->agent));
    snprintf(terms.story, sizeof terms.story,
             "In two seconds: %s  Change one decision, so that this does not happen.",
             told.text[0] ? told.text : event_text(setup, event).text);
    snprintf(terms.hint, sizeof terms.hint,
             "Let it happen, and press ! to see whose decision it was.");
    buffer_clear(text);
    puzzle_put_terms(text, &terms);
    buffer_printf(text, "game %s\nseed %lu\nmap %s\n", setup->game->name,
                  (unsigned long)setup->seed, setup->map_name);
}

static bool is_worth_solving(const struct game *const *games, const char *text)
{
    struct puzzle puzzle;
    struct error ignored;
    struct puzzle_solution solution = {0};
    if (puzzle_parse(&puzzle, games, "daily", text, NULL, &ignored))
        solution = puzzle_solve(&puzzle, true, NULL);
    puzzle_free(&puzzle);
    return solution.moves.count == 1 && solution.tried >= FEWEST_OPENINGS &&
           3 * solution.won <= solution.tried;
}

static bool search_match(const struct game *const *games, const struct setup *setup,
                         const char *date, struct buffer *text)
{
    struct timeline *timeline = timeline_new(setup, NULL);
    bool found = false;
    for (int32_t next = 0, tried = 0; !found && tried < EVENTS_A_MATCH &&
                                      timeline->end < MATCH_TICKS && timeline_step(timeline, NULL);)
        for (; !found && next < timeline->events.count; next++) {
            const struct event *event = &timeline->events.items[next];
            if (event_type_of(setup->game, event)->weight != EVENT_MAJOR ||
                event->cause_agent < 0 || event->tick < 2 * LEAD || tried++ >= EVENTS_A_MATCH)
                continue;
            put_puzzle(text, timeline, event, date);
            found = is_worth_solving(games, text->data);
        }
    timeline_free(timeline);
    return found;
}

bool puzzle_of_day(const struct game *const *games, const char *date, struct buffer *text,
                   struct error *error)
{
    struct dice_run dice = {hash_text(date), hash_text("daily puzzle"), 0};
    int32_t count = 0;
    while (games[count])
        count++;
    bool found = false;
    for (int32_t i = 0; !found && i < MATCH_LIMIT; i++) {
        struct spec spec = spec_of(games[dice_next(&dice, 0, count - 1)]);
        spec.map =
            spec.game->maps[dice_next(&dice, 0, int_min(3, TABLE_COUNT(spec.game->maps) - 1))].name;
        spec.seed = (uint32_t)dice_next(&dice, 1, 99999);
        struct setup *setup = setup_new(&spec, error);
        found = setup && setup->seats.count <= CROWD && search_match(games, setup, date, text);
        setup_free(setup);
    }
    return found || error_set(error, "the search found no puzzle for %s", date);
}
