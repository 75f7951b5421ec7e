#include "match/roles.h"

#include <stdlib.h>
#include <strings.h>

#include "match/imagine.h"

struct team_variables {
    LIST(struct variable) all;
};

/* Brains on one team share the variables that have the same name and type. */
static int32_t team_slot(struct team_variables *shared, const struct variable *variable)
{
    for (int32_t i = 0; i < shared->all.count; i++) {
        const struct variable *other = &shared->all.items[i];
        if (strcasecmp(other->name, variable->name) == 0 &&
            other->form.kind == variable->form.kind && other->form.words == variable->form.words)
            return i;
    }
    *LIST_PUSH(shared->all) = *variable;
    return shared->all.count - 1;
}

static bool add_all_brains(struct setup *setup, struct error *error)
{
    struct settings *settings = &setup->settings;
    for (int32_t i = 0; i < settings->seating_count; i++) {
        const struct seating *seating = &settings->seatings[i];
        const int32_t agent = setup_find(setup, seating->id.text, error);
        /* Seats got their brains while the map loaded, by id alone. */
        const bool is_id = agent >= 0 && !strcasecmp(setup_name(setup, agent), seating->id.text);
        if (agent < NOBODY)
            error_set(error, "'%s' is no agent", seating->id.text);
        else if (agent >= 0 && !is_id)
            error_set(error, "a seat goes by its long name: for %s, write %s", seating->id.text,
                      setup_name(setup, agent));
        if (!is_id || !brain_suits_side(seating->brain, setup->seats.items[agent].side, error)) {
            error->usage = true;
            return false;
        }
    }
    /* Those that the map asked for come first, so that a marker finds them again. */
    bool ok = true;
    for (int32_t i = 0; ok && i < setup->seats.count; i++) {
        const struct seat *seat = &setup->seats.items[i];
        if (!seat->own_brain && seat->brain != settings->brains[seat->side])
            ok = settings_add_brain(settings, seat->brain, error);
    }
    for (int32_t side = ALLY; ok && side <= ENEMY; side++)
        ok = settings_add_brain(settings, settings->brains[side], error);
    for (int32_t i = 0; ok && i < settings->seating_count; i++)
        ok = settings_add_brain(settings, settings->seatings[i].brain, error);
    return ok;
}

static bool is_seated(const struct setup *setup, const struct brain *brain, int32_t side)
{
    for (int32_t i = 0; i < setup->seats.count; i++)
        if (setup->seats.items[i].brain == brain && setup->seats.items[i].side == side)
            return true;
    return false;
}

bool roles_cast(struct setup *setup, struct error *error)
{
    const struct settings *settings = &setup->settings;
    struct team_variables shared = {0};
    bool ok = add_all_brains(setup, error);
    setup->roles =
        arena_new(&setup->arena, 2 * (size_t)settings->known_count, sizeof *setup->roles);
    for (int32_t i = 0; ok && i < settings->known_count; i++) {
        const struct brain *brain = settings->known[i];
        int32_t *slots =
            arena_new(&setup->arena, (size_t)brain->team_variables.count, sizeof *slots);
        for (int32_t k = 0; k < brain->team_variables.count; k++)
            slots[k] = team_slot(&shared, &brain->team_variables.items[k]);
        setup->imagines |= brain->imagines;
        setup->timer_count = int_max(setup->timer_count, brain->timers.count);
        setup->variable_count = int_max(setup->variable_count, brain->variables.count);
        for (int32_t side = ALLY; side <= ENEMY; side++) {
            setup->roles[2 * i + side] = (struct role){brain, setup->brain_knobs.count, slots};
            for (int32_t k = 0; ok && k < brain->knobs.count; k++)
                ok = settings_brain_knob(settings, setup->game, &brain->knobs.items[k], side,
                                         LIST_PUSH(setup->brain_knobs), error) ||
                     !is_seated(setup, brain, side);
        }
    }
    setup->team_variable_count = shared.all.count;
    setup->cache = setup->imagines ? imagine_cache_new(&setup->arena) : NULL;
    free(shared.all.items);
    return ok;
}
