#include "run/rooms.h"

#include <stdlib.h>
#include <string.h>

#include "match/match.h"

enum { FEWEST_ROOMS = 8, GAME_LIMIT = 16, HEART_PRICE = 30, RELIC_PRICE = 55 };

static struct dice_run dice_for(const struct run *run, int32_t floor, const char *purpose)
{
    return (struct dice_run){run->seed, hash_text(purpose) + (uint32_t)floor, 0};
}

/* The run's games in an order of their own, again and again. */
static const struct game *game_at(const struct run *run, struct dice_run dice, int32_t index)
{
    const struct game *games[GAME_LIMIT];
    int32_t order[GAME_LIMIT], count = 0;
    for (const struct game *const *game = run->games; *game && count < GAME_LIMIT; game++)
        if ((*game)->run.settings)
            games[count++] = *game;
    dice_shuffle(&dice, order, count);
    return run->only || count == 0 ? run->only : games[order[index % count]];
}

struct way_on run_boss(const struct run *run, int32_t floor)
{
    struct way_on way = {game_at(run, dice_for(run, 0, "bosses"), floor - 1),
                         .points = 300 * floor,
                         ROOM_MATCH,
                         .depth = DEPTHS_A_FLOOR * floor,
                         NO_CARD,
                         floor == 1 ? 1 : 3};
    for (const struct elite *elite = way.game ? way.game->run.elites : NULL; elite && elite->name;
         elite++)
        if (elite->boss && (!way.elite || elite->floor == (floor - 1) % RUN_FLOORS + 1))
            way.elite = elite;
    return way;
}

static const struct elite *elite_at(const struct game *game, int32_t index)
{
    int32_t count = 0;
    for (const struct elite *elite = game->run.elites; elite->name; elite++)
        count += !elite->boss;
    index %= int_max(1, count);
    for (const struct elite *elite = game->run.elites; elite->name; elite++)
        if (!elite->boss && index-- == 0)
            return elite;
    return NULL;
}

/* A floor has three to give, all different. A game's relic is of a game that is sure to lie ahead:
 * this floor's boss's, or the next's. */
static struct game_relic relic_at(const struct run *run, int32_t index)
{
    static const enum common_relic useful[] = {RELIC_CONTAGION, RELIC_JAR, RELIC_SKIN};
    struct dice_run dice = dice_for(run, 0, "relics");
    const int32_t first = dice_next(&dice, 0, 999) + 2 * run->floor;
    const struct game *game =
        run_boss(run, run->floor + (index == 2 && run->floor < RUN_FLOORS)).game;
    if (index == 0 || !game)
        return (struct game_relic){NULL,
                                   &common_relics[useful[(first - run->floor) % COUNT(useful)]]};
    return (struct game_relic){game,
                               &game->run.relics[(first + index) % TABLE_COUNT(game->run.relics)]};
}

static void deal_cards(const struct run *run, int32_t deck[DECK_SIZE])
{
    struct dice_run dice = dice_for(run, run->floor, "cards");
    int32_t own[CARD_COUNT], order[DECK_SIZE];
    run_deck(run, own);
    dice_shuffle(&dice, order, DECK_SIZE);
    for (int32_t i = 0; i < DECK_SIZE; i++)
        deck[i] = own[order[i]];
}

int32_t run_rooms(const struct run *run, struct way_on rooms[ROOM_LIMIT])
{
    static const struct {
        enum room_kind kind;
        bool is_elite;
    } plan[] = {{ROOM_MATCH, false}, {ROOM_MATCH, false},  {ROOM_MATCH, true},  {ROOM_SHOP, false},
                {ROOM_REST, false},  {ROOM_PUZZLE, false}, {ROOM_MATCH, false}, {ROOM_MATCH, true}};
    struct dice_run dice = dice_for(run, run->floor, "rooms");
    const int32_t count = dice_next(&dice, FEWEST_ROOMS, ROOM_LIMIT),
                  first_elite = dice_next(&dice, 0, 99);
    const int32_t depth = DEPTHS_A_FLOOR * run->floor - 2 + (run->rank > RUN_FLOORS);
    int32_t places[ROOM_LIMIT], deck[DECK_SIZE];
    dice_shuffle(&dice, places, count - 2);
    deal_cards(run, deck);
    rooms[0] = (struct way_on){0};
    for (int32_t i = 0, matches = 0, elites = 0, dealt = 0; i < count - 2; i++) {
        struct way_on *way = &rooms[1 + places[i]];
        const bool has_game = plan[i].kind == ROOM_MATCH || plan[i].kind == ROOM_PUZZLE;
        *way = (struct way_on){.kind = plan[i].kind,
                               1 + places[i],
                               depth + plan[i].is_elite,
                               has_game ? deck[dealt++] : NO_CARD,
                               plan[i].kind == ROOM_MATCH ? 1 + plan[i].is_elite : 0};
        way->game =
            has_game ? game_at(run, dice, plan[i].kind == ROOM_MATCH ? matches++ : i) : NULL;
        way->points =
            plan[i].kind == ROOM_MATCH ? (plan[i].is_elite ? 150 : 50) + 50 * run->floor : 0;
        if (plan[i].is_elite) {
            way->elite = elite_at(way->game, first_elite + elites);
            way->reward = relic_at(run, elites++);
        }
    }
    rooms[count - 1] = run_boss(run, run->floor);
    rooms[count - 1].room = count - 1;
    return count;
}

struct way_on run_first_room(const struct run *run)
{
    for (const struct game *const *game = run->games; *game; game++)
        if ((*game)->run.first_room && (!run->only || run->only == *game))
            return (struct way_on){*game, .points = 150, ROOM_FIRST, .card = NO_CARD};
    return (struct way_on){0};
}

struct line run_reward_words(const struct run *run, const struct way_on *way)
{
    struct line words = {""};
    if (way->card != NO_CARD)
        line_add(&words, "%s%s", run->cards[way->card] > 0 ? "a better " : "",
                 cards[way->card].title);
    if (way->reward.relic && !run_holds(run, way->reward.relic))
        line_add(&words, "%s%s", words.text[0] ? " and " : "", way->reward.relic->title);
    return words;
}

static int32_t lowest_price(const struct run *run)
{
    struct ware wares[WARE_LIMIT];
    int32_t lowest = INT32_MAX;
    run_wares(run, wares);
    for (int32_t i = 0; i < WARE_LIMIT; i++)
        lowest = int_min(lowest, wares[i].price);
    return lowest;
}

/* The sign, the title and the notes, with a bar between each two. */
static struct line door_words(const struct run *run, const struct way_on *way)
{
    if (way->kind == ROOM_SHOP)
        return line_of("$|a shop, open once|from %d coins", lowest_price(run));
    if (way->kind == ROOM_REST)
        return line_of("&|a rest|2 hearts, or a better card");
    const bool is_boss = way->elite && way->elite->boss;
    struct line words =
        way->kind == ROOM_PUZZLE
            ? line_of("?|a %s puzzle|win %.60s|no risk", way->game->name,
                      run_reward_words(run, way).text)
            : line_of("%c|%s%s%s%s|win %.60s|lose %d heart%s",
                      is_boss      ? '>'
                      : way->elite ? 'E'
                                   : 'm',
                      way->game->name, way->elite ? ": " : " match",
                      way->elite ? way->elite->title : "", is_boss ? ", the boss" : "",
                      is_boss ? "the stairs" : run_reward_words(run, way).text, way->risk,
                      plural(way->risk));
    if (way->card != NO_CARD && run->cards[way->card] == 0)
        line_add(&words, "|%s: %s", cards[way->card].title, cards[way->card].help);
    return words;
}

struct setup *run_walk_setup(const struct run *run, const struct game *floor_game,
                             struct error *error)
{
    struct way_on rooms[ROOM_LIMIT];
    struct held_card hand[CARD_COUNT];
    struct buffer text = {0};
    struct spec spec = spec_of(floor_game);
    struct dice_run dice = dice_for(run, run->floor, "floor");
    const int32_t count = run_rooms(run, rooms);
    spec.map = "random";
    spec.person = true;
    spec.seed = (uint32_t)dice_next(&dice, 0, 999999);
    struct setup *bare =
        spec_set_all(&spec,
                     line_of("rooms=%d level=%d", count, (run->floor - 1) % RUN_FLOORS + 1).text,
                     error)
            ? setup_new(&spec, error)
            : NULL;
    if (!bare)
        return NULL;
    buffer_put(&text, bare->map_text);
    setup_free(bare);
    for (int32_t i = 1; i < count; i++)
        buffer_printf(&text, "room%d = \"%s\"\n", i, door_words(run, &rooms[i]).text);
    buffer_put(&text, "hand = \"");
    for (int32_t i = 0, held = run_hand(run, hand); i < held; i++)
        buffer_printf(&text, "%s%s %d", i > 0 ? "|" : "", hand[i].title, hand[i].charges);
    buffer_put(&text, "\"\n");
    spec.map_text = text.data;
    struct setup *setup =
        spec_set_all(&spec, run->walk.text, error) &&
                spec_set_all(&spec,
                             line_of("cleared=%d more_strides=%d", run->cleared, run->strides).text,
                             error)
            ? setup_new(&spec, error)
            : NULL;
    buffer_free(&text);
    return setup;
}

void run_arrive(struct run *run, const struct match *walk)
{
    struct way_on rooms[ROOM_LIMIT];
    const int32_t count = run_rooms(run, rooms);
    run->walk = walk->setup->game->rules.carry(walk);
    run->strides = 0;
    run->recording = (struct line){""};
    const char *entered = strstr(run->walk.text, "entered=");
    const int32_t room = entered ? (int32_t)strtol(entered + strlen("entered="), NULL, 10) : 0;
    if (room > 0 && room < count)
        run->taken = rooms[room];
    else if (room < 0)
        run->taken = (struct way_on){
            game_at(run, dice_for(run, run->floor, "keeper"), run->depth + run->tries),
            .kind = ROOM_KEEPER, .depth = DEPTHS_A_FLOOR * run->floor + 1, NO_CARD, 2};
}

void run_wares(const struct run *run, struct ware wares[WARE_LIMIT])
{
    int32_t deck[DECK_SIZE];
    deal_cards(run, deck);
    /* The doors are dealt from the top of the deck, and the shop from its foot. */
    for (int32_t i = 0; i < WARE_LIMIT - 2; i++)
        wares[i] = (struct ware){WARE_CARD, deck[DECK_SIZE - 1 - i],
                                 .price = cards[deck[DECK_SIZE - 1 - i]].price};
    wares[WARE_LIMIT - 2] = (struct ware){WARE_RELIC, NO_CARD, RELIC_PRICE, relic_at(run, 2)};
    wares[WARE_LIMIT - 1] = (struct ware){WARE_HEART, NO_CARD, .price = HEART_PRICE};
}

const char *run_cannot_buy(const struct run *run, int32_t ware)
{
    struct ware wares[WARE_LIMIT];
    run_wares(run, wares);
    const struct ware *own = &wares[ware];
    if (own->kind == WARE_HEART ? run->hearts == run_most_hearts(run) : run->bought >> ware & 1)
        return own->kind == WARE_HEART ? "you have them all" : "sold";
    if (own->kind == WARE_CARD ? run->cards[own->card] == CARD_LEVEL_LIMIT
                               : own->kind == WARE_RELIC && run_holds(run, own->relic.relic))
        return "you have it";
    return run->coins < own->price ? "too dear" : NULL;
}

void run_buy(struct run *run, int32_t ware)
{
    struct ware wares[WARE_LIMIT];
    run_wares(run, wares);
    run->coins -= wares[ware].price;
    run->bought |= 1 << ware;
    run->hearts += wares[ware].kind == WARE_HEART;
    run_take_card(run, wares[ware].card);
    if (wares[ware].kind == WARE_RELIC)
        *LIST_PUSH(run->relics) = wares[ware].relic;
}

void run_rest(struct run *run, int32_t card)
{
    if (card == NO_CARD)
        run->hearts = int_min(run_most_hearts(run), run->hearts + 2);
    run_take_card(run, card);
}
