#include "future/openings.h"

#include <stdlib.h>
#include <string.h>

#include "query/explain.h"
#include "query/reason.h"
#include "replay/edit.h"

enum { MINDS_TRIED = 8, CANDIDATES_TRIED = 4, OPENING_LIMIT = 400 };

struct finder {
    const struct offer_terms *terms;
    const struct match *start;
    int32_t minds[MINDS_TRIED], mind_count; /* the nearest first */
    struct opening_list lists[MINDS_TRIED];
};

/* How far it is from the nearest of those whom it could trouble. */
static fix remoteness(const struct finder *finder, int32_t agent)
{
    const struct agent_info own = match_agent(finder->start, agent);
    fix least = VALUE_MOST;
    for (int32_t other = 0; other < finder->start->agent_count; other++) {
        const struct agent_info info = match_agent(finder->start, other);
        if (info.team != own.team && outlook_shows(&finder->terms->outlook, finder->start, other))
            least = fix_min(least, vec3_distance(info.at, own.at));
    }
    return least;
}

static bool may_change(const struct finder *finder, int32_t agent)
{
    const struct offer_terms *terms = finder->terms;
    return outlook_shows(&terms->outlook, finder->start, agent) &&
           (terms->own_side || !match_is_steered(finder->start, agent)) &&
           (match_agent(finder->start, agent).team == terms->outlook.team) == terms->own_side;
}

static void find_minds(struct finder *finder)
{
    fix distances[MINDS_TRIED];
    for (int32_t agent = 0; agent < finder->start->agent_count; agent++) {
        if (!may_change(finder, agent) ||
            (finder->terms->agent != NOBODY && agent != finder->terms->agent))
            continue;
        const fix distance = remoteness(finder, agent);
        int32_t place = finder->mind_count;
        if (place == MINDS_TRIED && distance >= distances[place - 1])
            continue;
        finder->mind_count = int_min(MINDS_TRIED, place + 1);
        for (place = finder->mind_count - 1; place > 0 && distance < distances[place - 1];
             place--) {
            distances[place] = distances[place - 1];
            finder->minds[place] = finder->minds[place - 1];
        }
        distances[place] = distance;
        finder->minds[place] = agent;
    }
}

/* The nearest that may be changed, has the same brain and is not in the offer yet; or NOBODY. */
static int32_t next_neighbour(const struct finder *finder, const struct offer *offer)
{
    const struct match *match = finder->start;
    const int32_t first = offer->pins[0].agent;
    int32_t nearest = NOBODY;
    fix least = INT64_MAX;
    for (int32_t other = 0; other < match->agent_count; other++) {
        bool taken =
            !may_change(finder, other) ||
            (!offer->pins[0].bend && match_brain(match, other) != match_brain(match, first));
        for (int32_t i = 0; i < offer->pin_count; i++)
            taken |= offer->pins[i].agent == other;
        const fix distance =
            taken ? INT64_MAX
                  : vec3_distance(match_agent(match, other).at, match_agent(match, first).at);
        nearest = distance < least ? other : nearest;
        least = fix_min(least, distance);
    }
    return nearest;
}

static void add(struct finder *finder, int32_t mind, const struct offer_kind *kind,
                struct force pin)
{
    struct opening_list *list = &finder->lists[mind];
    const int32_t usual = pin_usual_ticks(finder->start->setup->game);
    for (const struct offer *other = list->all.items;
         other && other < list->all.items + list->all.count; other++)
        if (other->tag == kind->tag && strcmp(other->pins->node.text, pin.node.text) == 0 &&
            strcmp(other->pins->result.text, pin.result.text) == 0 &&
            strcmp(other->pins->chart.text, pin.chart.text) == 0)
            return;
    if (list->all.count == OPENING_LIMIT)
        return;
    struct offer *offer = LIST_PUSH(list->all);
    pin.ticks = usual == PIN_PHASE ? usual : usual * kind->pin_percent / 100;
    *offer = (struct offer){.tag = kind->tag};
    for (; pin.agent != NOBODY && offer->pin_count < int_min(kind->reach, OFFER_PINS);
         pin.agent = offer->pin_count < kind->reach ? next_neighbour(finder, offer) : NOBODY)
        offer->pins[offer->pin_count++] = pin;
}

static void add_step(struct finder *finder, int32_t mind, const struct offer_kind *kind,
                     const struct decision_log *log, const struct decision *decision,
                     const struct step *step)
{
    const struct node *node = step->node;
    struct force pin = {decision->agent, word_of(decision->chart->name), word_of(node->name),
                        .ticks = 0};
    if (node->kind == NODE_DO || step->forced ||
        (node->kind <= NODE_ROLL) != (kind->what == OFFER_TEST))
        return;
    for (int32_t way = node->kind == NODE_PICK ? node->way_count - 1 : 0; way < node->way_count;
         way++) {
        pin.result = force_result_of(node, way);
        if (way != step->way)
            add(finder, mind, kind, pin);
    }
    if (step->candidates.count == 0)
        return;
    /* The runners-up, and then the worst, which for an opponent is often the best. */
    int32_t *order = explain_ranking(log, step), count = step->candidates.count;
    for (int32_t i = 0; i < count; i++) {
        const struct candidate *candidate =
            &log->candidates.items[step->candidates.first + order[i]];
        const bool is_worst =
            candidate->failed < 0 &&
            (i + 1 == count ||
             log->candidates.items[step->candidates.first + order[i + 1]].failed >= 0);
        pin.result = candidate->name;
        if (order[i] != step->winner && (i < CANDIDATES_TRIED || is_worst))
            add(finder, mind, kind, pin);
    }
    free(order);
}

static void add_decisions(struct finder *finder, const struct decision_log *log)
{
    const struct offer_terms *terms = finder->terms;
    for (const struct decision *decision = log->decisions.items;
         decision && decision < log->decisions.items + log->decisions.count; decision++)
        for (int32_t mind = 0; mind < finder->mind_count; mind++)
            for (const struct offer_kind *kind = terms->kinds;
                 finder->minds[mind] == decision->agent && kind < terms->kinds + terms->kind_count;
                 kind++)
                for (int32_t i = 0; kind->what != OFFER_BEND && i < decision->steps.count; i++)
                    add_step(finder, mind, kind, log, decision, decision_step(log, decision, i));
}

/* The minds take turns, a nearer one more often, so that a short budget reaches them all. */
static struct opening_list merge(struct finder *finder)
{
    struct opening_list merged = {0};
    int32_t taken[MINDS_TRIED] = {0};
    for (int32_t round = 0, left = 1; left > 0; round++) {
        left = 0;
        for (int32_t mind = 0; mind < finder->mind_count; mind++) {
            const struct opening_list *list = &finder->lists[mind];
            if (taken[mind] < list->all.count &&
                (round < BEND_COUNT || round % (1 + mind / 2) == 0))
                *LIST_PUSH(merged.all) = list->all.items[taken[mind]++];
            left += list->all.count - taken[mind];
        }
    }
    for (int32_t mind = 0; mind < finder->mind_count; mind++)
        free(finder->lists[mind].all.items);
    return merged;
}

struct opening_list openings_of(struct glimpse *glimpse, const struct offer_terms *terms)
{
    enum { CROWD = 24 };
    struct finder finder = {terms, glimpse->start, .mind_count = 0};
    const int32_t until = match_tick(glimpse->start) + pin_usual_ticks(glimpse->start->setup->game);
    bool has_pins = false;
    find_minds(&finder);
    for (int32_t mind = 0; mind < finder.mind_count; mind++)
        for (const struct offer_kind *kind = terms->kinds; kind < terms->kinds + terms->kind_count;
             kind++) {
            has_pins |= kind->what != OFFER_BEND;
            if (kind->what == OFFER_BEND)
                add(&finder, mind, kind, force_of_bend(finder.minds[mind], kind->bend, 0));
        }
    /* To write down a whole crowd's decisions would take longer than to watch each mind alone. */
    const bool one_by_one = glimpse->start->agent_count > CROWD;
    struct decision_log log = {.narrow = one_by_one};
    for (int32_t mind = 0; has_pins && mind < (one_by_one ? finder.mind_count : 1); mind++) {
        log.agent = finder.minds[mind];
        glimpse_begin(glimpse, 0, NULL, 0);
        while (match_tick(glimpse->match) < until && glimpse_step(glimpse, &log))
            add_decisions(&finder, &log);
    }
    decision_log_free(&log);
    return merge(&finder);
}

static const struct step *changed_step(const struct decision_log *log,
                                       const struct decision *decision)
{
    for (int32_t i = 0; i < decision->steps.count; i++)
        if (decision_step(log, decision, i)->forced || decision_step(log, decision, i)->bend)
            return decision_step(log, decision, i);
    return NULL;
}

static struct line step_words(const struct decision_log *log, const struct decision *decision,
                              const struct step *step)
{
    const struct node *node = step->node;
    const int32_t deed = explain_deed(log, decision);
    if (node->kind <= NODE_ROLL && step->said)
        return line_of("thinks %s", log_text(log, step->said));
    if (deed >= 0 && decision_step(log, decision, deed) > step &&
        !decision_step(log, decision, deed)->is_idle)
        return sentence_deed(log, decision_step(log, decision, deed));
    if (node->kind == NODE_PICK)
        return line_of("chooses %s",
                       step_affirms(step) ? log_text(log, step->winner_words) : "nothing");
    return line_of(deed >= 0 ? "changes its mind" : "holds back");
}

static bool is_alone(const struct match *match, int32_t agent)
{
    for (int32_t other = 0; other < match->agent_count; other++)
        if (other != agent && match_agent(match, other).alive &&
            match_agent(match, other).team == match_agent(match, agent).team)
            return false;
    return true;
}

struct line opening_words(struct glimpse *glimpse, const struct offer *offer, int32_t you)
{
    static const char *const bent[] = {"",
                                       "loses sight of your side",
                                       "turns on its own side",
                                       "forgets what it came for",
                                       "makes its worst choice",
                                       "has all the luck",
                                       "runs out of luck",
                                       "gets everything backward",
                                       "stops to think",
                                       "forgets its plans",
                                       "will not attack"};
    const struct audience audience = {glimpse->start->setup, you, NULL};
    const int32_t agent = offer->pins->agent;
    struct decision_log log = {.narrow = true, .agent = agent};
    /* With no side to turn on, a turncoat sees nobody. */
    const bool is_blind = offer->pins->bend == BEND_TURNCOAT && is_alone(glimpse->start, agent);
    struct line words = line_of("%s", bent[is_blind ? BEND_BLIND : offer->pins->bend]);
    glimpse_begin(glimpse, offer->future, offer->pins, offer->pin_count);
    while (!words.text[0] && glimpse_step(glimpse, &log))
        for (int32_t i = 0; glimpse_was_bent(glimpse) && !words.text[0] && i < log.decisions.count;
             i++)
            if (changed_step(&log, &log.decisions.items[i]))
                words = step_words(&log, &log.decisions.items[i],
                                   changed_step(&log, &log.decisions.items[i]));
    decision_log_free(&log);
    const struct line others =
        offer->pin_count > 2   ? line_of(" (and %d more)", offer->pin_count - 1)
        : offer->pin_count > 1 ? line_of(" (%s too)", think_mention(offer->pins[1].agent).text)
                               : (struct line){""};
    const struct line rest =
        sentence_render(audience, agent, words.text[0] ? words.text : "changes its mind");
    return sentence_render(
        audience, NOBODY,
        line_of("%s %.150s%.20s", think_mention(agent).text, rest.text, others.text).text);
}
