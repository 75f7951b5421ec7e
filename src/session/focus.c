/* Pins and rewinds, and the focus that pays for them. What has been spent is written in the
 * recording itself, so quitting and resuming gives none back. */
#include <stdlib.h>
#include <string.h>

#include "session/session.h"

const struct focus_rules usual_focus = {3, 3 * TICKS_PER_SECOND, .card_count = 0};

/* A remark of focus is a number, and then the name of the card that it was spent from, if any. With
 * a NULL card, all count. */
static int32_t spent_on(const struct timeline *timeline, const char *card)
{
    int32_t spent = 0;
    for (int32_t i = 0; i < timeline->script.remarks.count; i++) {
        const struct remark *remark = &timeline->script.remarks.items[i];
        char *rest;
        const int32_t points = (int32_t)fix_clamp(strtol(remark->text, &rest, 10), -99, 99);
        if (remark->kind == REMARK_FOCUS && (!card || strcmp(rest + (*rest == ' '), card) == 0))
            spent += points;
    }
    return spent;
}

int32_t session_charges(const struct session *session, int32_t card)
{
    const struct held_card *held = &session->options.focus.cards[card];
    return int_max(0, held->charges - spent_on(session->timeline, held->name));
}

int32_t session_card_played_at(const struct session *session, int32_t tick)
{
    const struct focus_rules *rules = &session->options.focus;
    const struct script *script = &session->timeline->script;
    const struct span span = SPAN_AT_TICK(script->remarks, tick);
    int32_t card = -1;
    for (int32_t i = span.first; i < span.first + span.count; i++)
        for (int32_t k = 0; k < rules->card_count; k++)
            if (script->remarks.items[i].kind == REMARK_FOCUS &&
                strcmp(script->remarks.items[i].text, line_of("1 %s", rules->cards[k].name).text) ==
                    0)
                card = k;
    return card;
}

/* The first with a charge that is an undo, or else offers `what`; or -1. */
static int32_t card_for(const struct session *session, bool is_undo, int32_t what)
{
    const struct focus_rules *rules = &session->options.focus;
    for (int32_t i = 0; i < rules->card_count; i++)
        if (rules->cards[i].is_undo == is_undo &&
            (is_undo || (int32_t)rules->cards[i].kind.what == what) &&
            session_charges(session, i) > 0)
            return i;
    return -1;
}

bool session_has_cards(const struct session *session)
{
    return session->options.focus.card_count > 0 && session_stakes(session) == STAKES_LIFE;
}

int32_t session_you(const struct session *session)
{
    const struct viewer viewer = session_viewer(session);
    for (int32_t agent = 0; agent < session->timeline->match->agent_count; agent++)
        if (agent != viewer.agent && viewer_holds(viewer, agent))
            return NOBODY;
    return viewer.agent;
}

bool session_has_pinned(const struct session *session)
{
    for (int32_t i = 0; i < session->timeline->script.edits.count; i++)
        if (session->timeline->script.edits.items[i].kind == EDIT_PIN)
            return true;
    return false;
}

bool session_may_undo(const struct session *session)
{
    return session_stakes(session) == STAKES_LIFE &&
           (session->options.focus.card_count > 0 ? card_for(session, true, 0) >= 0
                                                  : session_focus(session) > 0);
}

struct puzzle_moves session_moves(const struct session *session)
{
    const struct script *script = &session->timeline->script;
    struct puzzle_moves moves = {0};
    for (int32_t i = script_edits_at(script, session_first_tick(session)).first;
         i < script->edits.count; i++)
        if (session_on_branch(session) && script->edits.items[i].kind == EDIT_PIN &&
            moves.count < PUZZLE_PIN_LIMIT)
            moves.pins[moves.count++] = script->edits.items[i];
    return moves;
}

int32_t session_focus(const struct session *session)
{
    const enum stakes stakes = session_stakes(session);
    if (stakes == STAKES_PUZZLE)
        return int_max(0, session->options.puzzle->terms.par - session_moves(session).count);
    if ((stakes != STAKES_SCORE && stakes != STAKES_LIFE) || session_on_branch(session))
        return -1;
    int32_t charges = 0;
    for (int32_t i = 0; i < session->options.focus.card_count; i++)
        charges += session_charges(session, i);
    return session->options.focus.card_count > 0
               ? charges
               : int_max(0, session->options.focus.points - spent_on(session->timeline, NULL));
}

static void pay(const struct session *session, int32_t points, int32_t card)
{
    const struct line text =
        card < 0 ? line_of("%d", points)
                 : line_of("%d %s", points, session->options.focus.cards[card].name);
    timeline_remark(session->timeline,
                    remark_of(session->timeline->end, REMARK_FOCUS, NOBODY, text.text));
}

static bool is_still_kept(struct session *session, const char *recording)
{
    const struct save_hook *save_hook = &session->options.save_hook;
    session->done |= save_hook->keep && !save_hook->keep(save_hook->self, recording);
    return !session->done;
}

static bool pin_for_focus(struct session *session, const struct force *pins, int32_t count,
                          int32_t card)
{
    struct timeline *timeline = session->timeline;
    if (!is_still_kept(session, NULL))
        return false;
    pay(session, 1, card);
    for (int32_t i = 0; i < count; i++)
        timeline_edit(timeline, (struct edit){.kind = EDIT_PIN, .force = pins[i]});
    *LIST_PUSH(session->paid_pins) = (struct paid_pin){{*pins, timeline->end, 0, false}, card};
    session->generation++;
    session_rest(session);
    if (card < 0)
        session_say(session, "Pinned, for one focus; %d left. p goes on.", session_focus(session));
    else
        session_say(session, "%s is played; %d left. p goes on.",
                    session->options.focus.cards[card].title, session_charges(session, card));
    return true;
}

static bool pin_in_puzzle(struct session *session, struct force force)
{
    const struct puzzle *puzzle = session->options.puzzle;
    const struct puzzle_moves moves = session_moves(session);
    const int32_t now = timeline_tick(session->timeline);
    int32_t earlier = 0;
    for (int32_t i = 0; i < moves.count; i++)
        earlier += moves.pins[i].tick <= now;
    if (!puzzle_may_pin(puzzle, force.agent))
        session_say(session, "Here only the %s's minds may be pinned: Tab picks another.",
                    side_names[puzzle->terms.side]);
    else if (now >= puzzle_end(puzzle) || session->timeline->match->head->over)
        session_say(session, "It is too late: Home goes back to the start.");
    else if (earlier >= puzzle->terms.par)
        session_say(session, "No pin is left: u takes them back.");
    else {
        struct timeline *branch = timeline_branch(session->timeline);
        /* The pins that came later were for another future. */
        int32_t kept = 0;
        for (int32_t i = 0; i < branch->script.edits.count; i++)
            if (branch->script.edits.items[i].kind != EDIT_PIN ||
                branch->script.edits.items[i].tick <= now)
                branch->script.edits.items[kept++] = branch->script.edits.items[i];
        branch->script.edits.count = kept;
        force.ticks = pin_usual_ticks(branch->setup->game);
        timeline_edit(branch, (struct edit){.kind = EDIT_PIN, .force = force});
        session_adopt(session, branch, NULL);
        session_say(session, "Pinned. p plays it out; u takes it back.");
        return true;
    }
    return false;
}

bool session_pin(struct session *session, struct force force)
{
    const enum stakes stakes = session_stakes(session);
    const struct timeline *timeline = session->timeline;
    const bool now = timeline_tick(timeline) == timeline->end && !timeline->finished;
    if (stakes == STAKES_PUZZLE)
        return pin_in_puzzle(session, force);
    const bool is_test =
        strcmp(force.result.text, "yes") == 0 || strcmp(force.result.text, "no") == 0;
    const int32_t card = card_for(session, false, is_test ? OFFER_TEST : OFFER_CHOICE);
    const bool has_cards = session->options.focus.card_count > 0;
    if (now && session_focus(session) > 0 && !force.bend && (!has_cards || card >= 0)) {
        force.ticks = pin_usual_ticks(timeline->setup->game);
        return pin_for_focus(session, &force, 1, card);
    }
    if (stakes == STAKES_LIFE) {
        session_say(session,
                    !now ? "That is the past: End goes to now."
                    : has_cards
                        ? "You hold no card for that step. In play, i shows what your cards can do."
                        : "You have no focus left.");
        return false;
    }
    force.ticks = force.ticks ? force.ticks : pin_usual_ticks(timeline->setup->game);
    return session_edit(session, &(struct edit){.kind = EDIT_PIN, .force = force}, 1);
}

void session_settle_pins(struct session *session)
{
    const struct match *match = session->timeline->match;
    for (int32_t i = session->paid_pins.count - 1; i >= 0 && !session_on_branch(session); i--) {
        const struct pin *paid = &session->paid_pins.items[i].pin;
        bool holds = false, changed = false, known = false;
        for (const struct pin *pin = match->pins; pin < match->pins + PIN_LIMIT; pin++)
            if (pin->since == paid->since &&
                strcmp(pin->force.node.text, paid->force.node.text) == 0) {
                known = true;
                holds |= pin->until > match_tick(match);
                changed |= pin->force.changed;
            }
        if (holds && !changed)
            continue;
        if (known && !changed) {
            pay(session, -1, session->paid_pins.items[i].card);
            session_say(session, "That changed nothing, so it has cost nothing.");
        }
        session->paid_pins.items[i] = session->paid_pins.items[--session->paid_pins.count];
    }
}

/* Far enough to reach the decision behind the last thing that happened, if that ended the match. */
static int32_t rewind_goal(const struct session *session)
{
    enum { MARGIN = TICKS_PER_SECOND / 2 };
    const struct timeline *timeline = session->timeline;
    const int32_t span = session->options.focus.rewind_ticks;
    int32_t goal = timeline->end - span;
    for (int32_t i = timeline->events.count - 1; timeline->finished && i >= 0; i--) {
        const struct event *event = &timeline->events.items[i];
        if (event->tick >= timeline->end - span && event->cause_agent >= 0 &&
            event->cause_tick >= timeline->end - 2 * span)
            goal = int_min(goal, event->cause_tick - MARGIN);
    }
    return int_max(0, goal);
}

/* In a game of turns a few seconds may be nothing that the person did, so it goes on to a move of
 * theirs. */
static int32_t last_move_before(const struct timeline *timeline, int32_t tick)
{
    const struct script *script = &timeline->script;
    int32_t i = script_orders_at(script, tick + 1).first - 1;
    while (i >= 0 && !script->orders.items[i].by_person)
        i--;
    return timeline->setup->game->rules.awaits && i >= 0 ? script->orders.items[i].tick : tick;
}

static bool rewind_for_focus(struct session *session)
{
    struct timeline *old = session->timeline;
    const int32_t card = card_for(session, true, 0),
                  goal = last_move_before(old, rewind_goal(session));
    if (!is_still_kept(session, NULL))
        return false;
    old->stop = NULL;
    timeline_seek(old, goal);
    struct timeline *timeline = timeline_branch(old);
    timeline->branched_at = NO_BRANCH;
    script_cut(&timeline->script, goal);
    /* Notes on what has been undone move to where it was undone from, and what was spent stays so.
     */
    for (int32_t i = SPAN_AT_TICK(old->script.remarks, goal + 1).first;
         i < old->script.remarks.count; i++) {
        const struct remark *remark = &old->script.remarks.items[i];
        if (remark->kind == REMARK_NOTE || remark->kind == REMARK_FOCUS)
            timeline_remark(timeline, remark_of(goal, remark->kind, NOBODY, remark->text));
    }
    session->timeline = session->sides[ORIGINAL] = timeline;
    pay(session, 1, card);
    session->paid_pins.count = 0;
    session->generation++;
    session_record(session, session->options.notes.purpose);
    timeline->stop = session->options.stop;
    is_still_kept(session, recorder_path(timeline));
    timeline_free(old);
    session_say(session, "Gone back. p goes on, and then i bends a mind.");
    return true;
}

bool session_undo(struct session *session)
{
    const enum stakes stakes = session_stakes(session);
    const struct timeline *timeline = session->timeline;
    if (stakes == STAKES_PUZZLE) {
        session_drop_branch(session);
        session_goto(session, session_first_tick(session));
        session_say(session, "The puzzle is as it began.");
        return true;
    }
    if (session_may_undo(session) && timeline->end > 0)
        return rewind_for_focus(session);
    session_say(session, stakes != STAKES_LIFE ? "Going back is free here: < steps back a second."
                         : timeline->end > 0
                             ? "Going back takes a charge of Undo, and you have none."
                             : "Nothing has happened yet.");
    return false;
}

bool session_offer_terms(struct session *session, struct offer_terms *terms, int32_t *tick)
{
    const struct timeline *timeline = session->timeline;
    const struct match *match = timeline->match;
    const struct focus_rules *rules = &session->options.focus;
    const enum stakes stakes = session_stakes(session);
    const int32_t team = int_max(0, session_viewer(session).team);
    const bool looks_back = match->head->over;
    const char *refusal = stakes == STAKES_SEAT
                              ? "Offers have to wait until this shared match is over."
                          : looks_back && match_outcome(match).winner == team
                              ? "It is won, so there is nothing to bend."
                          : stakes == STAKES_LIFE && timeline_tick(timeline) < timeline->end
                              ? "That is the past: End goes to now."
                          : stakes == STAKES_LIFE && looks_back && !session_may_undo(session)
                              ? "Only a charge of Undo can bend a match that is lost."
                              : NULL;
    *terms = offer_terms_of(match, team, session_is_fogged_in_pause(session));
    terms->you = session_you(session);
    *tick = looks_back ? last_move_before(timeline, rewind_goal(session)) : timeline_tick(timeline);
    if (looks_back) {
        terms->outlook.hindsight = &timeline->script;
        terms->outlook.fogged = false;
        terms->outlook.span =
            match->setup->game->rules.awaits ? 2 : timeline->end - *tick + TICKS_PER_SECOND / 2;
    }
    if (session_has_cards(session))
        terms->kind_count = 0;
    for (int32_t i = 0; stakes == STAKES_LIFE && i < rules->card_count; i++)
        if (!rules->cards[i].is_undo && session_charges(session, i) > 0) {
            terms->kinds[terms->kind_count] = rules->cards[i].kind;
            terms->kinds[terms->kind_count++].tag = i;
        }
    if (!refusal && stakes == STAKES_LIFE &&
        (terms->kind_count == 0 || session_focus(session) == 0))
        refusal = rules->when_spent ? rules->when_spent : "You have no focus left.";
    if (refusal)
        session_say(session, "%s", refusal);
    return !refusal;
}

bool session_take_offer(struct session *session, const struct offer *offer, int32_t tick)
{
    const bool has_life = session_stakes(session) == STAKES_LIFE;
    struct edit edits[OFFER_PINS];
    if (has_life && tick < session->timeline->end && !rewind_for_focus(session))
        return false;
    timeline_seek(session->timeline, tick);
    if (offer->gain > session->best_offer.gain) {
        session->best_offer = *offer;
        session->best_offer_tick = tick;
    }
    if (tick == session->timeline->end && !session->timeline->finished &&
        session_focus(session) > 0)
        return pin_for_focus(session, offer->pins, offer->pin_count,
                             session_has_cards(session) ? offer->tag : -1);
    for (int32_t i = 0; i < offer->pin_count; i++)
        edits[i] = (struct edit){.kind = EDIT_PIN, .force = offer->pins[i]};
    return session_edit(session, edits, offer->pin_count);
}
