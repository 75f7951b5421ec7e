#include "future/forecast.h"

#include <string.h>

enum { LONGEST_PHASE = 60 * TICKS_PER_SECOND };

/* A one-shot order says most, then a change of a held one, then anything with a choice in it. */
static int32_t interest_of(const struct match *after, const struct decision_log *log, int32_t agent)
{
    const struct decision *decision = reason_main_decision(log, agent);
    int32_t interest = !decision                   ? 0
                       : decision->steps.count > 1 ? 2 + (decision->orders.count > 0)
                                                   : 1;
    for (int32_t i = 0; interest > 1 && i < after->orders.count; i++)
        if (after->orders.items[i].agent == agent)
            interest = int_max(interest,
                               after->setup->game->verbs[after->orders.items[i].verb].hold ? 4 : 5);
    return interest;
}

static bool has_run(const struct decision_log *log, const char *node)
{
    for (int32_t i = 0; i < log->steps.count; i++)
        if (strcmp(log->steps.items[i].node->name, node) == 0)
            return true;
    return false;
}

static void begin(struct match *copy, const struct timeline *timeline,
                  const struct outlook *outlook)
{
    match_copy(copy, timeline->match);
    if (outlook)
        play_on_as_future(copy, 0, outlook->fogged ? outlook->team : NO_TEAM);
}

int32_t forecast_of(struct timeline *timeline, int32_t agent, const char *node,
                    const struct outlook *outlook, struct decision_log *log)
{
    enum { MOST_INTEREST = 5 };
    const int32_t span = int_min(pin_usual_ticks(timeline->setup->game), LONGEST_PHASE);
    struct decision_log seen = {.brief = true, .narrow = true, .agent = agent};
    struct match *match = match_new(timeline->setup);
    int32_t best = -1, most = 0;
    begin(match, timeline, outlook);
    for (int32_t ahead = 0; ahead < span && most < MOST_INTEREST && !match->head->over &&
                            !is_interrupted(timeline->stop);
         ahead++) {
        play_on_step(match, &seen);
        const int32_t interest = has_run(&seen, node)
                                     ? MOST_INTEREST
                                     : interest_of(match, &seen, agent) - (*node != '\0');
        best = interest > most ? ahead : best;
        most = int_max(most, interest);
    }
    begin(match, timeline, outlook);
    decision_log_clear(log);
    for (int32_t ahead = 0; ahead <= best; ahead++)
        play_on_step(match, ahead == best ? log : NULL);
    decision_log_free(&seen);
    match_free(match);
    return best;
}
