#include "match/settings.h"

#include <string.h>
#include <strings.h>

#include "core/text.h"

const char *const side_names[] = {"ally", "enemy", NULL};

int32_t side_of_knob(const char **name)
{
    for (int32_t side = ALLY; side <= ENEMY; side++) {
        const size_t length = strlen(side_names[side]);
        if (strncasecmp(*name, side_names[side], length) == 0 && (*name)[length] == '.') {
            *name += length + 1;
            return side;
        }
    }
    return BOTH_SIDES;
}

bool brain_suits_side(const struct brain *brain, int32_t side, struct error *error)
{
    return brain->sides & (side == ALLY ? SIDE_ALLY : SIDE_ENEMY) ||
           error_set(error, "'%s' is a brain for the %s side only", brain->name, side_names[!side]);
}

bool settings_add_brain(struct settings *settings, const struct brain *brain, struct error *error)
{
    for (int32_t i = 0; i < settings->known_count; i++)
        if (settings->known[i] == brain)
            return true;
    if (settings->known_count == KNOWN_BRAIN_LIMIT)
        return error_set(error, "a match has at most %d brains", KNOWN_BRAIN_LIMIT);
    settings->known[settings->known_count++] = brain;
    return true;
}

struct word settings_label(const struct settings *settings, const struct brain *brain)
{
    int32_t number = 1;
    for (int32_t i = 0; i < settings->known_count && settings->known[i] != brain; i++)
        number += strcasecmp(settings->known[i]->name, brain->name) == 0;
    return word_of(number > 1 ? line_of("%s#%d", brain->name, number).text : brain->name);
}

const struct brain *settings_find_brain(const struct settings *settings, const struct game *game,
                                        const char *label, struct error *error)
{
    for (int32_t i = 0; i < settings->known_count; i++)
        if (strcasecmp(settings_label(settings, settings->known[i]).text, label) == 0)
            return settings->known[i];
    return library_find(game, label, error);
}

bool settings_give_brain(struct settings *settings, int32_t side, const struct brain *brain,
                         bool locked, struct error *error)
{
    if (!locked && settings->brain_locked[side])
        return true;
    if (!brain_suits_side(brain, side, error))
        return false;
    settings->brains[side] = brain;
    settings->brain_locked[side] = locked;
    return true;
}

bool settings_seat(struct settings *settings, const char *id, const struct brain *brain,
                   struct error *error)
{
    int32_t i = 0;
    while (i < settings->seating_count && strcasecmp(settings->seatings[i].id.text, id) != 0)
        i++;
    if (i == SEATING_LIMIT)
        return error_set(error, "at most %d agents may have a brain of their own", SEATING_LIMIT);
    settings->seatings[i] = (struct seating){word_of(id), brain};
    settings->seating_count = int_max(settings->seating_count, i + 1);
    return true;
}

const struct brain *settings_brain_in_reach(const struct settings *settings,
                                            const struct game *game, int32_t index)
{
    for (int32_t side = ALLY; side <= ENEMY; side++)
        if (settings->brains[side] && index-- == 0)
            return settings->brains[side];
    if (index < settings->seating_count)
        return settings->seatings[index].brain;
    index -= settings->seating_count;
    return index < settings->known_count ? settings->known[index]
                                         : library_shipped_at(game, index - settings->known_count);
}

const struct knob *settings_find_brain_knob(const struct settings *settings,
                                            const struct game *game, const char *name, int32_t side)
{
    const struct brain *brain = side == BOTH_SIDES ? NULL : settings->brains[side];
    int32_t index = brain ? TABLE_FIND(brain->knobs.items, name) : -1;
    for (int32_t i = 0; index < 0 && (brain = settings_brain_in_reach(settings, game, i)); i++)
        index = TABLE_FIND(brain->knobs.items, name);
    return index < 0 ? NULL : &brain->knobs.items[index];
}

bool settings_know(const struct settings *settings, const struct game *game, const char *name,
                   struct guess *guess)
{
    const int32_t side = side_of_knob(&name);
    const struct brain *brain;
    if ((side == BOTH_SIDES && TABLE_FIND(side_names, name) >= 0) ||
        TABLE_FIND(game->knobs, name) >= 0 || settings_find_brain_knob(settings, game, name, side))
        return true;
    guess->typed = name;
    for (const struct knob *knob = game->knobs; knob->name; knob++)
        guess_offer(guess, knob->name);
    for (int32_t i = 0; (brain = settings_brain_in_reach(settings, game, i)); i++)
        for (const struct knob *knob = brain->knobs.items; knob && knob->name; knob++)
            guess_offer(guess, knob->name);
    return false;
}

bool settings_need(const struct settings *settings, const struct game *game, const char *name,
                   struct error *error)
{
    struct guess guess = {0};
    if (settings_know(settings, game, name, &guess))
        return true;
    return TABLE_FIND(game->corrections, name) >= 0
               ? error_set(error, "%s is no longer a knob: leave it out, and see ponder-changes(7)",
                           name)
               : error_unknown(error, "knob", &guess);
}

/* The list stays in the order in which they apply: later ones win, among those equally locked. */
static bool assign(struct settings *settings, struct assignment assignment, struct error *error)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < settings->assignment_count; i++) {
        const struct assignment *old = &settings->assignments[i];
        if (strcasecmp(old->name.text, assignment.name.text) != 0 || old->side != assignment.side ||
            old->locked > assignment.locked)
            settings->assignments[kept++] = *old;
    }
    if (kept == ASSIGNMENT_LIMIT)
        return error_set(error, "at most %d knobs of brains can be set", ASSIGNMENT_LIMIT);
    settings->assignments[kept] = assignment;
    settings->assignment_count = kept + 1;
    return true;
}

bool settings_assign(struct settings *settings, const char *name, const char *value,
                     struct error *error)
{
    const int32_t side = side_of_knob(&name);
    return assign(settings, (struct assignment){word_of(name), word_of(value), side, false}, error);
}

bool settings_set(struct settings *settings, const struct game *game, const char *name,
                  const char *text, bool locked, struct error *error)
{
    if (!settings_need(settings, game, name, error))
        return false;
    const int32_t side = side_of_knob(&name);
    if (side == BOTH_SIDES && TABLE_FIND(side_names, name) >= 0) {
        const struct brain *brain = settings_find_brain(settings, game, text, error);
        return brain &&
               settings_give_brain(settings, TABLE_FIND(side_names, name), brain, locked, error);
    }
    fix value;
    const int32_t index = side == BOTH_SIDES ? TABLE_FIND(game->knobs, name) : -1;
    const struct knob *knob =
        index >= 0 ? &game->knobs[index] : settings_find_brain_knob(settings, game, name, side);
    if (!knob)
        return error_set(error, "%s is a knob of the game, not of a brain, so it has no side",
                         name);
    if (!knob_parse(knob, text, &value, error))
        return false;
    if (index < 0)
        return assign(
            settings,
            (struct assignment){word_of(knob->name), value_text(&knob->form, value), side, locked},
            error);
    if (locked || !settings->knob_locked[index])
        settings->knobs[index] = value;
    settings->knob_locked[index] |= locked;
    return true;
}

bool settings_set_all(struct settings *settings, const struct game *game, const char *words,
                      bool locked, struct error *error)
{
    struct buffer copy = {0};
    buffer_put(&copy, words ? words : "");
    bool ok = true;
    for (char *rest = copy.data, *word; ok && (word = text_next_word(&rest));) {
        char *sign = strchr(word, '=');
        if (sign)
            *sign = '\0';
        ok = sign ? settings_set(settings, game, word, sign + 1, locked, error)
                  : error_set(error, "expected KNOB=VALUE, not '%.60s'", word);
    }
    buffer_free(&copy);
    return ok;
}

void settings_impose(struct settings *settings, const struct settings *given)
{
    struct error ignored; /* `given` kept within the limits, and a preset asks for little */
    for (int32_t i = 0; i < KNOB_LIMIT; i++)
        if (given->knob_locked[i]) {
            settings->knobs[i] = given->knobs[i];
            settings->knob_locked[i] = true;
        }
    for (int32_t side = ALLY; side <= ENEMY; side++)
        if (given->brain_locked[side])
            settings_give_brain(settings, side, given->brains[side], true, &ignored);
    for (int32_t i = 0; i < given->assignment_count; i++)
        assign(settings, given->assignments[i], &ignored);
    for (int32_t i = 0; i < given->seating_count; i++)
        settings_seat(settings, given->seatings[i].id.text, given->seatings[i].brain, &ignored);
    for (int32_t i = 0; i < given->known_count; i++)
        settings_add_brain(settings, given->known[i], &ignored);
}

bool settings_brain_knob(const struct settings *settings, const struct game *game,
                         const struct knob *knob, int32_t side, fix *value, struct error *error)
{
    const bool shadows = TABLE_FIND(game->knobs, knob->name) >= 0;
    const struct assignment *last = NULL;
    for (int32_t i = 0; i < settings->assignment_count; i++) {
        const struct assignment *next = &settings->assignments[i];
        if ((next->side == side || (next->side == BOTH_SIDES && !shadows)) &&
            (!last || next->locked >= last->locked) && strcasecmp(next->name.text, knob->name) == 0)
            last = next;
    }
    *value = knob->initial;
    if (!last || knob_parse(knob, last->value.text, value, error))
        return true;
    /* A preset's value was meant for a shipped brain, which may have a knob of the same name. */
    *value = knob->initial;
    return !last->locked;
}
