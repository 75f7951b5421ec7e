#include "match/play_on.h"

#include "match/schedule.h"
#include "match/spelling.h"

struct match *play_on_copy(const struct match *match)
{
    struct match *copy = match_new(match->setup);
    match_copy(copy, match);
    return copy;
}

void play_on_with_fresh_dice(struct match *copy, int32_t tick, int32_t number)
{
    copy->head->seed = dice_draw(copy->setup->seed, tick, 0, hash_text("future"), number);
}

void play_on_with_stand_ins(struct match *copy)
{
    for (int32_t agent = 0; agent < copy->agent_count; agent++)
        if (match_is_steered(copy, agent)) {
            copy->person[agent] = copy->program[agent] = false;
            schedule_restart(copy, agent);
        }
}

void play_on_as_future(struct match *copy, int32_t number, int32_t team)
{
    copy->head->is_imagined = true;
    play_on_with_fresh_dice(copy, match_tick(copy), number);
    if (copy->setup->game->rules.roll_again)
        copy->setup->game->rules.roll_again(copy);
    if (team >= 0 && copy->setup->game->rules.forget_hidden)
        copy->setup->game->rules.forget_hidden(copy, team);
}

void play_on_imagined(struct match *copy, int32_t number, int32_t team)
{
    play_on_as_future(copy, number, match_has_fog(copy) ? team : NO_TEAM);
    play_on_with_stand_ins(copy);
}

int64_t play_on_work(const struct match *copy, const struct match *start)
{
    enum { TICK_WORK = 100, AGENT_TICK_WORK = 40, BYTES_A_UNIT = 64 };
    const struct match_head *now = copy->head, *then = start->head;
    return (int64_t)start->size / BYTES_A_UNIT +
           (int64_t)(now->tick - then->tick) * (TICK_WORK + AGENT_TICK_WORK * start->agent_count) +
           now->work[ALLY] + now->work[ENEMY] - then->work[ALLY] - then->work[ENEMY];
}

struct horizon horizon_of(const struct match *match, int32_t span, bool in_phases)
{
    enum { LONGEST_PHASE = 60 * TICKS_PER_SECOND, PHASE_LIMIT = 100 };
    const int32_t phases = in_phases ? int_clamp(span, 1, PHASE_LIMIT) : 0;
    return (struct horizon){match_tick(match) + (in_phases ? phases * LONGEST_PHASE : span), phases,
                            in_phases ? match->setup->game->rules.awaits(match) : NO_TEAM};
}

bool horizon_is_reached(struct horizon *horizon, const struct match *match)
{
    const int32_t team =
        horizon->phases_left > 0 ? match->setup->game->rules.awaits(match) : NO_TEAM;
    if (team != NO_TEAM && team != horizon->team) {
        if (horizon->team != NO_TEAM && --horizon->phases_left == 0)
            horizon->tick = 0;
        horizon->team = team;
    }
    return match->head->over || match_tick(match) >= horizon->tick;
}

/* False unless the match waits for a person. */
static bool find_pass(const struct match *match, struct order *order)
{
    const struct game *game = match->setup->game;
    struct error ignored;
    if (!game->rules.pass || game->drawing.pace(match) != PACE_PERSON)
        return false;
    for (int32_t agent = match->agent_count - 1; agent >= 0; agent--)
        if (match->person[agent] && match_agent(match, agent).alive &&
            match_agent(match, agent).team == game->rules.awaits(match)) {
            struct line pass = line_of("%s", game->rules.pass);
            return order_parse(match->setup, agent, pass.text, order, &ignored);
        }
    return false;
}

void play_on_step(struct match *copy, struct decision_log *log)
{
    struct order pass;
    const bool passes = find_pass(copy, &pass);
    match_step(copy, &(struct tick_input){.orders = &pass, .order_count = passes, .log = log});
}

void play_on_until(struct match *copy, int32_t tick)
{
    while (!copy->head->over && match_tick(copy) < tick)
        play_on_step(copy, NULL);
}
