#include "screens/run_screens.h"

#include <stdlib.h>
#include <string.h>

#include "run/rooms.h"
#include "screens/emblems.h"
#include "store/progress.h"

enum { TABLE_ROWS = 8 };

struct line elite_key(const struct game *game, const struct elite *elite)
{
    return line_of("%s/%s", game->name, elite->name);
}

struct line run_status(const struct run *run)
{
    return line_of("floor %d   hearts %d of %d   coins %d", run->floor, run->hearts,
                   run_most_hearts(run), run->coins);
}

static void put_build(struct buffer *out, const struct run *run)
{
    enum { SHOWN = 8 };
    struct held_card hand[CARD_COUNT];
    const int32_t relics = run->relics.count, count = relics + run->bonuses.count;
    for (int32_t i = 0, held = run_hand(run, hand); i < held; i++)
        buffer_printf(out, "%s%s %d", i > 0 ? ", " : "Cards: ", hand[i].title, hand[i].charges);
    for (int32_t i = 0; i < int_min(count, SHOWN); i++)
        buffer_printf(out, "%s%s", i > 0 ? ", " : "\nRelics: ",
                      i < relics ? run->relics.items[relics - 1 - i].relic->title
                                 : run->bonuses.items[count - 1 - i].title.text);
    if (count > SHOWN)
        buffer_printf(out, " and %d more", count - SHOWN);
    buffer_char(out, '\n');
}

static struct chooser chooser_for(const struct run *run, const char *place,
                                  const struct emblem *emblem)
{
    return (struct chooser){.title = line_of("%.60s   %.60s", place, run_status(run).text),
                            .leave = "quit (the run is kept)",
                            .emblem = emblem};
}

/* A boss's habit is the point of it, so one defeat is enough to be told. */
static bool knows_flaw(const struct buffer *progress, const struct game *game,
                       const struct elite *elite)
{
    return progress_has(progress, elite->boss ? FEAT_MET : FEAT_BEATEN,
                        elite_key(game, elite).text);
}

int32_t run_show_foe(struct app *app, const struct run *run)
{
    const struct way_on *way = &run->taken;
    struct chooser chooser =
        chooser_for(run, way->elite ? way->elite->title : "The keeper", &emblem_eye);
    struct buffer progress = progress_read();
    if (way->elite)
        buffer_printf(&chooser.intro, "%s\n\n", way->elite->strength);
    else
        buffer_put(&chooser.intro,
                   "It has caught you, and forces a hard match. There is nothing to win.\n\n");
    if (way->elite && knows_flaw(&progress, way->game, way->elite))
        buffer_printf(&chooser.intro, "%s: %s\n\n",
                      run->rank + run->floor > RUN_FLOORS && way->elite->mended
                          ? "At this rank it has mended its flaw, which was"
                          : "Its flaw",
                      way->elite->flaw);
    if (way->reward.relic)
        buffer_printf(&chooser.intro, "It guards %s. %s\n\n", way->reward.relic->title,
                      way->reward.relic->help);
    put_build(&chooser.intro, run);
    struct choice *choice =
        chooser_add(&chooser, CHOSE_TO_GO_ON, line_of("Play %s", way->game->name).text,
                    way->risk >= run->hearts
                        ? "a loss ends the run"
                        : line_of("a loss costs %d heart%s", way->risk, plural(way->risk)).text);
    choice->more = way->game->hint;
    if (way->elite)
        chooser_add(&chooser, CHOSE_TO_STEP_BACK, "Step back", "it will wait; the keeper will not");
    buffer_free(&progress);
    return app_choose(app, &chooser);
}

static struct line card_note(const struct run *run, int32_t card)
{
    return line_of("%s", run->cards[card] > 0
                             ? card_improvement((enum card_name)card, run->cards[card])
                             : cards[card].help);
}

int32_t run_show_shop(struct app *app, const struct run *run, int32_t at)
{
    struct chooser chooser = chooser_for(run, "A shop", &emblem_stall);
    struct ware wares[WARE_LIMIT];
    run_wares(run, wares);
    buffer_put(&chooser.intro,
               "\"Minds are cheap,\" says the shopkeeper. \"Ways to bend them are not.\"\n\n");
    put_build(&chooser.intro, run);
    for (int32_t i = 0; i < WARE_LIMIT; i++) {
        const struct ware *ware = &wares[i];
        const char *refusal = run_cannot_buy(run, i);
        const struct line note =
            refusal && ware->kind == WARE_CARD ? line_of("%s; %s", refusal, cards[ware->card].help)
            : refusal                          ? line_of("%s", refusal)
            : ware->kind == WARE_CARD          ? card_note(run, ware->card)
            : ware->kind == WARE_RELIC
                ? line_of("a relic for %s, where a boss awaits", ware->relic.game->name)
                : line_of("one back");
        struct choice *choice =
            chooser_add(&chooser, i,
                        line_of("%2d  %s", ware->price,
                                ware->kind == WARE_CARD    ? cards[ware->card].title
                                : ware->kind == WARE_RELIC ? ware->relic.relic->title
                                                           : "A heart")
                            .text,
                        note.text);
        choice->more = ware->kind == WARE_CARD    ? cards[ware->card].help
                       : ware->kind == WARE_RELIC ? ware->relic.relic->help
                                                  : NULL;
        choice->disabled = refusal;
    }
    chooser_add(&chooser, CHOSE_TO_GO_ON, "    Walk on", "")->gap = true;
    /* After a purchase it stays where it was, so that a second Enter buys nothing else. */
    for (chooser.at = int_max(0, at); at < 0 && chooser.choices.items[chooser.at].disabled;)
        chooser.at++;
    return app_choose(app, &chooser);
}

int32_t run_show_rest(struct app *app, const struct run *run)
{
    struct chooser chooser = chooser_for(run, "A rest", &emblem_fire);
    buffer_put(&chooser.intro,
               "A fire, and for once nothing is thinking about you. There is time for one thing.");
    chooser_add(&chooser, CHOSE_HEARTS, "Sleep",
                run->hearts < run_most_hearts(run) ? "up to 2 hearts back"
                                                   : "you have all your hearts");
    for (int32_t card = 0; card < CARD_COUNT; card++)
        if (run->cards[card] > 0 && run->cards[card] < CARD_LEVEL_LIMIT)
            chooser_add(&chooser, card, line_of("Study %s", cards[card].title).text,
                        card_note(run, card).text)
                ->more = cards[card].help;
    chooser.at = run->hearts == run_most_hearts(run) && chooser.choices.count > 1;
    return app_choose(app, &chooser);
}

int32_t run_show_ending(struct app *app, const struct run *run)
{
    struct chooser chooser = chooser_for(run, "", &emblem_daylight);
    chooser.title = line_of("gauntlet: you are through, with %d points", run->points);
    buffer_put(&chooser.intro,
               "The last mind of the gauntlet is still. You read it, and it never read you.\n\n");
    put_build(&chooser.intro, run);
    chooser_add(&chooser, ENDING_RETIRE, "Walk out", "the run ends here, won");
    chooser_add(&chooser, ENDING_ENDLESS, "Go deeper",
                "it never ends; your points are kept when you fall");
    return app_choose(app, &chooser);
}

struct line run_best_bend_name(const struct run *run)
{
    return line_of("best-bend-%s-%lu-%d", run_scope(run), (unsigned long)run->seed, run->slot);
}

void run_put_story(struct buffer *out, const struct run *run, const char *how)
{
    struct line route = run->route;
    int32_t floor = run->floor;
    buffer_printf(out, "%s\n\nponder gauntlet, %s%lu%s. Matches won: %d. Points: %d.\n", how,
                  run->daily ? "daily " : "seed ", (unsigned long)run->seed,
                  run->rank > 0 ? line_of(", rank %d", run->rank).text : "", run->depth - 1,
                  run->points);
    for (const char *c = route.text; *c; c++)
        floor -= *c == '/';
    for (const char *c = route.text; *c; c++) {
        if (c == route.text || c[-1] == '/') {
            buffer_printf(out, "Floor %d (%s):", floor, run_boss(run, floor).elite->title);
            floor++;
        }
        buffer_printf(out, *c == '/' ? "\n" : *c == '-' ? "(lost)" : " %c", *c);
    }
    buffer_put(out, *route.text ? "\nm match, E elite, B boss, K keeper, ? puzzle, $ shop, & rest\n"
                                : "");
    put_build(out, run);
    struct buffer path = {0};
    struct error ignored;
    if (run->best.gain > 0 &&
        store_named_path(&path, run_best_bend_name(run).text, false, &ignored))
        buffer_printf(out, "Best bend (+%d%% to win): %s.\nponder replay %s --at %d\n",
                      run->best.gain, run->best.text.text, path.data, run->best.tick);
    buffer_free(&path);
}

bool run_show_story(struct app *app, const char *story, bool lost)
{
    struct chooser chooser = {.title = line_of(lost ? "You have fallen" : "You are through"),
                              .leave = "leave",
                              .emblem = lost ? &emblem_grave : &emblem_daylight};
    buffer_put(&chooser.intro, story);
    chooser_add(&chooser, 0, lost ? "See the decision that ended it" : "Leave", "");
    return app_choose(app, &chooser) != CHOSE_NOTHING && lost;
}

static int highest_first(const void *a, const void *b)
{
    const struct score *first = a, *second = b;
    const int32_t order = int_sign((int64_t)second->points - first->points);
    return order ? order : strcmp(first->date.text, second->date.text);
}

void run_put_score_table(struct buffer *out)
{
    struct scores scores = scores_read();
    int32_t place = 0;

    if (scores.all.count > 0)
        qsort(scores.all.items, (size_t)scores.all.count, sizeof *scores.all.items, highest_first);
    buffer_put(out, "      points  wins  games    date        seed\n");
    for (int32_t i = 0; i < scores.all.count; i++) {
        const struct score *score = &scores.all.items[i];
        if (strcmp(score->game.text, "gauntlet") == 0 && ++place <= TABLE_ROWS)
            buffer_printf(out, "%4d. %7d  %4d  %-7.7s  %.10s  %lu%s\n", place, score->points,
                          score->won, score->map.text, score->date.text, (unsigned long)score->seed,
                          strcmp(score->preset.text, "daily") == 0 ? " (daily)" : "");
    }
    if (place == 0)
        buffer_put(out, "      no gauntlet has ended yet\n");
    free(scores.all.items);
}

void run_show_bestiary(struct app *app)
{
    struct chooser chooser = {.title = line_of("ponder: bestiary")};
    struct buffer progress = progress_read();
    struct arena texts = {0};
    int32_t met = 0;
    for (const struct game *const *game = app->games; *game; game++)
        for (const struct elite *elite = (*game)->run.elites; elite && elite->name; elite++) {
            const bool known = progress_has(&progress, FEAT_MET, elite_key(*game, elite).text);
            const bool beaten = progress_has(&progress, FEAT_BEATEN, elite_key(*game, elite).text);
            struct choice *choice =
                chooser_add(&chooser, 0, known ? elite->title : "?",
                            line_of("%s %s%s", (*game)->name, elite->boss ? "boss" : "elite",
                                    beaten ? ", beaten" : "")
                                .text);
            const bool tells = knows_flaw(&progress, *game, elite);
            struct buffer text = {0};
            buffer_printf(&text, "%s\n%s%s\nTo read its mind: ponder brain %s %s", elite->strength,
                          tells ? "Its flaw: " : "",
                          tells ? elite->flaw : "Beat it, or read its chart, to learn its flaw.",
                          (*game)->name, elite->name);
            choice->more = known ? arena_text(&texts, text.data, (size_t)text.length)
                                 : "You have not met this one.";
            choice->disabled = !known;
            met += known;
            buffer_free(&text);
        }
    buffer_printf(&chooser.intro, "You have met %d of the gauntlet's %d named minds.", met,
                  chooser.choices.count);
    app_choose(app, &chooser);
    arena_free(&texts);
    buffer_free(&progress);
}
