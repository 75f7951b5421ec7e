#include "future/forecast.h"

#include "match/play_on.h"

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

int32_t forecast_of(struct timeline *timeline, int32_t agent, struct decision_log *log)
{
    enum { MOST_INTEREST = 5 };
    const int32_t span = int_min(pin_usual_ticks(timeline->setup->game), LONGEST_PHASE);
    struct decision_log seen = {.brief = true, .narrow = true, .agent = agent};
    struct match *match = play_on_copy(timeline->match);
    int32_t best = -1, most = 0;
    for (int32_t ahead = 0; ahead < span && most < MOST_INTEREST && !match->head->over &&
                            !is_interrupted(timeline->stop);
         ahead++) {
        play_on_step(match, &seen);
        best = interest_of(match, &seen, agent) > most ? ahead : best;
        most = int_max(most, interest_of(match, &seen, agent));
    }
    match_copy(match, timeline->match);
    decision_log_clear(log);
    for (int32_t ahead = 0; ahead <= best; ahead++)
        play_on_step(match, ahead == best ? log : NULL);
    decision_log_free(&seen);
    match_free(match);
    return best;
}
