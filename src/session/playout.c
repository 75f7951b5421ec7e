#include "session/playout.h"

#include "session/programs.h"

/* A side starts with this much of its budget in hand, for the work that comes in bursts. */
enum { CREDIT_SECONDS = 20, TICKS_BETWEEN_CHECKS = 4 };

/* Notes what each side has cost so far. False if one has passed its budget. */
static bool is_within_budget(struct playout *playout, const struct match *match,
                             struct programs *programs, struct error *error)
{
    for (int32_t side = ALLY; side <= ENEMY; side++) {
        struct program *program = &programs->sides[side];
        const int64_t work = match->head->work[side] / WORK_A_MICROSECOND;
        const int64_t allowed =
            playout->budgets[side] * (CREDIT_SECONDS + match_tick(match) / TICKS_PER_SECOND);
        playout->costs[side] = work + program->waited;
        program->allowance = allowed;
        if (allowed > 0 && playout->costs[side] >= allowed) {
            playout->failed_side = side;
            playout->over_budget = true;
            return error_set(error,
                             "by tick %d it had passed its budget of %s, which --budget raises",
                             match_tick(match), program->waited > work ? "time" : "work");
        }
    }
    return true;
}

bool playout_run(struct playout *playout, const struct spec *spec, struct error *error)
{
    playout->failed_side = -1;
    struct setup *setup = setup_new(spec, error);
    if (!setup)
        return false;
    struct match *match = match_new(setup);
    struct decision_log log = {.brief = true};
    struct tick_input input = {.log = playout->branches ? &log : NULL};
    struct programs programs;
    bool ok = programs_start(&programs, spec, setup, NULL, error);
    const bool served = programs_run(&programs);
    while (ok && !match->head->over && match_tick(match) < playout->tick_limit) {
        if ((served || match_tick(match) % TICKS_BETWEEN_CHECKS == 0) &&
            !(ok = is_within_budget(playout, match, &programs, error)))
            break;
        if (served && !(ok = programs_serve(&programs, match, error)))
            break;
        input.orders = programs.orders.items;
        input.order_count = programs.orders.count;
        match_step(match, &input);
        if (served)
            programs_note_events(&programs, match);
        if (playout->branches)
            branches_count(playout->branches, playout->counts, match, &log);
    }
    playout->result = result_of(match);
    ok = (playout->over_budget || is_within_budget(playout, match, &programs, error)) && ok;
    programs_stop(&programs, ok ? match : NULL);
    if (!ok && !playout->over_budget)
        playout->failed_side = programs.failed_side;
    decision_log_free(&log);
    match_free(match);
    setup_free(setup);
    return ok;
}
