#include "support/runner.h"

#include "cli/games.h"
#include "match/spelling.h"
#include "support/bender.h"
#include "support/skill.h"

void runner_walk(struct run *run, int32_t room)
{
    struct error error;
    struct order order;
    struct setup *setup = run_walk_setup(run, all_games[0], &error);
    if (!setup)
        test_fail("%s", error.text);
    struct match *match = match_new(setup);
    while (!match->head->over) {
        struct line travel = line_of("travel %d", room);
        require(order_parse(setup, 0, travel.text, &order, &error));
        match_step(match, &(struct tick_input){.orders = &order, .order_count = 1});
    }
    run_arrive(run, match);
    match_free(match);
    setup_free(setup);
}

static int32_t next_room(const struct run *run)
{
    struct way_on rooms[ROOM_LIMIT];
    const int32_t count = run_rooms(run, rooms);
    int32_t best = count - 1, best_urge = 0, done[2] = {0};
    for (int32_t i = 1; i < count - 1; i++)
        done[rooms[i].elite != NULL] += rooms[i].kind == ROOM_MATCH && run->cleared >> i & 1;
    for (int32_t i = 1; i < count - 1; i++) {
        const struct way_on *way = &rooms[i];
        const int32_t urge = run->cleared >> i & 1     ? 0
                             : way->kind == ROOM_SHOP  ? 2
                             : way->kind == ROOM_REST  ? 1
                             : way->kind != ROOM_MATCH ? 0
                             : way->elite              ? 3 * (done[1] < 1 && run->hearts > 3)
                                                       : 4 * (done[0] < 2 && run->hearts > 1);
        if (urge > best_urge) {
            best = i;
            best_urge = urge;
        }
    }
    return best;
}

static void spend(struct run *run)
{
    while (!run_cannot_buy(run, WARE_LIMIT - 1))
        run_buy(run, WARE_LIMIT - 1);
    for (int32_t ware = 0; ware < WARE_LIMIT; ware++)
        if (!run_cannot_buy(run, ware))
            run_buy(run, ware);
}

static int32_t card_to_study(const struct run *run)
{
    for (int32_t card = 0; card < CARD_COUNT; card++)
        if (run->cards[card] > 0 && run->cards[card] < CARD_LEVEL_LIMIT)
            return card;
    return NO_CARD;
}

static void fight(struct runner *runner, struct run *run)
{
    struct error error;
    struct setup *setup = run_setup(run, &run->taken, &error);
    if (!setup)
        test_fail("%s", error.text);
    const struct result result =
        runner->keys ? skill_play_keys(setup, runner->keys)
                     : bender_play(setup, runner->uses_cards ? run : NULL, runner->played);
    setup_free(setup);
    if (result.outcome.winner == 0)
        run_win(run);
    else
        run_lose(run);
}

void runner_play(struct runner *runner, struct run *run)
{
    while (run->hearts > 0 && run->floor <= RUN_FLOORS) {
        const enum room_kind kind = run->taken.kind;
        if (kind == ROOM_NONE)
            runner_walk(run, next_room(run));
        else if (kind < ROOM_PUZZLE)
            fight(runner, run);
        else if (kind == ROOM_SHOP)
            spend(run);
        else if (kind == ROOM_REST)
            run_rest(run, run->hearts < run_most_hearts(run) ? NO_CARD : card_to_study(run));
        if (kind >= ROOM_PUZZLE)
            run_leave_room(run);
    }
}
