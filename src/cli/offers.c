/* ponder fork --offers */
#include "future/offers.h"
#include "cli/commands.h"
#include "cli/games.h"
#include "cli/output.h"
#include "screens/opening.h"

static void put_offer(struct buffer *out, const struct setup *setup, const struct offer *offer,
                      bool json)
{
    const struct force *pin = offer->pins;
    if (!json) {
        buffer_printf(out, "%s: %s (%+d points)\n    --pin %s --for %d\n", offer->change.text,
                      offer->result.text, fix_percent(offer->gain), force_text(setup, pin).text,
                      pin->ticks);
        return;
    }
    json_record(out, "offer");
    json_text(out, "pin", force_text(setup, pin).text);
    json_whole(out, "for", pin->ticks);
    json_agent(out, "agent", setup, pin->agent);
    json_text(out, "text", line_of("%s: %s", offer->change.text, offer->result.text).text);
    json_number(out, "gain", offer->gain);
    json_end_record(out);
}

static bool put_offers(const struct request *request, struct timeline *timeline,
                       struct error *error)
{
    const char *id = request_value(request, OPTION_AGENT);
    const bool json = request_value(request, OPTION_JSON);
    const struct match *match = timeline->match;
    struct offer_terms terms = offer_terms_of(match, 0, true);
    struct buffer out = {0};
    const struct offer *best;
    if (id && (terms.agent = setup_find(match->setup, id, error)) == NOBODY)
        return request_blame(OPTION_AGENT, error);
    if (id && (terms.agent < 0 || match_agent(match, terms.agent).team == 0))
        return error_set(error, "%s is not on the other side", id) ||
               request_blame(OPTION_AGENT, error);
    struct offers *offers = offers_new(match, &terms);
    while (offers_work(offers))
        output_progress();
    const int32_t count = offers_best(offers, &best);
    for (int32_t i = 0; i < count; i++)
        put_offer(&out, match->setup, &best[i], json);
    if (count == 0 && !json)
        buffer_put(&out, "No pin on a mind that team 0 can see would help it now.\n");
    output_finish(&out);
    offers_free(offers);
    return true;
}

enum status command_offers(const struct request *request)
{
    struct error error = {0};
    struct opening opening = {0};
    int32_t at = -1;
    bool ok = request_ticks(request, OPTION_AT, &at, &error);
    for (int32_t i = 0; ok && i < request->given.count; i++) {
        const enum option_name name = request->given.items[i].name;
        if (name != OPTION_AT && name != OPTION_OFFERS && name != OPTION_AGENT &&
            name < OPTION_JSON)
            ok = error_set(&error, "it does not go with --offers") || request_blame(name, &error);
    }
    if (ok && at < 0)
        ok =
            error_set(&error, "fork needs the tick to fork at") || request_blame(OPTION_AT, &error);
    ok = ok &&
         opening_read(&opening, all_games, request->words.items[0], at, output_progress, &error);
    if (ok) {
        output_caveat(request->words.items[0], opening.timeline);
        timeline_seek(opening.timeline, at);
    }
    ok = ok && put_offers(request, opening.timeline, &error);
    opening_close(&opening);
    return ok ? STATUS_OK : output_error(&error);
}
