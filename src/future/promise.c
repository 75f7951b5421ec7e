#include "future/promise.h"

#include <string.h>

static struct fate fate_of(const struct toll *toll, int32_t victim)
{
    for (int32_t i = 0; i < toll->fate_count; i++)
        if (toll->fates[i].victim == victim)
            return toll->fates[i];
    return (struct fate){.victim = victim};
}

static bool befalls(const struct glimpse *glimpse, int32_t victim, int32_t before)
{
    for (int32_t i = 0; i < before; i++)
        if (glimpse->harms.items[i].harm.fate && glimpse->harms.items[i].harm.victim == victim)
            return true;
    return false;
}

void toll_add(struct toll *toll, const struct glimpse *glimpse)
{
    toll->futures++;
    toll->standing += match_standing(glimpse->match, glimpse->outlook.team);
    for (int32_t i = 0; i < glimpse->harms.count; i++) {
        const struct harm *harm = &glimpse->harms.items[i].harm;
        const int32_t side = harm->team != glimpse->outlook.team;
        if (harm->unit && harm->amount > 0 && !toll->units[side]) {
            toll->units[side] = harm->unit;
            toll->is_gain[side] = harm->victim == NOBODY;
        }
        if (harm->unit && toll->units[side] && strcmp(harm->unit, toll->units[side]) == 0)
            toll->lost[side] += harm->amount;
        int32_t place = 0;
        while (place < toll->fate_count && toll->fates[place].victim != harm->victim)
            place++;
        if (!harm->fate || harm->victim == NOBODY || place == FATE_LIMIT ||
            befalls(glimpse, harm->victim, i))
            continue;
        if (place == toll->fate_count)
            toll->fates[toll->fate_count++] = (struct fate){harm->victim, 0, side == 0, harm->fate};
        toll->fates[place].futures++;
    }
}

static fix share_of(const struct toll *toll, int32_t victim)
{
    return fix_of(fate_of(toll, victim).futures) / toll->futures;
}

static fix more_lost(const struct toll *first, const struct toll *second, int32_t side)
{
    return fix_of(first->lost[side]) / first->futures -
           fix_of(second->lost[side]) / second->futures;
}

struct promise promise_recount(struct promise promise, const struct toll *without,
                               const struct toll *with)
{
    const int32_t falls = fate_of(with, promise.victim).futures;
    const int32_t holds = promise.kind == PROMISE_FALLS ? falls : with->futures - falls;
    /* So few futures never make a thing certain: this is Laplace's rule of succession, halved. */
    promise.tenths =
        int_clamp(fix_round(10 * (fix_of(holds) + FIX_ONE / 2) / (with->futures + 1)), 1, 9);
    promise.amount = promise.kind == PROMISE_LOSES_LESS ? more_lost(without, with, 0)
                                                        : more_lost(with, without, 1);
    promise.percents[0] = fix_percent(without->standing / without->futures);
    promise.percents[1] = fix_percent(with->standing / with->futures);
    const bool is_amount = promise.kind >= PROMISE_LOSES_LESS;
    const fix lead = share_of(with, promise.victim) - share_of(without, promise.victim);
    if (is_amount ? promise.amount < FIX_ONE / 2
                  : (promise.kind == PROMISE_FALLS ? lead : -lead) <= 0)
        promise.kind = PROMISE_CHANCE;
    promise.victim =
        promise.kind == PROMISE_FALLS || promise.kind == PROMISE_SPARED ? promise.victim : NOBODY;
    return promise;
}

struct promise promise_of(const struct toll *without, const struct toll *with)
{
    struct promise best = {PROMISE_CHANCE, .victim = NOBODY};
    fix most = FIX(0.25);
    for (int32_t own = 0; own <= 1; own++) {
        const struct toll *toll = own ? without : with;
        for (const struct fate *fate = toll->fates; fate < toll->fates + toll->fate_count; fate++) {
            const fix lead =
                share_of(toll, fate->victim) - share_of(own ? with : without, fate->victim);
            if (fate->is_own == own && lead >= most) {
                best = (struct promise){own ? PROMISE_SPARED : PROMISE_FALLS, fate->victim,
                                        .words = fate->words};
                most = lead;
            }
        }
    }
    const fix spared = more_lost(without, with, 0), dealt = more_lost(with, without, 1);
    if (best.kind == PROMISE_CHANCE && fix_max(spared, dealt) >= FIX_ONE / 2)
        best =
            (struct promise){spared >= dealt ? PROMISE_LOSES_LESS : PROMISE_COSTS_MORE, NOBODY,
                             .words = spared >= dealt ? without->units[0] : with->units[1],
                             .is_gain = spared >= dealt ? without->is_gain[0] : with->is_gain[1]};
    return promise_recount(best, without, with);
}

bool promise_holds(const struct promise *promise, const struct glimpse *glimpse)
{
    return promise->victim == NOBODY || befalls(glimpse, promise->victim, glimpse->harms.count) ==
                                            (promise->kind == PROMISE_FALLS);
}

struct line promise_words(struct audience audience, const struct promise *promise, bool certain)
{
    const int32_t amount = int_max(1, fix_round(promise->amount));
    struct line line;
    if (promise->kind == PROMISE_CHANCE && promise->percents[0] == promise->percents[1])
        return line_of("little comes of it");
    if (promise->kind == PROMISE_CHANCE)
        return line_of("your chances go from %d to %d%%", promise->percents[0],
                       promise->percents[1]);
    if (promise->kind == PROMISE_LOSES_LESS)
        return line_of("%s %d fewer %s%s", promise->is_gain ? "they get" : "you lose", amount,
                       promise->words, plural(amount));
    if (promise->kind == PROMISE_COSTS_MORE)
        return line_of("%s %d more %s%s", promise->is_gain ? "you get" : "they lose", amount,
                       promise->words, plural(amount));
    line = line_of("%s %s", think_mention(promise->victim).text,
                   promise->kind == PROMISE_FALLS ? promise->words : "is spared");
    if (promise->is_yours)
        line = line_of("you can then finish %s", think_mention(promise->victim).text);
    if (!certain)
        line_add(&line, ", %d time%s in 10", promise->tenths, plural(promise->tenths));
    return sentence_render(audience, NOBODY, line.text);
}
