/* Trying pins on a puzzle, and searching for those that solve it. */
#include "future/puzzle.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "match/play_on.h"
#include "query/explain.h"

enum { CANDIDATES_A_PICK = 8, TRIES_LIMIT = 200000 };

bool puzzle_may_pin(const struct puzzle *puzzle, int32_t agent)
{
    return puzzle->terms.side == BOTH_SIDES ||
           puzzle->terms.side == puzzle->timeline->setup->seats.items[agent].side;
}

bool puzzle_add_move(const struct puzzle *puzzle, struct puzzle_moves *moves, const char *text,
                     struct error *error)
{
    struct line copy = line_of("%s", text);
    char *colon = strrchr(copy.text, ':');
    struct edit pin;
    int32_t tick;
    if (colon)
        *colon = '\0';
    if (!colon || !text_to_ticks(copy.text, &tick) || strchr(colon + 1, ' '))
        return error_set(error, "expected TICK:AGENT.CHART.NODE=RESULT, not '%.60s'", text);
    if (tick < puzzle->terms.at || tick >= puzzle_end(puzzle))
        return error_set(error, "a pin goes in a tick from %d to %d", puzzle->terms.at,
                         puzzle_end(puzzle) - 1);
    if (moves->count == puzzle->terms.par)
        return error_set(error, "this puzzle allows %d pin%s", moves->count,
                         moves->count > 1 ? "s" : "");
    if (!edit_parse_typed(puzzle->timeline->setup, EDIT_PIN, colon + 1, &pin, error))
        return false;
    if (!puzzle_may_pin(puzzle, pin.force.agent))
        return error_set(error, "in this puzzle only the %s's minds may be pinned",
                         side_names[puzzle->terms.side]);
    int32_t at = moves->count++;
    for (pin.tick = tick; at > 0 && moves->pins[at - 1].tick > tick; at--)
        moves->pins[at] = moves->pins[at - 1];
    moves->pins[at] = pin;
    return true;
}

struct line puzzle_move_text(const struct puzzle *puzzle, const struct edit *pin)
{
    return line_of("%d:%.180s", pin->tick, force_text(puzzle->timeline->setup, &pin->force).text);
}

struct judging {
    const struct puzzle *puzzle;
    const struct decision_log *log;
    bool held[2];      /* the goal, and what is to be avoided */
    int32_t goal_tick; /* the last in which the goal held, or -1 */
    struct event mishap;
    bool mishap_is_event;
};

static void ask(struct judging *judging, const struct subject *subject)
{
    for (int32_t i = 0; i < 2; i++) {
        const struct condition *condition = judging->puzzle->conditions[i];
        if (!condition ||
            !(subject->decision || subject->event || condition_reads_state(condition)) ||
            !condition_holds(condition, subject, NULL))
            continue;
        const int32_t tick = subject->event ? subject->event->tick : match_tick(subject->match);
        if (i == 0) {
            judging->goal_tick = tick;
        } else if (!judging->held[i]) {
            judging->mishap = subject->event
                                  ? *subject->event
                                  : (struct event){.tick = tick,
                                                   .cause_tick = tick,
                                                   .cause_agent = (int16_t)subject->agent};
            judging->mishap_is_event = subject->event;
        }
        judging->held[i] = true;
    }
}

static void judge_minds(void *context, const struct match *match)
{
    struct judging *judging = context;
    const struct decision_log *log = judging->log;
    for (int32_t i = 0; log && i < log->decisions.count; i++)
        ask(judging, &(struct subject){match, log->decisions.items[i].agent, log,
                                       &log->decisions.items[i], NULL});
    for (int32_t agent = 0; agent < match->agent_count; agent++)
        if (match->setup->game->rules.agent(match, agent).alive)
            ask(judging, &(struct subject){.match = match, .agent = agent});
}

/* A defeat keeps anything from happening, so it solves nothing unless it is itself the goal. */
static bool is_defeat(const struct judging *judging, const struct match *match)
{
    const struct outcome outcome = match_outcome(match);
    return outcome.over && !outcome.timed_out && outcome.winner > 0 &&
           judging->goal_tick < match_tick(match) - 1;
}

/* Leaves held[0] set only if the goal was reached, and not by a defeat. */
static struct judging judge(const struct puzzle *puzzle, const struct puzzle_moves *moves,
                            const struct puzzle_watch *watch)
{
    struct decision_log own = {.brief = true};
    struct judging judging = {puzzle, NULL, {!puzzle->conditions[0], false}, .goal_tick = -1};
    struct tick_input input = {
        .log = watch ? watch->log : NULL, .observe = judge_minds, .context = &judging};
    for (int32_t i = 0; !watch && i < 2; i++)
        if (puzzle->conditions[i] && condition_reads_decisions(puzzle->conditions[i])) {
            own.brief &= !condition_needs_names(puzzle->conditions[i]);
            input.log = &own;
        }
    judging.log = input.log;
    struct match *match = play_on_copy(puzzle->timeline->match);
    for (int32_t next = 0; match_tick(match) < puzzle_end(puzzle) && !match->head->over &&
                           (watch || !judging.held[1]) &&
                           !is_interrupted(puzzle->timeline->stop);) {
        for (; next < moves->count && moves->pins[next].tick == match_tick(match); next++)
            edit_apply(match, &moves->pins[next]);
        timeline_run(puzzle->timeline, match, &input);
        for (int32_t i = 0; i < match->events.count; i++)
            ask(&judging, &(struct subject){.match = match,
                                            .agent = match->events.items[i].agent,
                                            .event = &match->events.items[i]});
        if (watch)
            watch->visit(watch->context, watch->log);
    }
    judging.held[0] &= !is_defeat(&judging, match) && !is_interrupted(puzzle->timeline->stop);
    judging.log = NULL;
    match_free(match);
    decision_log_free(&own);
    return judging;
}

bool puzzle_try(const struct puzzle *puzzle, const struct puzzle_moves *moves,
                const struct puzzle_watch *watch)
{
    const struct judging judging = judge(puzzle, moves, watch);
    return judging.held[0] && !judging.held[1];
}

bool puzzle_find_mishap(const struct puzzle *puzzle, const struct puzzle_moves *moves,
                        struct event *mishap, bool *is_event)
{
    const struct judging judging = judge(puzzle, moves, NULL);
    *mishap = judging.mishap;
    *is_event = judging.mishap_is_event;
    return judging.held[1];
}

/* The pins that could change something on one line of play. */
struct openings {
    const struct puzzle *puzzle;
    int32_t from;
    LIST(struct edit) pins;
};

/* The same pin is tried again only a second later, and a phase's only once. */
static void offer(struct openings *openings, const struct decision *decision,
                  const struct step *step, struct word result)
{
    const int32_t ticks = pin_usual_ticks(openings->puzzle->timeline->setup->game);
    const struct force force = {decision->agent, word_of(decision->chart->name),
                                word_of(step->node->name), result, .ticks = ticks};
    for (int32_t i = openings->pins.count - 1; i >= 0; i--) {
        const struct edit *other = &openings->pins.items[i];
        if (decision->tick - other->tick >= (ticks == PIN_PHASE ? 10 : 1) * TICKS_PER_SECOND)
            break;
        if (other->force.agent == force.agent &&
            strcmp(other->force.node.text, force.node.text) == 0 &&
            strcmp(other->force.chart.text, force.chart.text) == 0 &&
            strcmp(other->force.result.text, result.text) == 0)
            return;
    }
    *LIST_PUSH(openings->pins) =
        (struct edit){.tick = decision->tick, .kind = EDIT_PIN, .force = force};
}

static void offer_step(struct openings *openings, const struct decision_log *log,
                       const struct decision *decision, const struct step *step)
{
    const struct node *node = step->node;
    for (int32_t way = node->kind == NODE_PICK ? node->way_count - 1 : 0;
         node->kind != NODE_DO && way < node->way_count; way++)
        if (way != step->way)
            offer(openings, decision, step, force_result_of(node, way));
    if (step->candidates.count == 0)
        return;
    int32_t *order = explain_ranking(log, step);
    for (int32_t i = 0; i < int_min(step->candidates.count, CANDIDATES_A_PICK); i++)
        if (order[i] != step->winner)
            offer(openings, decision, step,
                  log->candidates.items[step->candidates.first + order[i]].name);
    free(order);
}

static void note_openings(void *context, const struct decision_log *log)
{
    struct openings *openings = context;
    for (const struct decision *decision = log->decisions.items;
         decision && decision < log->decisions.items + log->decisions.count; decision++)
        for (int32_t i = 0;
             decision->tick >= openings->from &&
             puzzle_may_pin(openings->puzzle, decision->agent) && i < decision->steps.count;
             i++)
            if (!decision_step(log, decision, i)->forced)
                offer_step(openings, log, decision, decision_step(log, decision, i));
}

struct solver {
    const struct puzzle *puzzle;
    struct puzzle_solution solution;
    int32_t tries_left;
    bool survey;
    interrupter *stop;
};

/* Adds `depth` more pins to the moves in every way. */
static void search(struct solver *solver, struct puzzle_moves moves, int32_t depth)
{
    struct decision_log log = {0};
    struct puzzle_solution *solution = &solver->solution;
    struct openings openings = {
        solver->puzzle, moves.count > 0 ? moves.pins[moves.count - 1].tick : 0, {0}};
    puzzle_try(solver->puzzle, &moves, &(struct puzzle_watch){&log, note_openings, &openings});
    decision_log_free(&log);
    const bool single = ++moves.count == 1 && depth == 1;
    for (int32_t i = 0;
         i < openings.pins.count && (!solution->found || (single && solver->survey)) &&
         solver->tries_left-- > 0 && !is_interrupted(solver->stop);
         i++) {
        moves.pins[moves.count - 1] = openings.pins.items[i];
        if (depth > 1) {
            search(solver, moves, depth - 1);
            continue;
        }
        const bool won = puzzle_try(solver->puzzle, &moves, NULL);
        solution->tried += single;
        solution->won += single && won;
        if (won && !solution->found)
            solution->moves = moves;
        solution->found |= won;
    }
    free(openings.pins.items);
}

struct puzzle_solution puzzle_solve(const struct puzzle *puzzle, bool survey, interrupter *stop)
{
    const struct puzzle_moves none = {0};
    struct solver solver = {
        puzzle, {.found = puzzle_try(puzzle, &none, NULL)}, TRIES_LIMIT, survey, stop};
    for (int32_t depth = 1; depth <= puzzle->terms.par && !solver.solution.found; depth++)
        search(&solver, none, depth);
    return solver.solution;
}
