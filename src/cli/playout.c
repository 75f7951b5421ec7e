#include "cli/playout.h"

#include "session/programs.h"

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
    bool ok = programs_start(&programs, spec, setup, error);
    const bool served = programs_run(&programs);
    while (ok && !match->head->over && match_tick(match) < playout->tick_limit) {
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
    programs_stop(&programs, ok ? match : NULL);
    if (!ok)
        playout->failed_side = programs.failed_side;
    decision_log_free(&log);
    match_free(match);
    setup_free(setup);
    return ok;
}
