/* A pick or a choose at work: the highest score wins, and the earliest among equals. */
#include <stdlib.h>
#include <string.h>

#include "brain/visit.h"

enum { IMAGINED_LIMIT = 64 };

struct picking {
    const struct node *node;
    struct walk *walk;
    struct decision_log *log; /* NULL unless it is watched */
    struct span offered;      /* in walk->offered; a choose has only their count */
    /* Those that lead on the scores above `imagine`, the best first. */
    int32_t leaders[IMAGINED_LIMIT], leader_count;
    int32_t waiting; /* how many of them have yet to be imagined */
};

/* False when the work has run out. */
static inline bool take_up(const struct picking *picking, int32_t index)
{
    const struct node *node = picking->node;
    struct walk *walk = picking->walk;
    if (node->call)
        return evaluate_next_candidate(node->call, walk, picking->offered, index, node->index,
                                       node->candidate_cost);
    walk->candidate = index;
    return (walk->work_left -= node->candidate_cost / picking->offered.count + 1) > 0;
}

static void describe(const struct picking *picking, int32_t index, struct candidate *candidate)
{
    struct walk *walk = picking->walk;
    candidate->at = NOWHERE;
    candidate->placed = false;
    if (!picking->node->call) {
        candidate->name = word_of(picking->node->ways[index].label);
        return;
    }
    const struct source *source = call_source(picking->node->call);
    const struct form *form = &source->is.form;
    const union value value = walk->locals[picking->node->index];
    if (source->describe) {
        candidate->placed = source->describe(&walk->think, value, &candidate->name, &candidate->at);
        return;
    }
    if (form->kind == VALUE_PLACE) {
        candidate->at = value.place;
        candidate->name =
            word_of(line_of("%d,%d", fix_int(value.place.x), fix_int(value.place.y)).text);
    } else {
        candidate->name = readings_text(walk, form, value);
    }
    if (form->kind == VALUE_AGENT)
        candidate->at = walk->words->locate(&walk->think, value_index(value));
    candidate->placed = !is_nowhere(candidate->at);
}

/* False if the candidate is not among those to imagine. */
static bool imagine(struct picking *picking, int32_t index, struct candidate *candidate,
                    struct imagined *imagined)
{
    struct walk *walk = picking->walk;
    struct decision_log *log = picking->log;
    int32_t place = 0;
    while (place < picking->leader_count && picking->leaders[place] != index)
        place++;
    if (walk->is_imagined || place == picking->leader_count)
        return walk->is_imagined;
    describe(picking, index, candidate);
    *imagined = walk->brain->language->imagine(walk, picking->node, candidate->name.text,
                                               picking->waiting--);
    walk->afters = imagined->afters;
    candidate->is_cut_short = imagined->is_cut_short;
    candidate->futures = imagined->futures;
    candidate->path = (struct span){log ? log->paths.count : 0, log ? imagined->path_count : 0};
    for (int32_t i = 0; i < candidate->path.count; i++)
        *LIST_PUSH(log->paths) = imagined->path[i];
    return imagined->futures > 0;
}

/* With a NULL `imagined` it stops at the `imagine` line, and logs nothing. */
SPECIALISED void score(struct picking *picking, int32_t index, struct candidate *candidate,
                       struct imagined *imagined)
{
    const struct node *node = picking->node;
    struct walk *walk = picking->walk;
    struct decision_log *log = imagined ? picking->log : NULL;
    candidate->score = candidate->futures = candidate->path.count = 0;
    candidate->failed = -1;
    candidate->first_term = log ? log->numbers.count : 0;
    for (const struct pick_part *part = node->parts, *end = part + node->part_count; part < end;
         part++) {
        const bool applies = part->of_case == EVERY_CASE || part->of_case == index;
        bool passes = true;
        if (part->kind == PART_SCORE) {
            const fix value = applies ? evaluate_number(part->test.value, walk) : 0;
            candidate->score = value_saturate(candidate->score + value);
            if (log)
                *LIST_PUSH(log->numbers) = value;
        } else if (part->kind == PART_NEED && applies) {
            candidate->value = evaluate_number(part->test.value, walk);
            candidate->limit = evaluate_number(part->test.limit, walk);
            passes = op_holds(part->test.op, candidate->value, candidate->limit);
        } else if (part->kind == PART_LET) {
            evaluate_into(part->slot, part->test.value, walk);
        } else if (part->kind == PART_IMAGINE && !imagined) {
            return;
        } else if (part->kind == PART_IMAGINE) {
            passes = imagine(picking, index, candidate, imagined);
        }
        if (!passes) {
            candidate->failed = (int32_t)(part - node->parts);
            candidate->score = 0;
            break;
        }
    }
    candidate->first_after = log ? log->numbers.count : 0;
    for (int32_t i = 0; log && candidate->futures > 0 && i < node->imagining->after_count; i++)
        *LIST_PUSH(log->numbers) = imagined->afters[i];
    walk->afters = NULL;
}

static void find_leaders(struct picking *picking)
{
    fix scores[IMAGINED_LIMIT];
    struct candidate candidate;
    const int32_t wanted =
        int_clamp(fix_round(evaluate_number(picking->node->imagining->best, picking->walk)), 1,
                  IMAGINED_LIMIT);
    for (int32_t i = 0; i < picking->offered.count && take_up(picking, i); i++) {
        score(picking, i, &candidate, NULL);
        int32_t place = picking->leader_count;
        if (candidate.failed >= 0 || (place == wanted && candidate.score <= scores[place - 1]))
            continue;
        picking->leader_count = int_min(wanted, place + 1);
        for (place = picking->leader_count - 1; place > 0 && candidate.score > scores[place - 1];
             place--) {
            scores[place] = scores[place - 1];
            picking->leaders[place] = picking->leaders[place - 1];
        }
        scores[place] = candidate.score;
        picking->leaders[place] = i;
    }
    picking->waiting = picking->leader_count;
}

static fix candidate_number(const struct picking *picking, int32_t index)
{
    const struct node *node = picking->node;
    if (!node->call)
        return index;
    const union value value = picking->walk->locals[node->index];
    if (node->call->signature->form.kind != VALUE_PLACE)
        return value_index(value);
    struct hash hash = {0};
    hash_add_vec3(&hash, value.place);
    return (fix)(hash.state >> 1);
}

static int32_t candidate_words(const struct picking *picking, int32_t index)
{
    const struct node *node = picking->node;
    struct walk *walk = picking->walk;
    if (node->call)
        return words_of_value(&node->call->signature->form, call_source(node->call),
                              walk->offered.items[picking->offered.first + index], walk);
    struct word name = word_of(node->ways[index].label);
    for (char *c = name.text; (c = strchr(c, '_'));)
        *c = ' ';
    return words_keep(name.text, walk);
}

/* What a sentence needs: the winner, the runner-up, and the words of the score between them. */
static void put_into_words(const struct picking *picking, int32_t winner)
{
    const struct node *node = picking->node;
    struct walk *walk = picking->walk;
    struct step *step = current_step(walk);
    const struct candidate *all = &picking->log->candidates.items[step->candidates.first];
    const int32_t count = picking->log->candidates.count - step->candidates.first;
    const struct candidate *next = candidate_runner_up(all, count, winner);
    const struct pick_part *term =
        (next || !node->call) && all[winner].failed < 0
            ? candidate_lead(picking->log, node, &all[winner], next, true)
            : NULL;
    step->winner_words = candidate_words(picking, winner);
    step->runner_up_words = next ? candidate_words(picking, (int32_t)(next - all)) : 0;
    if (!term || !term->words)
        return;
    const int64_t work_left = walk->work_left;
    walk->think.log = NULL;
    take_up(picking, winner);
    for (const struct pick_part *part = node->parts; part < term && term->words->values; part++)
        if (part->kind == PART_LET)
            evaluate_into(part->slot, part->test.value, walk);
    walk->think.log = picking->log;
    walk->work_left = work_left;
    step->term_words = words_fill(term->words, walk);
}

/* Trials of one decision mostly meet picks that an earlier walk has scored. False if this is new;
 * `*known` is then where to note its winner, or NULL. */
static bool recall_best(const struct node *node, const struct walk *walk, int32_t *best,
                        struct known_pick **known)
{
    struct decision_log *log = walk->think.log;
    if (!walk->trial.node || walk->bends)
        return false;
    if (node == walk->trial.node) {
        *best = walk->trial.runner_up;
        return true;
    }
    const uint64_t trail = step_trail(log->steps.items, current_step(walk));
    for (int32_t i = 0; i < log->known_picks.count; i++)
        if (log->known_picks.items[i].trail == trail) {
            *best = log->known_picks.items[i].winner;
            return true;
        }
    *known = LIST_PUSH(log->known_picks);
    (*known)->trail = trail;
    return false;
}

/* `is_plain` says that it imagines nothing, and that nobody watches or overrules it. */
SPECIALISED struct finding pick(const struct node *node, struct walk *walk, bool is_plain)
{
    struct picking picking;
    struct decision_log *log = !is_plain && think_watched(&walk->think) ? walk->think.log : NULL;
    struct force *force = is_plain ? NULL : force_on(node->name, walk);
    const struct trial_answer trial = !is_plain && walk->trial.node == node
                                          ? walk->trial
                                          : (struct trial_answer){NULL, -1, -1, -1};
    picking.node = node;
    picking.walk = walk;
    picking.log = log;
    picking.offered = node->call ? evaluate_source(node->call, walk)
                                 : (struct span){walk->offered.count, node->way_count - 1};
    picking.leader_count = 0;
    const int32_t marks = log ? log->marks.count : 0;

    struct candidate candidate = {0};
    struct imagined imagined;
    int32_t best = -1, forced = -1, worst = -1;
    fix best_score = 0, forced_score = 0, worst_score = VALUE_MOST;
    struct known_pick *known = NULL;
    const bool is_known = !is_plain && !force && recall_best(node, walk, &best, &known);
    if (!is_plain && !is_known && node->imagining && !walk->is_imagined)
        find_leaders(&picking);
    for (int32_t i = 0; !is_known && i < picking.offered.count && take_up(&picking, i); i++) {
        score(&picking, i, &candidate, is_plain ? NULL : &imagined);
        if (log || force)
            describe(&picking, i, &candidate);
        if (log)
            *LIST_PUSH(log->candidates) = candidate;
        const bool may_force =
            candidate.failed < 0 ||
            (force && (force->ticks > 0 || node->parts[candidate.failed].kind == PART_IMAGINE));
        if (force && forced < 0 && may_force &&
            strcmp(force->result.text, candidate.name.text) == 0) {
            forced = i;
            forced_score = candidate.score;
        }
        if (!is_plain && candidate.failed < 0 && candidate.score <= worst_score) {
            worst = i;
            worst_score = candidate.score;
        }
        if (candidate.failed < 0 && i != trial.skipped &&
            (best < 0 || candidate.score > best_score)) {
            best = i;
            best_score = candidate.score;
        }
    }
    if (known)
        known->winner = best;
    if (forced >= 0 || (force && strcmp(force->result.text, "none") == 0)) {
        use_force(force, walk, forced != best);
        best = forced;
        best_score = forced_score;
    }
    if (!is_plain && walk->bends & BEND_BIT(BEND_WORST) && forced < 0 && best >= 0 &&
        worst != best && walker_note_bent(walk, BEND_WORST)) {
        best = worst;
        best_score = worst_score;
    }
    best = trial.way == node->way_count - 1 ? -1 : best;
    if (log) {
        current_step(walk)->winner = best;
        if (best >= 0)
            put_into_words(&picking, best);
        /* The candidates stand on the map themselves, and each one's marks would bury them. */
        log->marks.count = marks;
    }
    walk->offered.count = picking.offered.first;
    walk->candidate = 0;
    if (best < 0)
        return (struct finding){.way = node->way_count - 1, .limit = -1};
    if (node->call)
        *walk_set_local(walk, node->index) = walk->offered.items[picking.offered.first + best];
    return (struct finding){node->call ? 0 : best, best_score,
                            is_plain ? 0 : candidate_number(&picking, best)};
}

struct finding visit_pick(const struct node *node, struct walk *walk)
{
    return walk->think.log || walk->force_count > 0 || walk->trial.node || node->imagining
               ? pick(node, walk, false)
               : pick(node, walk, true);
}
