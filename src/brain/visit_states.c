/* Machines and sequences at work.
 *
 * A machine's variable holds the current state as x, how many walks that has had (up to 2) as y,
 * and 1 more than the state before as z; its tick and line are those of the last change. A
 * sequence's holds where this walk has left it as x, where the last one did as y, and the tick at
 * which its `wait` ends as z; its tick is when it came to stand there. */
#include "brain/visit.h"

static void change_state(struct state_ref to, struct walk *walk, int32_t line)
{
    const struct state *state = &to.machine->states[to.index];
    const struct memory fresh = {.tick = walk->think.tick, .agent = walk->think.agent};
    if (!state_is_current(to.machine->outer, walk->variables))
        change_state(to.machine->outer, walk, line);
    struct memory *memory = &walk->variables[to.machine->variable];
    const fix before = memory->value.place.x;
    *memory = fresh;
    memory->value.place = (struct vec3){to.index, 0, before + 1};
    memory->line = line;
    for (int32_t i = state->first_variable; i < state->end_variable; i++)
        walk->variables[i] = fresh;
}

struct finding visit_machine(const struct node *node, struct walk *walk)
{
    struct memory *memory = &walk->variables[node->index];
    const int32_t state = machine_state(node->machine, walk->variables);
    const int32_t way = forced_way(node, walk, state);
    if (way != state)
        change_state((struct state_ref){node->machine, way}, walk, 0);
    memory->value.place.y = fix_min(2, memory->value.place.y + 1);
    if (memory->line > 0 && think_watched(&walk->think))
        current_step(walk)->origin =
            (struct origin){memory->agent, memory->tick, NULL, memory->line};
    return (struct finding){way, fix_of(walk->think.tick - memory->tick),
                            fix_of(machine_last_state(node->machine, walk->variables))};
}

static bool lies_in(const struct node *node, struct state_ref state)
{
    struct state_ref at = node->in_state;
    while (at.machine && (at.machine != state.machine || at.index != state.index))
        at = at.machine->outer;
    return at.machine;
}

/* A pin holds a machine where it is, and a state that is current is entered afresh only from within
 * itself. Either way the walk goes on. */
void visit_enter(const struct node *node, struct walk *walk)
{
    const struct state_ref to = *node->entered;
    bool stays = state_is_current(to, walk->variables) && !lies_in(node, to);
    for (struct state_ref at = to; at.machine && !stays; at = at.machine->outer) {
        const struct force *force = force_on(at.machine->name, walk);
        stays = force && force->ticks > 0 && machine_state(at.machine, walk->variables) != at.index;
    }
    walk->detours = stays;
    if (!stays) {
        change_state(to, walk, node->line);
        return;
    }
    think_idle(&walk->think);
    THINK_SAY(&walk->think, "stay in its state");
}

void sequences_begin(const struct chart *chart, struct walk *walk)
{
    for (int32_t i = 0; i < chart->sequence_count; i++) {
        struct vec3 *place = &walk->variables[chart->sequences[i]].value.place;
        place->y = place->x;
        place->x = 0;
    }
}

void sequences_rest(const struct resting_place *rest, struct walk *walk)
{
    for (; rest; rest = rest->outer) {
        struct memory *memory = &walk->variables[rest->variable];
        memory->value.place.x = rest->way;
        if (memory->value.place.y != rest->way)
            memory->tick = walk->think.tick;
        for (int32_t i = 0; i < rest->slot_count; i++)
            walk->variables[rest->first_keeper + i].value = walk->locals[rest->first_slot + i];
    }
}

struct finding visit_sequence(const struct node *node, struct walk *walk)
{
    struct memory *memory = &walk->variables[node->index];
    struct vec3 *place = &memory->value.place;
    const int32_t way = forced_way(node, walk, (int32_t)place->y);
    const struct resting_place *rest = node->ways[way].rest;
    if (way != place->y || way == 0) {
        *place = (struct vec3){0, way, 0};
        memory->tick = walk->think.tick;
    }
    for (int32_t i = 0; rest && i < rest->slot_count; i++)
        *walk_set_local(walk, rest->first_slot + i) = walk->variables[rest->first_keeper + i].value;
    return (struct finding){way, fix_of(walk->think.tick - memory->tick), 0};
}

struct finding visit_wait(const struct node *node, struct walk *walk)
{
    const struct resting_place *rest = node->ways[DETOUR].rest;
    struct vec3 *place = &walk->variables[rest->variable].value.place;
    const int32_t now = walk->think.tick;
    const bool arrives = place->y != rest->way;
    if (arrives)
        place->z = now + evaluate_ticks(node->wait, walk);
    const int32_t left = int_max(0, (int32_t)place->z - now);
    walk->detours = arrives || left > 0;
    if (walk->detours) {
        THINK_SAY(&walk->think, "wait %ss more",
                  fix_text_rounded(fix_of(left) / TICKS_PER_SECOND, 2).text);
    } else {
        think_idle(&walk->think);
        THINK_SAY(&walk->think, "the wait is over");
    }
    return (struct finding){.value = fix_of(left)};
}
