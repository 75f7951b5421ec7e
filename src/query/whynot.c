#include "query/whynot.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"
#include "match/program_pick.h"
#include "match/schedule.h"
#include "match/spelling.h"
#include "query/explain.h"

enum { UNREACHED = INT32_MAX / 2, LOOK_AROUND = 20 * TICKS_PER_SECOND };

struct enquiry {
    struct timeline *timeline;
    struct match *match;
    int32_t agent, verb; /* -1 if the word is no verb */
    const char *word;
    int32_t you, target;   /* either may be NOBODY */
    LIST(uint32_t) givers; /* the purposes of the nodes that were seen to give the verb */
    struct decision_log log;
};

static bool gives(const struct enquiry *enquiry, const struct node *node)
{
    if (node->kind != NODE_DO)
        return false;
    if (node->entered &&
        strcasecmp(node->entered->machine->states[node->entered->index].name, enquiry->word) == 0)
        return true;
    for (int32_t i = 0; i < enquiry->givers.count; i++)
        if (enquiry->givers.items[i] == node->purpose)
            return true;
    return strcasecmp(node->name, enquiry->word) == 0 ||
           (node->call && strcasecmp(node->call->signature->name, enquiry->word) == 0);
}

/* Whether a way out is the case of a choose that is asked about. */
static bool is_asked_case(const struct enquiry *enquiry, const struct node *node, int32_t way)
{
    return node_is_choose(node) && enquiry->verb < 0 &&
           strcasecmp(node->ways[way].label, enquiry->word) == 0;
}

static bool has_given(const struct enquiry *enquiry, const struct step *step)
{
    bool aimed = enquiry->target == NOBODY;
    for (int32_t i = 0; i < step->orders.count; i++)
        aimed |= enquiry->log.orders.items[step->orders.first + i].target == enquiry->target;
    return is_asked_case(enquiry, step->node, step->way) ||
           (gives(enquiry, step->node) && aimed && !step->is_idle);
}

/* The candidate of a pick that is the target asked about, or NULL. */
static const struct candidate *target_in(const struct enquiry *enquiry, const struct step *step)
{
    const char *id = setup_name(enquiry->timeline->setup, enquiry->target);
    for (int32_t i = 0; enquiry->target != NOBODY && i < step->candidates.count; i++)
        if (strcmp(enquiry->log.candidates.items[step->candidates.first + i].name.text, id) == 0)
            return &enquiry->log.candidates.items[step->candidates.first + i];
    return NULL;
}

/* An action such as `go` gives a verb of another name, which only watching it shows. */
static void watch_for_givers(struct enquiry *enquiry)
{
    const int32_t now = timeline_tick(enquiry->timeline);
    struct decision_log log = {.brief = true};
    timeline_load(enquiry->timeline, enquiry->match, int_max(0, now - LOOK_AROUND / 2));
    for (int32_t i = 0;
         i < LOOK_AROUND && !enquiry->match->head->over && !is_interrupted(enquiry->timeline->stop);
         i++) {
        timeline_run(enquiry->timeline, enquiry->match, &(struct tick_input){.log = &log});
        for (const struct step *step = log.steps.items;
             step && step < log.steps.items + log.steps.count; step++)
            for (int32_t k = 0; k < step->orders.count; k++)
                if (log.orders.items[step->orders.first + k].verb == enquiry->verb &&
                    !gives(enquiry, step->node))
                    *LIST_PUSH(enquiry->givers) = step->node->purpose;
    }
    decision_log_free(&log);
}

/* For each node, the fewest tests from it to one that gives the order. Release with free(). */
static int32_t *measure_ways(const struct enquiry *enquiry, const struct chart *chart)
{
    int32_t *tests = memory_new((size_t)chart->node_count, sizeof *tests);
    for (int32_t i = chart->node_count - 1; i >= 0; i--) {
        const struct node *node = &chart->nodes[i];
        tests[i] = gives(enquiry, node) ? 0 : UNREACHED;
        for (const struct way *way = node->ways; way < node->ways + node->way_count; way++)
            if (is_asked_case(enquiry, node, (int32_t)(way - node->ways)))
                tests[i] = int_min(tests[i], 1);
            else if (way->next != CHART_END)
                tests[i] = int_min(tests[i], tests[way->next] + (node->kind != NODE_DO));
    }
    return tests;
}

static double gap_between(fix value, fix limit)
{
    return value == limit
               ? 0
               : fabs((double)(value - limit)) / fmax(fabs((double)value), fabs((double)limit));
}

/* The candidate of a pick that got furthest through its needs, or NULL. */
static const struct candidate *nearest_candidate(const struct decision_log *log,
                                                 const struct step *step)
{
    const struct candidate *nearest = NULL;
    for (int32_t i = 0; i < step->candidates.count; i++) {
        const struct candidate *each = &log->candidates.items[step->candidates.first + i];
        if (!nearest || each->failed > nearest->failed ||
            (each->failed == nearest->failed &&
             gap_between(each->value, each->limit) < gap_between(nearest->value, nearest->limit)))
            nearest = each;
    }
    return nearest;
}

/* Why one candidate did not win. */
static struct line loss_words(const struct enquiry *enquiry, const struct step *step,
                              const struct candidate *loser)
{
    const struct decision_log *log = &enquiry->log;
    const struct candidate *winner = step_winner(log, step);
    const struct line name = loser == target_in(enquiry, step)
                                 ? line_of("%s", think_mention(enquiry->target).text)
                                 : english_plain(loser->name.text);
    if (loser->failed >= 0)
        return line_of("%.40s is ruled out (%.120s)", name.text,
                       english_plain(step->node->parts[loser->failed].failure).text);
    const struct pick_part *term =
        winner && winner->failed < 0 ? candidate_lead(log, step->node, winner, loser, true) : NULL;
    struct line words = line_of("it prefers %.60s to %.40s",
                                winner ? log_text(log, step->winner_words) : "nothing", name.text);
    if (term)
        line_add(&words, " (%s)",
                 english_plain(term->words && !term->words->values ? term->words->text : term->name)
                     .text);
    return words;
}

/* The candidate that a pick would have had to take, to leave by this way; or NULL. */
static const struct candidate *wanted_candidate(const struct enquiry *enquiry,
                                                const struct step *step, int32_t way)
{
    if (step->node->kind != NODE_PICK || !way_affirms(step->node, way))
        return NULL;
    if (node_is_choose(step->node))
        return way < step->candidates.count
                   ? &enquiry->log.candidates.items[step->candidates.first + way]
                   : NULL;
    return target_in(enquiry, step) ? target_in(enquiry, step)
                                    : nearest_candidate(&enquiry->log, step);
}

static struct obstacle_test obstacle_of(const struct enquiry *enquiry, const struct chart *chart,
                                        const struct step *step, int32_t way)
{
    const struct setup *setup = enquiry->timeline->setup;
    const struct decision_log *log = &enquiry->log;
    const struct node *node = step->node;
    const struct candidate *nearest = wanted_candidate(enquiry, step, way);
    const bool is_about_one =
        nearest && (node_is_choose(node) || target_in(enquiry, step) || !step->said);
    struct obstacle_test obstacle = {
        chart,
        node,
        node->name,
        2,
        false,
        sentence_render(
            (struct audience){setup, enquiry->you, NULL}, enquiry->agent,
            (is_about_one ? loss_words(enquiry, step, nearest) : sentence_fact(log, step)).text),
        nearest ? line_of("%s: %.150s", nearest->name.text,
                          explain_candidate(setup, log, step, nearest).text)
                : explain_numbers(setup, log, step)};
    if (nearest && nearest->failed < 0)
        obstacle.gap = gap_between(nearest->score, step->value);
    else if (nearest)
        obstacle.gap = gap_between(nearest->value, nearest->limit);
    else if (node->kind == NODE_ROLL ||
             (node->kind == NODE_ASK && node->test.value->form.kind <= VALUE_WHOLE))
        obstacle.gap = gap_between(step->value, step->limit);
    return obstacle;
}

/* The way out of a step, other than the one taken, that leads to the order soonest; or -1. */
static int32_t better_way(const struct enquiry *enquiry, const struct step *step,
                          const int32_t *tests)
{
    const struct way *ways = step->node->ways;
    const struct candidate *target = target_in(enquiry, step);
    int32_t best = -1;
    for (int32_t way = 0; !step->forced && way < step->node->way_count; way++) {
        if (way == step->way && !(target && way == 0 && target != step_winner(&enquiry->log, step)))
            continue;
        if (is_asked_case(enquiry, step->node, way))
            return way;
        if (ways[way].next != CHART_END && tests[ways[way].next] < UNREACHED &&
            (best < 0 || tests[ways[way].next] < tests[ways[best].next]))
            best = way;
    }
    return best;
}

static const struct decision *run_with(struct enquiry *enquiry, const struct chart *chart,
                                       int32_t tick, const struct force *forces, int32_t count)
{
    timeline_load(enquiry->timeline, enquiry->match, tick);
    for (int32_t i = 0; i < count; i++)
        match_pin(enquiry->match, forces[i]);
    timeline_run(enquiry->timeline, enquiry->match, &(struct tick_input){.log = &enquiry->log});
    for (int32_t i = 0; i < enquiry->log.decisions.count; i++)
        if (enquiry->log.decisions.items[i].chart == chart)
            return &enquiry->log.decisions.items[i];
    return NULL;
}

/* Overrules the last test that turned away from the order, and walks again to meet the next. */
static void find_obstacles(struct enquiry *enquiry, const struct chart *chart, const int32_t *tests,
                           int32_t tick, struct whynot *answer)
{
    struct force forces[OBSTACLE_LIMIT];
    for (int32_t count = 0; answer->count < OBSTACLE_LIMIT; count++) {
        const struct decision *decision = run_with(enquiry, chart, tick, forces, count);
        const struct step *turn = NULL;
        int32_t turn_way = 0;
        for (int32_t i = 0; decision && i < decision->steps.count; i++) {
            const struct step *step = decision_step(&enquiry->log, decision, i);
            if (has_given(enquiry, step))
                return;
            const int32_t way = better_way(enquiry, step, tests);
            /* Once the order is given to another target, it is the pick that stands in the way. */
            if (way < 0 || (turn && step_affirms(turn) && target_in(enquiry, turn)))
                continue;
            /* An earlier test that would have given the order by itself is a miss as well. */
            const int32_t next = turn ? turn->node->ways[turn_way].next : CHART_END;
            if (next != CHART_END && count == 0 && answer->count < OBSTACLE_LIMIT / 2 &&
                tests[next] == 0)
                answer->obstacles[answer->count++] = obstacle_of(enquiry, chart, turn, turn_way);
            turn = step;
            turn_way = way;
        }
        if (!turn)
            return;
        const struct candidate *wanted = wanted_candidate(enquiry, turn, turn_way);
        answer->obstacles[answer->count] = obstacle_of(enquiry, chart, turn, turn_way);
        answer->obstacles[answer->count++].supposed = count > 0;
        if (turn->node->kind == NODE_PICK && way_affirms(turn->node, turn_way) && !wanted)
            return;
        forces[count] = (struct force){
            enquiry->agent, word_of(chart->name), word_of(turn->node->name),
            wanted ? wanted->name : force_result_of(turn->node, turn_way), .ticks = 1};
    }
}

/* The latest tick, up to the cursor's, in which the agent ran the chart; or -1. */
static int32_t last_run(const struct enquiry *enquiry, const struct chart *chart)
{
    struct history history = {0};
    int32_t tick = -1;
    history_update(&history, enquiry->timeline, enquiry->agent, NOBODY);
    for (int32_t i = 0; i < history.decisions.count; i++)
        tick = history.decisions.items[i].chart == chart ? history.decisions.items[i].tick : tick;
    history_free(&history);
    return tick;
}

/* False if the timer's chart has no way to the order. */
static bool ask_timer(struct enquiry *enquiry, int32_t index, struct whynot *answer)
{
    const struct match *now = enquiry->timeline->match;
    const struct timer_plan *plan = &match_brain(now, enquiry->agent)->timers.items[index];
    const struct timer *timer = schedule_timer(now, enquiry->agent, index);
    const struct chart *chart = schedule_chart(now, enquiry->agent, index);
    int32_t *tests = chart ? measure_ways(enquiry, chart) : NULL;
    const bool leads = tests && tests[0] < UNREACHED;
    const int32_t tick = leads ? last_run(enquiry, chart) : -1, age = match_tick(now) - tick;
    /* A chart that runs several times a second has as good as just run. */
    if (tick >= 0 &&
        (age == 0 || (timer->period > 0 && age < timer->period && age < TICKS_PER_SECOND / 2)))
        find_obstacles(enquiry, chart, tests, tick, answer);
    if (leads && answer->count == 0)
        answer->obstacles[answer->count++] = (struct obstacle_test){
            chart,
            NULL,
            plan->name,
            3,
            false,
            timer->due > match_tick(now) && timer->due != TIMER_STOPPED
                ? line_of("it waits %s %s", explain_ticks(timer_left(timer, match_tick(now))).text,
                          plan->help)
                : line_of("it waits %s", plan->help),
            {""}};
    free(tests);
    return leads;
}

static int nearest_first(const void *a, const void *b)
{
    const struct obstacle_test *first = a, *second = b;
    if (first->supposed != second->supposed)
        return first->supposed - second->supposed;
    if (first->gap != second->gap)
        return first->gap < second->gap ? -1 : 1;
    return (first->node > second->node) - (first->node < second->node);
}

/* "aim at s2" */
static struct line asked_words(const struct enquiry *enquiry)
{
    const struct brain *brain = match_brain(enquiry->timeline->match, enquiry->agent);
    const char *lead =
        english_third_person(brain->language, enquiry->word).text[0] ? "" : "choose ";
    struct line words = line_of("%s%.100s", lead, english_plain(enquiry->word).text);
    if (enquiry->target != NOBODY)
        line_add(&words, "%s %s",
                 strstr(" aim fire shoot look throw ", line_of(" %s ", enquiry->word).text) ? " at"
                 : strcmp(enquiry->word, "pass") == 0                                       ? " to"
                                                                                            : "",
                 think_mention(enquiry->target).text);
    return sentence_render((struct audience){enquiry->timeline->setup, enquiry->you, NULL},
                           enquiry->agent, words.text);
}

/* False, with the verdict, if the order was given after all. */
static bool was_not_given(struct enquiry *enquiry, struct whynot *answer)
{
    const struct match *after = enquiry->match;
    bool given = false;
    run_with(enquiry, NULL, timeline_tick(enquiry->timeline), NULL, 0);
    for (int32_t i = 0; i < enquiry->log.steps.count; i++)
        given |= has_given(enquiry, &enquiry->log.steps.items[i]);
    if (given)
        answer->verdict = line_of("It did %.150s.", asked_words(enquiry).text);
    for (const struct event *event = after->events.items;
         event && event < after->events.items + after->events.count; event++)
        if (given && event->type == EVENT_REFUSED && event->agent == enquiry->agent)
            answer->verdict = line_of("It tried, but could not: %s.", event->reason);
    return !given;
}

static void enquire(struct enquiry *enquiry, struct whynot *answer)
{
    const struct brain *brain = match_brain(enquiry->timeline->match, enquiry->agent);
    if (enquiry->verb >= 0)
        watch_for_givers(enquiry);
    if (!was_not_given(enquiry, answer))
        return;
    for (int32_t i = 0; i < brain->timers.count; i++) {
        struct whynot other = {0};
        if (!ask_timer(enquiry, i, &other))
            continue;
        qsort(other.obstacles, (size_t)other.count, sizeof *other.obstacles, nearest_first);
        if (answer->count == 0 || other.obstacles[0].gap < answer->obstacles[0].gap)
            *answer = other;
    }
    answer->verdict =
        answer->count > 0
            ? line_of("Does not %.50s: %.130s.", asked_words(enquiry).text,
                      answer->obstacles[0].text.text)
            : line_of("No step of %s is seen to %.100s.", brain->name, asked_words(enquiry).text);
}

static bool is_known(const struct enquiry *enquiry, struct error *error)
{
    const struct match *match = enquiry->timeline->match;
    const struct brain *brain = match_brain(match, enquiry->agent);
    struct guess guess = {.typed = enquiry->word};
    for (const struct verb *verb = match->setup->game->verbs; verb->name; verb++)
        guess_offer(&guess, verb->name);
    for (const struct chart *chart = brain->charts; chart < brain->charts + brain->chart_count;
         chart++)
        for (const struct node *node = chart->nodes; node < chart->nodes + chart->node_count;
             node++)
            if (node->kind == NODE_DO) {
                guess_offer(&guess, node->name);
                guess_offer(&guess, node->call ? node->call->signature->name
                                    : node->entered
                                        ? node->entered->machine->states[node->entered->index].name
                                        : node->name);
            } else {
                for (int32_t way = 0; node_is_choose(node) && way < node->way_count - 1; way++)
                    guess_offer(&guess, node->ways[way].label);
            }
    return strcasecmp(guess.best, guess.typed) == 0 || error_unknown(error, "order", &guess);
}

/* From the options that its program last scored. False if it has scored none of late. */
static bool ask_program(struct enquiry *enquiry, struct whynot *answer)
{
    enum { LOOK_BACK = 3 * TICKS_PER_SECOND };
    const struct decision_log *log = &enquiry->log;
    const struct script *script = &enquiry->timeline->script;
    const int32_t now = timeline_tick(enquiry->timeline);
    const struct step *pick = NULL;
    for (int32_t tick = now; !pick && tick >= int_max(0, now - LOOK_BACK); tick--) {
        if (SPAN_AT_TICK(script->remarks, tick).count == 0)
            continue;
        timeline_load(enquiry->timeline, enquiry->match, tick);
        timeline_run(enquiry->timeline, enquiry->match, &(struct tick_input){.log = &enquiry->log});
        for (int32_t i = 0; i < log->steps.count; i++)
            if (strcmp(log->steps.items[i].node->name, PROGRAM_PICK) == 0)
                pick = &log->steps.items[i];
    }
    const struct candidate *best = pick ? step_winner(log, pick) : NULL;
    if (!best)
        return false;
    answer->verdict = line_of("Its program gave no score to %.60s.", enquiry->word);
    for (int32_t i = 0; i < pick->candidates.count; i++) {
        const struct candidate *asked = &log->candidates.items[pick->candidates.first + i];
        if (strcasecmp(asked->name.text, enquiry->word) == 0)
            answer->verdict = asked == best
                                  ? line_of("Its program did score %s highest.", best->name.text)
                                  : line_of("Its program scored %s at %s, and %s at %s.",
                                            asked->name.text, fix_text(asked->score).text,
                                            best->name.text, fix_text(best->score).text);
    }
    return true;
}

bool whynot_of(struct timeline *timeline, int32_t agent, int32_t you, const char *words,
               struct whynot *answer, struct error *error)
{
    struct line copy = line_of("%s", words);
    char *rest = copy.text;
    const char *word = text_next_word(&rest), *target = text_next_word(&rest);
    word = word ? word : "";
    const struct match *now = timeline->match;
    struct enquiry enquiry = {
        timeline, NULL, agent,  TABLE_FIND(timeline->setup->game->verbs, word),
        word,     you,  NOBODY, .log = {.narrow = true, .agent = agent}};
    *answer = (struct whynot){0};
    if (target && (enquiry.target = strcasecmp(target, "you") == 0 && you != NOBODY
                                        ? you
                                        : setup_find(timeline->setup, target, error)) == NOBODY)
        return false;
    enquiry.match = match_new(timeline->setup);
    const bool answered = now->program[agent] && !now->head->over && ask_program(&enquiry, answer);
    const bool ok = answered || is_known(&enquiry, error);
    const char *excuse = now->head->over                  ? "The match is over."
                         : now->program[agent]            ? "Its program has scored no options."
                         : now->person[agent]             ? "No brain has its seat."
                         : !match_agent(now, agent).alive ? "It is not in the match at this tick."
                                                          : NULL;
    if (ok && !answered && excuse)
        answer->verdict = line_of("%s", excuse);
    else if (ok && !answered)
        enquire(&enquiry, answer);
    match_free(enquiry.match);
    decision_log_free(&enquiry.log);
    free(enquiry.givers.items);
    return ok;
}
