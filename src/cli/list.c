#include <stdlib.h>
#include <strings.h>

#include "cli/commands.h"
#include "cli/games.h"
#include "cli/list_words.h"
#include "cli/match_options.h"
#include "cli/output.h"
#include "match/knob_list.h"
#include "share/lobby.h"
#include "store/puzzle_source.h"
#include "view/charts.h"

enum listing {
    LIST_GAMES,
    LIST_PUZZLES,
    LIST_LIVE, /* the rest are of one game */
    LIST_MAPS,
    LIST_KNOBS,
    LIST_BRAINS,
    LIST_CHARTS,
    LIST_SENSES,
    LIST_ACTIONS,
    LIST_SIGNALS,
};

const char *const listing_names[] = {"games",  "puzzles", "live",    "maps",    "knobs", "brains",
                                     "charts", "senses",  "actions", "signals", NULL};

static void begin_record(struct buffer *out, const char *type, const char *name, const char *help)
{
    json_record(out, type);
    json_text(out, "name", name);
    json_text(out, "help", help);
}

/* `game` may be NULL. */
static void put_row(struct buffer *out, bool json, const char *type, const char *name,
                    const char *help, const struct game *game)
{
    if (!json) {
        buffer_printf(out, "%-14s %s\n", name, help);
        return;
    }
    begin_record(out, type, name, help);
    if (game)
        json_text(out, "game", game->name);
    json_end_record(out);
}

static void list_maps(struct buffer *out, const struct game *game, bool json)
{
    for (const struct map_info *map = game->maps; map->name; map++)
        put_row(out, json, "map", map->name, map->help, game);
    if (game->rules.generate)
        put_row(out, json, "map", "random", "made from the seed and the knob depth", game);
    if (!json)
        buffer_printf(out,
                      "\nTo save one as a file to edit, and then to play that:\n"
                      "  ponder map %s --map %s > my.map\n  ponder %s --map my.map\n",
                      game->name,
                      game->rules.generate ? "random --seed 7 --set depth=5" : game->maps[0].name,
                      game->name);
}

static void put_knob_json(struct buffer *out, const struct listed_knob *listed)
{
    const struct knob *knob = listed->knob;
    begin_record(out, "knob", listed->name.text, knob->help);
    if (knob->form.kind == VALUE_WORD)
        json_text(out, "value", value_text(&knob->form, listed->value).text);
    else
        json_number(out, "value", listed->value);
    json_number(out, "low", knob_clamp(knob, INT64_MIN));
    json_number(out, "high", knob_clamp(knob, INT64_MAX));
    json_flag(out, "live", knob->use == KNOB_LIVE);
    json_text(out, "brain", listed->brain ? listed->brain->name : NULL);
    json_end_record(out);
}

static void list_knobs(struct buffer *out, const struct setup *setup, bool json)
{
    struct knob_list list = knob_list_of(setup);
    for (int32_t i = 0; i < list.all.count; i++) {
        const struct listed_knob *listed = &list.all.items[i];
        const struct knob *knob = listed->knob;
        if (json)
            put_knob_json(out, listed);
        else
            buffer_printf(out, "%s = %s  (%s%s%s)\n    %s\n", listed->name.text,
                          value_text(&knob->form, listed->value).text, knob_range(knob).text,
                          listed->brain            ? "; in the brain "
                          : knob->use == KNOB_LIVE ? ""
                                                   : "; fixed at the start",
                          listed->brain ? listed->brain->name : "", knob->help);
    }
    free(list.all.items);
}

static void list_brains(struct buffer *out, const struct game *game, bool json)
{
    static const char *const sides[] = {"", "ally", "enemy", "either"};
    for (const struct brain *const *each = library_shipped(game); *each; each++) {
        const struct brain *brain = *each;
        if (!json) {
            buffer_printf(out, "%-12s %-7s %s\n", brain->name, sides[brain->sides], brain->about);
            continue;
        }
        begin_record(out, "brain", brain->name, brain->about);
        json_text(out, "side", sides[brain->sides]);
        json_end_record(out);
    }
}

/* Those of the brains that the command line gives, or else of every shipped one. */
static bool list_charts(struct buffer *out, const struct request *request, const struct spec *spec,
                        struct error *error)
{
    const struct brain *const *sides = spec->given.brains;
    const struct brain *const given[] = {
        sides[ALLY] ? sides[ALLY] : sides[ENEMY],
        sides[ALLY] && sides[ALLY] != sides[ENEMY] ? sides[ENEMY] : NULL, NULL};
    const bool dot = request_value(request, OPTION_DOT), json = request_value(request, OPTION_JSON);
    struct guess guess = {.typed = request_value(request, OPTION_CHART)};
    int32_t count = 0;
    if (dot)
        dot_begin(out, spec->game->name);
    else if (!json)
        buffer_put(out, "< test >   ( roll or bag )   { pick }   [ action ]\n");
    for (const struct brain *const *brain = given[0] ? given : library_shipped(spec->game); *brain;
         brain++)
        for (int32_t i = 0; i < (*brain)->chart_count; i++) {
            const struct chart *chart = &(*brain)->charts[i];
            if (guess.typed && strcasecmp(chart->name, guess.typed) != 0) {
                guess_offer(&guess, chart->name);
                continue;
            }
            if (dot)
                chart_put_dot(out, chart, count, NULL);
            else
                (json ? chart_put_json : chart_put_text)(out, chart);
            count++;
        }
    if (dot)
        dot_end(out);
    return count > 0 || !guess.typed || error_unknown(error, "chart", &guess);
}

static bool list_of_game(struct buffer *out, const struct request *request, enum listing listing,
                         struct error *error)
{
    static void (*const simple[])(struct buffer *, const struct game *, bool) = {
        [LIST_MAPS] = list_maps,       [LIST_BRAINS] = list_brains,   [LIST_SENSES] = list_senses,
        [LIST_ACTIONS] = list_actions, [LIST_SIGNALS] = list_signals,
    };
    const bool json = request_value(request, OPTION_JSON);
    struct spec spec;
    if (!request_spec(request, &spec, error))
        return false;
    if (listing == LIST_CHARTS)
        return list_charts(out, request, &spec, error);
    if (listing != LIST_KNOBS) {
        simple[listing](out, spec.game, json);
        return true;
    }
    struct setup *setup = setup_new(&spec, error);
    if (!setup)
        return false;
    list_knobs(out, setup, json);
    setup_free(setup);
    return true;
}

static void list_games(struct buffer *out, bool json)
{
    for (int32_t i = 0; games[i]; i++)
        put_row(out, json, "game", games[i]->name, games[i]->summary, NULL);
}

static void list_puzzles(struct buffer *out, bool json)
{
    struct puzzle_list list = puzzle_list_all();
    for (const struct listed_puzzle *each = list.all.items;
         each && each < list.all.items + list.all.count; each++) {
        if (!json) {
            buffer_printf(out, "%-20s %-8s par %d  %s%s\n", each->name.text, each->game.text,
                          each->terms.par, each->terms.title.text, each->solved ? " (solved)" : "");
            continue;
        }
        begin_record(out, "puzzle", each->name.text, each->terms.story);
        json_text(out, "game", each->game.text);
        json_whole(out, "par", each->terms.par);
        json_text(out, "title", each->terms.title.text);
        json_whole(out, "level", each->terms.level);
        json_flag(out, "solved", each->solved);
        json_end_record(out);
    }
    free(list.all.items);
}

static void put_live_json(struct buffer *out, const struct live_match *match)
{
    json_record(out, "live");
    json_text(out, "id", match->id.text);
    json_text(out, "game", match->game.text);
    json_text(out, "map", match->map.text);
    json_whole(out, "tick", match->tick);
    json_flag(out, "over", match->over);
    json_whole(out, "watchers", match->watchers);
    json_array(out, "seats");
    for (const struct live_seat *seat = match->seats.items;
         seat && seat < match->seats.items + match->seats.count; seat++) {
        json_object(out, NULL);
        json_text(out, "agent", seat->agent.text);
        json_whole(out, "team", seat->team);
        json_text(out, "holder", seat->holder.text[0] ? seat->holder.text : NULL);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_record(out);
}

static bool list_live(struct buffer *out, bool json, struct error *error)
{
    struct live_list list = lobby_list();
    if (list.barred) {
        *error = list.why;
        return false;
    }
    for (int32_t i = 0; i < list.all.count; i++)
        if (json)
            put_live_json(out, &list.all.items[i]);
        else
            put_row(out, false, "live", list.all.items[i].id.text,
                    live_match_text(&list.all.items[i]).text, NULL);
    if (list.all.count == 0 && !json)
        buffer_put(out, "No match is live; 'ponder host GAME' opens one.\n");
    lobby_list_free(&list);
    return true;
}

static bool list(struct buffer *out, const struct request *request, struct error *error)
{
    const bool json = request_value(request, OPTION_JSON);
    const int32_t listing = TABLE_NEED(listing_names, request->words.items[0], "list", error);
    if (listing < 0)
        return false;
    if (listing != LIST_CHARTS &&
        (request_value(request, OPTION_DOT) || request_value(request, OPTION_CHART)))
        return error_set(error, "%s goes with 'list charts'",
                         request_value(request, OPTION_DOT) ? "--dot" : "--chart");
    if (listing == LIST_MAPS && request->words.count == 1) {
        for (int32_t i = 0; games[i]; i++) {
            if (!json)
                buffer_printf(out, "%s%s:\n", i > 0 ? "\n" : "", games[i]->name);
            list_maps(out, games[i], json);
        }
        return true;
    }
    if (request->words.count != (listing <= LIST_LIVE ? 1 : 2))
        return error_set(error, "usage: ponder list %s%s", listing_names[listing],
                         listing <= LIST_LIVE ? "" : " GAME");
    if (listing > LIST_LIVE)
        return list_of_game(out, request, (enum listing)listing, error);
    if (listing == LIST_LIVE)
        return list_live(out, json, error);
    (listing == LIST_GAMES ? list_games : list_puzzles)(out, json);
    return true;
}

enum status command_list(const struct request *request)
{
    struct error error = {0};
    struct buffer out = {0};
    const bool ok = list(&out, request, &error);
    if (ok)
        output_flush(&out);
    buffer_free(&out);
    error.usage = true;
    return ok ? STATUS_OK : output_error(&error);
}
