#include "support/bender.h"

enum { LOOK_EVERY = 90, SEARCH_WORK = 8000000, KEPT = 3, KEEP_EVERY = 90 };

const struct run *bender_usual_hand(int32_t floor)
{
    static const struct run hands[] = {
        {.cards = {[CARD_BLIND] = 1, [CARD_TURNCOAT] = 1, [CARD_UNDO] = 1, [CARD_HESITATE] = 1}},
        {.cards = {[CARD_BLIND] = 2,
                   [CARD_TURNCOAT] = 2,
                   [CARD_UNDO] = 1,
                   [CARD_HESITATE] = 1,
                   [CARD_CONTRARY] = 1}},
        {.cards = {[CARD_BLIND] = 2,
                   [CARD_TURNCOAT] = 2,
                   [CARD_UNDO] = 2,
                   [CARD_HESITATE] = 2,
                   [CARD_CONTRARY] = 1,
                   [CARD_MERCY] = 1,
                   [CARD_SMOKE] = 1}}};
    return &hands[int_clamp(floor, 1, COUNT(hands)) - 1];
}

/* False if no offer gains that much. */
static bool bend(struct match *match, const struct held_card *hand, int32_t *spent, fix least_gain)
{
    struct offer_terms terms = offer_terms_of(match, 0, true);
    const struct offer *best;
    terms.kind_count = 0;
    terms.work = SEARCH_WORK;
    for (enum card_name card = 0; card < CARD_COUNT; card++)
        if (card != CARD_UNDO && spent[card] < hand[card].charges) {
            terms.kinds[terms.kind_count] = hand[card].kind;
            terms.kinds[terms.kind_count++].tag = (int32_t)card;
        }
    struct offers *offers = terms.kind_count > 0 ? offers_new(match, &terms) : NULL;
    const bool takes = offers && offers_finish(offers, &best) > 0 && best->gain >= least_gain;
    for (int32_t i = 0; takes && i < best->pin_count; i++)
        match_pin(match, best->pins[i]);
    if (takes)
        spent[best->tag]++;
    offers_free(offers);
    return takes;
}

struct result bender_play(const struct setup *setup, const struct run *run, int32_t *played)
{
    struct held_card held[CARD_COUNT], hand[CARD_COUNT] = {{0}};
    for (int32_t i = 0, count = run ? run_hand(run, held) : 0; i < count; i++)
        hand[TABLE_FIND(cards, held[i].name)] = held[i];
    const struct game_rules *rules = &setup->game->rules;
    struct match *match = match_new(setup), *kept[KEPT];
    int32_t spent[CARD_COUNT] = {0}, team = NO_TEAM;
    play_on_with_stand_ins(match);
    for (int32_t i = 0; i < KEPT; i++)
        kept[i] = play_on_copy(match);
    for (;;) {
        const int32_t tick = match_tick(match), awaited = match_awaited_team(match);
        const bool undoes = match->head->over && match_outcome(match).winner != 0 &&
                            spent[CARD_UNDO] < hand[CARD_UNDO].charges;
        if (match->head->over && !undoes)
            break;
        if (undoes) {
            spent[CARD_UNDO]++;
            match_copy(match, kept[((tick - 1) / KEEP_EVERY + 1) % KEPT]);
            /* A person who goes back does not do just the same again. */
            bend(match, hand, spent, 0);
            play_on_with_fresh_dice(match, tick, spent[CARD_UNDO]);
        } else if (run && (rules->awaits ? awaited == 0 && team != 0
                                         : tick % LOOK_EVERY == LOOK_EVERY / 2)) {
            bend(match, hand, spent, fix_max(FIX(0.02), FIX(0.1) - tick * (FIX(0.08) / 2400)));
        }
        team = awaited == NO_TEAM ? team : awaited;
        if (match_tick(match) % KEEP_EVERY == 0)
            match_copy(kept[match_tick(match) / KEEP_EVERY % KEPT], match);
        match_step(match, NULL);
    }
    const struct result result = result_of(match);
    for (int32_t i = 0; played && i < CARD_COUNT; i++)
        played[i] += spent[i];
    for (int32_t i = 0; i < KEPT; i++)
        match_free(kept[i]);
    match_free(match);
    return result;
}
