#include "run/run.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"

enum { STRIDES_A_ROOM = 16, POINTS_A_COIN = 10, SPARE_CARD_COINS = 20 };

const char *const room_kind_names[] = {"none",   "match", "keeper", "first",
                                       "puzzle", "shop",  "rest",   NULL};

const struct relic common_relics[] = {
    [RELIC_THREAD] = {"thread", "Long thread", "Every bend holds half as long again.", NULL},
    [RELIC_CONTAGION] = {"contagion", "Contagion", "Every bend spreads to one more mind.", NULL},
    [RELIC_HOURGLASS] = {"hourglass", "Hourglass", "Undo takes you back 10 s, not 3.", NULL},
    [RELIC_JAR] = {"jar", "Firefly jar", "Every card that has only one charge gains a second.",
                   NULL},
    [RELIC_ATLAS] = {"atlas", "Atlas", "The keeper gains on you a third more slowly.", NULL},
    [RELIC_SKIN] = {"skin", "Second skin", "Once, a loss leaves you your last heart.", NULL},
    [RELIC_OATH] = {"oath", "Blind oath", "Every win gives twice the coins.", NULL},
    {0},
};

void run_deck(const struct run *run, int32_t deck[CARD_COUNT])
{
    dice_shuffle(&(struct dice_run){run->seed, hash_text("deck"), 0}, deck, CARD_COUNT);
}

struct run run_at_start(const struct run *run)
{
    int32_t deck[CARD_COUNT];
    struct run fresh = {run->games, run->only,  run->seed,
                        run->daily, run->slot,  run->rank,
                        .floor = 1, .depth = 1, .hearts = run_most_hearts(run)};
    run_deck(run, deck);
    for (int32_t i = 0; i < FIRST_HAND; i++)
        fresh.cards[deck[i]] = 1;
    return fresh;
}

int32_t run_most_hearts(const struct run *run)
{
    return RUN_HEARTS - (run->rank == RANK_LIMIT);
}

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

bool run_holds(const struct run *run, const struct relic *relic)
{
    for (int32_t i = 0; i < run->relics.count; i++)
        if (run->relics.items[i].relic == relic)
            return true;
    return false;
}

bool run_has(const struct run *run, enum common_relic relic)
{
    return run_holds(run, &common_relics[relic]);
}

int32_t run_hand(const struct run *run, struct held_card hand[CARD_COUNT])
{
    int32_t count = 0;
    for (enum card_name card = 0; card < CARD_COUNT; card++) {
        if (run->cards[card] == 0)
            continue;
        struct held_card *held = &hand[count++];
        *held = card_at_level(card, run->cards[card]);
        held->kind.pin_percent += run_has(run, RELIC_THREAD) ? held->kind.pin_percent / 2 : 0;
        held->kind.reach += run_has(run, RELIC_CONTAGION);
        held->charges += run_has(run, RELIC_JAR) && held->charges == 1;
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
    if (way->kind == ROOM_FIRST) {
        spec.map = "first room";
        spec.map_text = game->run.first_room;
        spec.seed = 1;
        return setup_new(&spec, error);
    }
    spec.seed =
        dice_draw(run->seed, run->tries, way->room, hash_text("gauntlet"), run->depth) % 1000000;
    if ((game->run.player && !spec_set(&spec, "ally", game->run.player, error)) ||
        !spec_set_all(&spec, game->run.settings, error) ||
        !spec_set(&spec, depth->name,
                  fix_text(knob_clamp(depth, fix_of(way->depth ? way->depth : run->depth))).text,
                  error) ||
        (way->elite && !spec_set_all(&spec, way->elite->settings, error)) ||
        (way->elite && run->rank + run->floor > RUN_FLOORS &&
         !spec_set_all(&spec, way->elite->mended, error)))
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

void run_take_card(struct run *run, int32_t card)
{
    if (card != NO_CARD && run->cards[card] < CARD_LEVEL_LIMIT)
        run->cards[card]++;
    else if (card != NO_CARD)
        run->coins += SPARE_CARD_COINS;
}

static void end_room(struct run *run, bool lost)
{
    const struct way_on *way = &run->taken;
    const bool is_boss = way->elite && way->elite->boss;
    const int glyph = way->kind != ROOM_MATCH ? " ?K1?$&"[way->kind]
                      : is_boss               ? 'B'
                      : way->elite            ? 'E'
                                              : 'm';
    if (way->kind != ROOM_FIRST)
        line_add(&run->route, "%c%s", glyph, lost ? "-" : is_boss ? "/" : "");
    run->cleared |= way->room > 0 && !is_boss ? 1 << way->room : 0;
    if (way->room > 0 && !is_boss)
        run->strides += run_has(run, RELIC_ATLAS) ? STRIDES_A_ROOM * 2 / 3 : STRIDES_A_ROOM;
    if (is_boss && !lost) {
        run->floor++;
        run->hearts = int_min(run_most_hearts(run), run->hearts + 1);
        run->cleared = run->bought = run->strides = 0;
        run->keeper_bent = false;
        run->walk = (struct line){""};
    }
    run->taken = (struct way_on){0};
    run->recording = (struct line){""};
}

void run_win(struct run *run)
{
    const struct way_on *way = &run->taken;
    if (way->reward.relic && !run_holds(run, way->reward.relic))
        *LIST_PUSH(run->relics) = way->reward;
    run_take_card(run, way->card);
    run->points = (int32_t)fix_min(INT32_MAX, (int64_t)run->points + way->points);
    run->coins = int_min(9999, run->coins + int_min(way->points, 1000) / POINTS_A_COIN *
                                                (1 + run_has(run, RELIC_OATH)));
    run->depth += way->kind == ROOM_MATCH || way->kind == ROOM_KEEPER;
    end_room(run, false);
}

bool run_lose(struct run *run)
{
    run->hearts = int_max(0, run->hearts - run->taken.risk);
    run->tries++;
    if (run->hearts == 0 && !run->forgiven && run_has(run, RELIC_SKIN)) {
        run->forgiven = true;
        run->hearts = 1;
    }
    end_room(run, true);
    return run->hearts > 0;
}

void run_leave_room(struct run *run)
{
    end_room(run, false);
}
