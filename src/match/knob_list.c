#include "match/knob_list.h"

#include <strings.h>

static bool is_listed(const struct knob_list *list, const char *name)
{
    for (int32_t i = 0; i < list->all.count; i++)
        if (strcasecmp(list->all.items[i].name.text, name) == 0)
            return true;
    return false;
}

static void add_brain_knob(struct knob_list *list, const struct setup *setup,
                           const struct brain *brain, const struct knob *knob)
{
    const struct settings *settings = &setup->settings;
    struct listed_knob sides[2];
    struct error ignored;
    for (int32_t side = ALLY; side <= ENEMY; side++) {
        sides[side] = (struct listed_knob){
            line_of("%s.%s", side_names[side], knob->name),
            settings_find_brain_knob(settings, setup->game, knob->name, side), brain, 0};
        settings_brain_knob(settings, setup->game, sides[side].knob, side, &sides[side].value,
                            &ignored);
    }
    const bool shadows = TABLE_FIND(setup->game->knobs, knob->name) >= 0;
    if (is_listed(list, shadows ? sides[ALLY].name.text : knob->name))
        return;
    const int32_t own = brain == settings->brains[ALLY] || brain->sides == SIDE_ALLY ? ALLY : ENEMY;
    if (!shadows)
        *LIST_PUSH(list->all) =
            (struct listed_knob){line_of("%s", knob->name), knob, brain, sides[own].value};
    for (int32_t side = ALLY; side <= ENEMY; side++)
        if (shadows || sides[ALLY].value != sides[ENEMY].value)
            *LIST_PUSH(list->all) = sides[side];
}

struct knob_list knob_list_of(const struct setup *setup)
{
    struct knob_list list = {0};
    const struct brain *brain;
    for (int32_t i = 0; i < setup->knob_count; i++) {
        const struct knob *knob = &setup->game->knobs[i];
        *LIST_PUSH(list.all) =
            (struct listed_knob){line_of("%s", knob->name), knob, NULL, setup->settings.knobs[i]};
    }
    for (int32_t i = 0; (brain = settings_brain_in_reach(&setup->settings, setup->game, i)); i++)
        for (int32_t k = 0; k < brain->knobs.count; k++)
            add_brain_knob(&list, setup, brain, &brain->knobs.items[k]);
    return list;
}
