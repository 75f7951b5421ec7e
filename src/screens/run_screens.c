#include "screens/run_screens.h"

#include <stdlib.h>
#include <string.h>

#include "store/progress.h"

enum { TABLE_ROWS = 8 };

struct line elite_key(const struct game *game, const struct elite *elite)
{
    return line_of("%s/%s", game->name, elite->name);
}

static void put_belongings(struct buffer *out, const struct run *run)
{
    enum { SHOWN = 10 };
    const int32_t relics = run->relics.count, count = relics + run->bonuses.count;
    for (int32_t i = 0; i < int_min(count, SHOWN); i++)
        buffer_printf(out, "%s%s", i > 0 ? ", " : "You carry: ",
                      i < relics ? run->relics.items[relics - 1 - i].relic->title
                                 : run->bonuses.items[count - 1 - i].title.text);
    if (count > SHOWN)
        buffer_printf(out, " and %d more", count - SHOWN);
    if (count > 0)
        buffer_put(out, ".\n");
}

/* "[o]-o-o-B-o-o-o-B-o-o-o-B", with the depths behind as x. */
static void put_road(struct buffer *out, const struct run *run)
{
    const int32_t first = (run->depth - 1) / RUN_DEPTHS * RUN_DEPTHS + 1;
    for (int32_t depth = first; depth < first + RUN_DEPTHS; depth++)
        buffer_printf(out, depth == run->depth ? "%s[%c]" : "%s %c ", depth > first ? "--" : "",
                      depth < run->depth        ? 'x'
                      : depth % BOSS_EVERY == 0 ? 'B'
                                                : 'o');
    buffer_put(out, "\n");
}

static struct chooser chooser_for(const struct run *run)
{
    return (struct chooser){.title = line_of("%sgauntlet   depth %d   %d points   seed %lu",
                                             run->daily ? "daily " : "", run->depth, run->points,
                                             (unsigned long)run->seed),
                            .leave = "quit (the run is kept)"};
}

static void describe_way(struct buffer *out, const struct run *run, const struct way_on *way,
                         const struct buffer *progress)
{
    const struct relic *relic = way->reward.relic;
    const bool known =
        way->elite && (run_has(run, RELIC_ATLAS) ||
                       progress_has(progress, FEAT_BEATEN, elite_key(way->game, way->elite).text));
    if (way->elite)
        buffer_printf(out, "Danger: %s\n", way->elite->strength);
    if (known)
        buffer_printf(out, "Its flaw: %s\n", way->elite->flaw);
    if (relic)
        buffer_printf(out, "Reward, for %s: %s\n",
                      way->reward.game ? way->reward.game->name : "every game", relic->help);
    buffer_printf(out, "Keys: %s", way->game->hint);
}

int32_t run_choose_way(struct app *app, const struct run *run, const char *news)
{
    struct way_on ways[WAY_LIMIT];
    struct buffer texts[WAY_LIMIT] = {{0}}, progress = progress_read();
    struct chooser chooser = chooser_for(run);
    const int32_t count = run_ways(run, NULL, ways);
    put_road(&chooser.intro, run);
    buffer_printf(&chooser.intro, "\n%s\n",
                  run->depth == 1 && !run->forgiven
                      ? "One life, through twelve matches. In each you have three focus: i shows "
                        "what an enemy is about "
                        "to do and pins that choice, and u takes a death back."
                      : news);
    put_belongings(&chooser.intro, run);
    buffer_put(&chooser.intro, run->depth % BOSS_EVERY == 0 ? "Every way on is guarded by a boss."
                                                            : "Choose your way on.");
    for (int32_t i = 0; i < count; i++) {
        const struct way_on *way = &ways[i];
        const struct line danger =
            way->elite
                ? line_of("%s: %s", way->elite->boss ? "BOSS" : "elite", way->elite->title)
                : line_of("%s", run->depth < BOSS_EVERY ? "an easy match" : "an ordinary match");
        describe_way(&texts[i], run, way, &progress);
        chooser_add(&chooser, i, way->game->name,
                    line_of("%-28s %5d points and %s", danger.text, way->points,
                            way->reward.relic ? way->reward.relic->title : "a spare focus")
                        .text)
            ->more = texts[i].data;
    }
    const int32_t chosen = app_choose(app, &chooser);
    for (int32_t i = 0; i < count; i++)
        buffer_free(&texts[i]);
    buffer_free(&progress);
    return chosen;
}

int32_t run_show_ending(struct app *app, const struct run *run)
{
    struct chooser chooser = chooser_for(run);
    chooser.title = line_of("gauntlet: you are through, with %d points", run->points);
    buffer_put(&chooser.intro,
               "The last mind of the gauntlet is still. You read it, and it never read you.\n\n");
    put_belongings(&chooser.intro, run);
    chooser_add(&chooser, ENDING_RETIRE, "Walk out", "the run ends here, won");
    chooser_add(&chooser, ENDING_ENDLESS, "Go deeper",
                "it never ends; your points are kept when you fall");
    return app_choose(app, &chooser);
}

static int highest_first(const void *a, const void *b)
{
    const struct score *first = a, *second = b;
    const int32_t order = int_sign((int64_t)second->points - first->points);
    return order ? order : strcmp(first->date.text, second->date.text);
}

void run_put_score_table(struct buffer *out, const struct score *mine)
{
    struct scores scores = scores_read();
    int32_t place = 0;
    bool marked = false;
    if (scores.all.count > 0)
        qsort(scores.all.items, (size_t)scores.all.count, sizeof *scores.all.items, highest_first);
    buffer_put(out, "      points  wins  games    date        seed\n");
    for (int32_t i = 0; i < scores.all.count; i++) {
        const struct score *score = &scores.all.items[i];
        if (strcmp(score->game.text, "gauntlet") != 0)
            continue;
        const bool own = mine && !marked && score->seed == mine->seed &&
                         score->points == mine->points &&
                         strcmp(score->date.text, mine->date.text) == 0;
        marked |= own;
        if (++place <= TABLE_ROWS || own)
            buffer_printf(out, "%c%3d. %7d  %4d  %-7.7s  %.10s  %lu%s\n", own ? '>' : ' ', place,
                          score->points, score->won, score->map.text, score->date.text,
                          (unsigned long)score->seed,
                          strcmp(score->preset.text, "daily") == 0 ? " (daily)" : "");
    }
    if (place == 0)
        buffer_put(out, "      no gauntlet has ended yet\n");
    free(scores.all.items);
}

bool run_show_summary(struct app *app, const struct run *run, const struct score *score,
                      const char *summary, bool lost)
{
    struct chooser chooser = {.title = line_of("gauntlet: the end of the run"), .leave = "leave"};
    buffer_printf(&chooser.intro, "%s\n", summary);
    put_belongings(&chooser.intro, run);
    buffer_char(&chooser.intro, '\n');
    run_put_score_table(&chooser.intro, score);
    chooser_add(&chooser, 0, lost ? "See the decision that ended it" : "Leave", "");
    return app_choose(app, &chooser) != CHOSE_NOTHING && lost;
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
            struct buffer text = {0};
            buffer_printf(&text, "%s\n%s%s\nTo read its mind: ponder brain %s %s", elite->strength,
                          beaten ? "Its flaw: " : "",
                          beaten ? elite->flaw : "Beat it, or read its chart, to learn its flaw.",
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
