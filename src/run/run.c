#include "run/run.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"

enum { JAR_LIMIT = 4 };

const struct relic common_relics[] = {
    [RELIC_THREAD] = {"thread", "Long thread",
                      "A pin holds for 8 s, not 3; but you have one focus less.", NULL},
    [RELIC_CONTAGION] = {"contagion", "Contagion",
                         "A pin spreads to the two nearest minds of the same kind.", NULL},
    [RELIC_HOURGLASS] = {"hourglass", "Hourglass",
                         "Going back takes you 10 s, not 3; but a pin holds half as long.", NULL},
    [RELIC_JAR] =
        {"jar", "Firefly jar",
         "Focus that you do not spend is kept for the next match; but each gives one less.", NULL},
    [RELIC_ATLAS] = {"atlas", "Atlas",
                     "There is one more way on at every depth, and you are told an elite's flaw "
                     "before you meet it.",
                     NULL},
    [RELIC_SKIN] = {"skin", "Second skin",
                    "The first match that you lose is forgiven, for half of your points.", NULL},
    [RELIC_OATH] =
        {"oath", "Blind oath",
         "Every ordinary match gives a relic and double points; but you have two focus less.",
         NULL},
    {0},
};

void run_free(struct run *run)
{
    free(run->bonuses.items);
    free(run->relics.items);
    *run = (struct run){.games = run->games};
}

const char *run_scope(const struct run *run)
{
    return run->only ? run->only->name : "all";
}

static bool holds(const struct run *run, const struct relic *relic)
{
    for (int32_t i = 0; i < run->relics.count; i++)
        if (run->relics.items[i].relic == relic)
            return true;
    return false;
}

bool run_has(const struct run *run, enum common_relic relic)
{
    return holds(run, &common_relics[relic]);
}

/* Each of these keeps one of what it is offered, and any as likely as another. */
static bool keeps(struct dice_run *dice, int32_t *seen)
{
    return dice_next(dice, 0, (*seen)++) == 0;
}

static const struct game *draw_game(const struct run *run, struct dice_run *dice,
                                    const struct way_on *ways, int32_t count)
{
    const struct game *chosen = run->only;
    int32_t seen = 0;
    for (const struct game *const *game = run->games; !run->only && *game; game++) {
        bool fresh = (*game)->run.settings;
        for (int32_t i = 0; i < count; i++)
            fresh &= ways[i].game != *game;
        chosen = fresh && keeps(dice, &seen) ? *game : chosen;
    }
    return chosen ? chosen : ways[0].game;
}

static bool is_on(const char *roster, const char *name)
{
    return !roster || strstr(roster, line_of(" %s ", name).text);
}

static const struct elite *draw_elite(const struct game *game, bool boss, const char *roster,
                                      struct dice_run *dice)
{
    const struct elite *chosen = NULL;
    int32_t seen = 0;
    for (const struct elite *elite = game->run.elites; elite && elite->name; elite++)
        chosen = elite->boss == boss && is_on(roster, elite->name) && keeps(dice, &seen) ? elite
                                                                                         : chosen;
    return chosen;
}

/* Twice as often one of the way's own game as one for every game. */
static struct game_relic draw_relic(const struct run *run, const char *roster,
                                    struct dice_run *dice, const struct way_on *ways, int32_t index)
{
    struct game_relic chosen = {0};
    int32_t seen = 0;
    for (int32_t pass = 0; pass < 3; pass++) {
        const struct game *game = pass > 0 ? ways[index].game : NULL;
        for (const struct relic *relic = game ? game->run.relics : common_relics;
             relic && relic->name; relic++) {
            bool fresh = !holds(run, relic) && is_on(roster, relic->name);
            for (int32_t i = 0; i < index; i++)
                fresh &= ways[i].reward.relic != relic;
            chosen = fresh && keeps(dice, &seen) ? (struct game_relic){game, relic} : chosen;
        }
    }
    return chosen;
}

int32_t run_ways(const struct run *run, const char *roster, struct way_on ways[WAY_LIMIT])
{
    struct dice_run dice = {run->seed,
                            hash_text("ways") + (uint32_t)(2 * run->depth + run->forgiven), 0};
    const bool boss = run->depth % BOSS_EVERY == 0, oath = run_has(run, RELIC_OATH);
    const int32_t count =
        (boss || run->depth == 1 ? 2 : dice_next(&dice, 2, 3)) + run_has(run, RELIC_ATLAS);
    for (int32_t i = 0; i < count; i++) {
        struct way_on *way = &ways[i];
        *way = (struct way_on){.game = draw_game(run, &dice, ways, i)};
        /* The first way is always ordinary, and the last never is. */
        if (boss || (run->depth > 1 && i > 0 && (i == count - 1 || dice_next(&dice, 0, 2) == 0)))
            way->elite = draw_elite(way->game, boss, roster, &dice);
        if (way->elite || oath || run->depth == 1 || dice_next(&dice, 0, 2) == 0)
            way->reward = draw_relic(run, roster, &dice, ways, i);
        way->points = RUN_POINTS * run->depth * (way->elite ? 2 + way->elite->boss : 1 + oath);
    }
    return count;
}

static void add_to_knob(struct spec *spec, const struct setup *plain, const char *name, fix change)
{
    const int32_t knob = TABLE_FIND(spec->game->knobs, name);
    struct error ignored;
    fix value;
    if (knob >= 0) {
        spec->given.knobs[knob] =
            knob_clamp(&spec->game->knobs[knob], spec->given.knobs[knob] + change);
        spec->given.knob_locked[knob] = true;
        return;
    }
    const char *bare = name;
    const int32_t side = side_of_knob(&bare);
    const struct knob *own = settings_find_brain_knob(&plain->settings, spec->game, bare, side);
    if (own && settings_brain_knob(&plain->settings, spec->game, own, side == ALLY ? ALLY : ENEMY,
                                   &value, &ignored))
        spec_set(spec, name, value_text(&own->form, knob_clamp(own, value + change)).text,
                 &ignored);
}

static bool apply_reward(struct spec *spec, const struct setup *plain, const char *settings,
                         struct error *error)
{
    struct line words = line_of("%s", settings);
    fix change;
    for (char *rest = words.text, *word; (word = text_next_word(&rest));) {
        char *sign = strstr(word, "+=");
        if (!sign && !spec_set_all(spec, word, error))
            return false;
        if (sign && fix_parse(sign + 2, &change)) {
            *sign = '\0';
            add_to_knob(spec, plain, word, change);
        }
    }
    return true;
}

struct setup *run_setup(const struct run *run, const struct way_on *way, struct error *error)
{
    const struct game *game = way->game;
    const struct knob *depth = &game->knobs[TABLE_FIND(game->knobs, "depth")];
    struct spec spec = spec_of(game);
    spec.map = "random";
    spec.person = true;
    spec.seed =
        dice_draw(run->seed, run->forgiven, run->way, hash_text("gauntlet"), run->depth) % 1000000;
    if (!spec_set_all(&spec, game->run.settings, error) ||
        !spec_set(&spec, depth->name, fix_text(knob_clamp(depth, fix_of(run->depth))).text,
                  error) ||
        (way->elite && !spec_set_all(&spec, way->elite->settings, error)))
        return NULL;
    /* A relic adds to what the map would have had, and leaves the map as it is. */
    struct setup *plain = setup_new(&spec, error);
    if (!plain)
        return NULL;
    spec.map_text = plain->map_text;
    memcpy(spec.given.knobs, plain->settings.knobs, sizeof spec.given.knobs);
    bool ok = true;
    for (int32_t i = 0; ok && i < run->bonuses.count; i++)
        ok = run->bonuses.items[i].game != game ||
             apply_reward(&spec, plain, run->bonuses.items[i].setting.text, error);
    for (int32_t i = 0; ok && i < run->relics.count; i++)
        ok = run->relics.items[i].game != game ||
             apply_reward(&spec, plain, run->relics.items[i].relic->settings, error);
    struct setup *setup = ok ? setup_new(&spec, error) : NULL;
    setup_free(plain);
    return setup;
}

void run_win(struct run *run, const struct way_on *way, int32_t focus_left)
{
    run->spare_focus =
        (run_has(run, RELIC_JAR) ? int_min(focus_left, JAR_LIMIT) : 0) + !way->reward.relic;
    if (way->reward.relic)
        *LIST_PUSH(run->relics) = way->reward;
    run->points = (int32_t)fix_min(INT32_MAX, (int64_t)run->points + way->points);
    run->depth++;
    run->way = -1;
    run->taken = (struct way_on){0};
    run->recording = (struct line){""};
}

bool run_lose(struct run *run)
{
    if (run->forgiven || !run_has(run, RELIC_SKIN))
        return false;
    run->forgiven = true;
    run->points /= 2;
    run->spare_focus = 0;
    run->way = -1;
    run->taken = (struct way_on){0};
    run->recording = (struct line){""};
    return true;
}
