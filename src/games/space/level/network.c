/* From a level's triggers and events to the network that rules/triggers.c runs. It is built
 * backward from the ships, so triggers that only work scenery cost nothing. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/names.h"
#include "games/space/level/reader.h"
#include "games/space/rules/state.h"

/* What a trigger of the network stands for: an element, all that have a name, or the events that
 * set one state of an element. */
struct meaning {
    const struct xml_element *element;
    const char *name, *state;
    bool lasting; /* it stays on, so it cannot serve for the plain event */
};

struct builder {
    struct reader *r;
    LIST(struct meaning) meanings; /* one for each of the draft's triggers */
};

bool network_is_trigger(const struct xml_element *element)
{
    return xml_is(element, "Trigger") || xml_is(element, "DistanceTrigger") ||
           xml_is(element, "EventTrigger");
}

static const char *value_of(const struct reader *r, const struct xml_element *element,
                            const char *name)
{
    const struct xml_attribute *attribute = xml_find(&r->xml, element, name);
    return attribute ? attribute->value : "";
}

static bool same_name(const char *a, const char *b)
{
    return a && b && *a && strcasecmp(a, b) == 0;
}

/* The ship that an element places, or NOBODY. The person's counts as none, since the events of a
 * spawn point are not those of its ship. */
static int32_t ship_at(const struct reader *r, const struct xml_element *element)
{
    for (int32_t i = 0; i < r->entries.count; i++)
        if (r->entries.items[i].ship == element && i != r->draft->hero)
            return i;
    return NOBODY;
}

static int32_t add_trigger(struct builder *w, struct meaning meaning)
{
    *LIST_PUSH(w->meanings) = meaning;
    *LIST_PUSH(w->r->draft->triggers) = (struct trigger){
        .mode = MODE_OR, .ship = NOBODY, .cause = NOBODY, .enabler = NOBODY, .activations = -1};
    return w->meanings.count - 1;
}

static bool within_limits(const struct builder *w, const struct xml_element *element)
{
    return (w->meanings.count <= NETWORK_LIMIT && w->r->draft->wires.count <= NETWORK_LIMIT) ||
           error_at(w->r->error, w->r->loading->name, element->line,
                    "the limit is %d events and triggers that ships depend on", NETWORK_LIMIT);
}

/* The trigger for an element or for a name, which is added if it is new. */
static int32_t source_trigger(struct builder *w, const struct xml_element *element,
                              const char *name)
{
    for (int32_t id = 0; id < w->meanings.count; id++) {
        const struct meaning *known = &w->meanings.items[id];
        if (!known->state && !known->lasting &&
            ((known->element == element) || same_name(known->name, name)))
            return id;
    }
    return add_trigger(w, (struct meaning){.element = element, .name = name});
}

/* Makes an element an input of the trigger that is being built, if it raises events here. */
static bool connect(struct builder *w, const struct xml_element *element)
{
    const char *name = xml_is(element, "EventListener") ? value_of(w->r, element, "event") : NULL;
    if (!name && !network_is_trigger(element) && ship_at(w->r, element) == NOBODY)
        return true;
    const int32_t id = source_trigger(w, element, name);
    *LIST_PUSH(w->r->draft->wires) = id;
    return within_limits(w, element);
}

static const struct xml_element *event_list(const struct xml_element *element, const char *state)
{
    const struct xml_element *events = xml_child(element, "events");
    return events ? xml_child(events, state) : NULL;
}

/* The next list of events for a state of `element`: its own, and then those of each dispatcher that
 * names it. `*cursor` starts at -1. NULL at the end. */
static const struct xml_element *next_event_list(const struct reader *r,
                                                 const struct xml_element *element,
                                                 const char *state, int32_t *cursor)
{
    const char *name = value_of(r, element, "name");
    const struct xml_element *list = NULL;
    for (; !list && *cursor < r->targets.count; ++*cursor) {
        if (*cursor < 0)
            list = event_list(element, state);
        else if (same_name(name, r->targets.items[*cursor].name))
            list = event_list(r->targets.items[*cursor].element, state);
    }
    return list;
}

/* The trigger for a state of an element, or NOBODY if no event sets it. */
static int32_t state_trigger(struct builder *w, const struct xml_element *element,
                             const char *state)
{
    int32_t cursor = -1;
    return next_event_list(w->r, element, state, &cursor)
               ? add_trigger(w, (struct meaning){.element = element, .state = state})
               : NOBODY;
}

static bool connect_state(struct builder *w, struct meaning meaning)
{
    int32_t cursor = -1;
    for (const struct xml_element *list;
         (list = next_event_list(w->r, meaning.element, meaning.state, &cursor));)
        for (const struct xml_element *e = xml_next(list, NULL); e; e = xml_next(list, e))
            if (!connect(w, e))
                return false;
    return true;
}

static bool connect_name(struct builder *w, const char *name)
{
    for (int32_t i = 0; i < w->r->sources.count; i++)
        if (same_name(name, w->r->sources.items[i].name) &&
            !connect(w, w->r->sources.items[i].element))
            return false;
    return true;
}

/* Adds up the positions and turns of all that a trigger is attached to, as far as a ship. */
static bool read_place(struct reader *r, const struct xml_element *element, struct trigger *trigger)
{
    for (;;) {
        struct vec3 offset = {0};
        if (!reader_vector(r, element, "position", &offset))
            return false;
        trigger->at = vec3_add(trigger->at, offset);
        const struct xml_element *holder = xml_parent(element);
        if (!xml_is(holder, "attached"))
            return true;
        element = xml_parent(holder);
        if (!*element->name || (trigger->ship = ship_at(r, element)) != NOBODY)
            return true;
        if (loading_corrects(r->loading, CORRECTED_TRIGGER_TURNS) &&
            !reader_turn(r, element, &trigger->at))
            return false;
    }
}

/* A beacon is known by the first ship that carries it. */
static int32_t find_beacon(const struct reader *r, const char *name)
{
    for (int32_t i = 0; name && *name && i < r->entries.count; i++)
        if (same_name(name, r->entries.items[i].beacon))
            return i;
    return NOBODY;
}

static bool read_range(struct reader *r, const struct xml_element *element, struct trigger *trigger)
{
    static const char *const modes[] = {"off", "identify", "exclude", NULL};
    static const char *const classes[] = {"", "Pawn", "SpaceShip", "ControllableEntity", NULL};
    const char *target = value_of(r, element, "target");
    int32_t mode = BEACON_OFF;
    trigger->kind = TRIGGER_DISTANCE;
    trigger->distance = FIX(100);
    trigger->beacon = find_beacon(r, value_of(r, element, "targetname"));
    trigger->no_pawns = same_name(target, "SpaceShip");
    if (TABLE_FIND(classes, target) < 0)
        reader_warn(r, element->line, "a trigger for a %.40s answers to any ship", target);
    const bool ok = reader_number(r, element, "distance", 0, 10000000, &trigger->distance) &&
                    reader_word(r, element, "beaconMode", modes, &mode) &&
                    read_place(r, element, trigger);
    trigger->beacon_mode = (enum beacon_mode)mode;
    return ok;
}

/* Each ship that the attribute `lost` names is an input, which is on once that ship is destroyed.
 */
static bool connect_losses(struct builder *w, const struct xml_element *element)
{
    struct reader *r = w->r;
    const char *names = value_of(r, element, "lost");
    for (size_t length; *(names += strspn(names, " ,")); names += length) {
        const struct line name = line_of("%.*s", (int)(length = strcspn(names, " ,")), names);
        const int32_t before = r->draft->wires.count;
        for (int32_t i = 0; i < r->entries.count; i++)
            if (i != r->draft->hero && same_name(name.text, r->draft->ships.items[i].name)) {
                const int32_t id = add_trigger(
                    w, (struct meaning){.element = r->entries.items[i].ship, .lasting = true});
                *LIST_PUSH(r->draft->wires) = id;
            }
        if (r->draft->wires.count == before)
            return error_at(r->error, r->loading->name, element->line,
                            "no ship is named '%.40s', other than yours", name.text);
        if (!within_limits(w, element))
            return false;
    }
    return true;
}

static bool read_trigger(struct builder *w, const struct xml_element *element,
                         struct trigger *trigger)
{
    static const char *const modes[] = {"and", "or", "xor", NULL};
    static const char *const known[] = {"name",       "position",    "delay",      "switch",
                                        "stayactive", "activations", "invert",     "mode",
                                        "distance",   "target",      "targetname", "beaconmode",
                                        "visible",    "lost",        "say",        NULL};
    struct reader *r = w->r;
    int32_t mode = MODE_AND;
    fix delay = 0;
    reader_warn_unknown(r, element, known);
    if (!reader_word(r, element, "mode", modes, &mode) ||
        !reader_number(r, element, "delay", 0, 86400, &delay) ||
        !reader_whole(r, element, "activations", -1, 1000000, &trigger->activations) ||
        !reader_flag(r, element, "invert", &trigger->inverts) ||
        !reader_flag(r, element, "switch", &trigger->toggles) ||
        !reader_flag(r, element, "stayactive", &trigger->stays) ||
        (xml_is(element, "DistanceTrigger") && !read_range(r, element, trigger)))
        return false;
    for (const struct xml_element *e = xml_next(element, NULL); e; e = xml_next(element, e))
        if (network_is_trigger(e) && !connect(w, e))
            return false;
    if (!connect_losses(w, element))
        return false;
    trigger->say = reader_text(r, element, "say");
    trigger->mode = r->draft->wires.count > trigger->inputs.first ? (enum mode)mode : MODE_AND;
    trigger->delay_ticks = fix_round(delay * TICKS_PER_SECOND);
    trigger->enabler = state_trigger(w, element, "activity");
    if (xml_is(element, "EventTrigger"))
        trigger->cause = add_trigger(w, (struct meaning){.element = element, .state = "trigger"});
    return within_limits(w, element);
}

/* Building a trigger adds those that it depends on, to be built in their turn. */
static bool build_trigger(struct builder *w, int32_t id)
{
    struct draft *draft = w->r->draft;
    const struct meaning meaning = w->meanings.items[id];
    struct trigger trigger = draft->triggers.items[id];
    bool ok = true;
    trigger.inputs.first = draft->wires.count;
    if (meaning.state) {
        ok = connect_state(w, meaning);
    } else if (meaning.name) {
        ok = connect_name(w, meaning.name);
    } else if (network_is_trigger(meaning.element)) {
        ok = read_trigger(w, meaning.element, &trigger);
    } else {
        trigger.kind = TRIGGER_LOSS;
        trigger.mode = MODE_AND;
        trigger.stays = meaning.lasting;
        trigger.ship = ship_at(w->r, meaning.element);
    }
    trigger.inputs.count = draft->wires.count - trigger.inputs.first;
    draft->triggers.items[id] = trigger;
    return ok;
}

static bool is_possible(const struct builder *w, int32_t id)
{
    return id == NOBODY || w->r->draft->triggers.items[id].possible;
}

static void find_possible(struct builder *w)
{
    const struct draft *draft = w->r->draft;
    for (bool more = true; more;) {
        more = false;
        for (int32_t id = w->meanings.count - 1; id >= 0; id--) {
            struct trigger *trigger = &draft->triggers.items[id];
            if (is_possible(w, id) || !is_possible(w, trigger->enabler))
                continue;
            int32_t count = 0;
            for (int32_t i = 0; i < trigger->inputs.count; i++)
                count += is_possible(w, draft->wires.items[trigger->inputs.first + i]);
            const bool fed = trigger->mode == MODE_AND ? count == trigger->inputs.count : count > 0;
            if (trigger->inverts || (fed && is_possible(w, trigger->cause)))
                more = trigger->possible = true;
        }
    }
}

static bool is_fleeting(const struct builder *w, int32_t id)
{
    return id != NOBODY && w->r->draft->triggers.items[id].fleeting;
}

static void find_fleeting(struct builder *w)
{
    const struct draft *draft = w->r->draft;
    for (bool more = true; more;) {
        more = false;
        for (int32_t id = w->meanings.count - 1; id >= 0; id--) {
            struct trigger *trigger = &draft->triggers.items[id];
            if (trigger->fleeting || trigger->stays || trigger->toggles)
                continue;
            trigger->fleeting = trigger->kind == TRIGGER_LOSS || is_fleeting(w, trigger->cause);
            for (int32_t i = 0; i < trigger->inputs.count; i++)
                trigger->fleeting |= is_fleeting(w, draft->wires.items[trigger->inputs.first + i]);
            more |= trigger->fleeting;
        }
    }
}

static bool add_gates(struct builder *w, int32_t ship)
{
    const struct ship_entry *entry = &w->r->entries.items[ship];
    struct design *design = &w->r->draft->ships.items[ship];
    design->beacon = find_beacon(w->r, entry->beacon);
    if (ship == w->r->draft->hero)
        return true;
    const char *when = value_of(w->r, entry->ship, "when");
    if (*when && w->r->loading->knobs[K_STAGES])
        design->stage = add_trigger(w, (struct meaning){.name = when, .lasting = true});
    design->gates[GATE_ACTIVE] = state_trigger(w, entry->ship, "activity");
    design->gates[GATE_VISIBLE] = state_trigger(w, entry->ship, "visibility");
    if (entry->controller)
        design->gates[GATE_PILOT] = state_trigger(w, entry->controller, "activity");
    return within_limits(w, entry->ship);
}

/* No ship is lost to an event that cannot come here: it takes part from the start instead. */
static void settle_gates(struct builder *w, int32_t ship)
{
    const struct ship_entry *entry = &w->r->entries.items[ship];
    struct design *design = &w->r->draft->ships.items[ship];
    int32_t *gates = design->gates;
    if (!is_possible(w, design->stage)) {
        reader_warn(w->r, entry->ship->line, "no trigger of the name in `when` can come on");
        design->stage = NOBODY;
    }
    for (int32_t gate = 0; gate < GATE_COUNT; gate++) {
        if (!is_possible(w, gates[gate])) {
            reader_warn(w->r, entry->ship->line,
                        "a ship whose event cannot come takes part from the start");
            gates[gate] = NOBODY;
        } else if (gates[gate] != NOBODY) {
            w->r->draft->triggers.items[gates[gate]].stays =
                gate != GATE_PILOT || !loading_corrects(w->r->loading, CORRECTED_RELAPSES) ||
                is_fleeting(w, gates[gate]);
        } else if (entry->off[gate] && gate == GATE_PILOT) {
            /* With no inputs, it never comes on. */
            gates[gate] = add_trigger(w, (struct meaning){0});
        } else if (entry->off[gate]) {
            reader_warn(w->r, entry->ship->line, READER_FROM_THE_START);
        }
    }
}

bool network_build(struct reader *r)
{
    struct builder w = {.r = r};
    bool ok = true;
    for (int32_t ship = 0; ok && ship < r->entries.count; ship++)
        ok = add_gates(&w, ship);
    for (int32_t i = 0; r->loading->knobs[K_STAGES] && i < r->sources.count; i++)
        if (network_is_trigger(r->sources.items[i].element) &&
            *value_of(r, r->sources.items[i].element, "say"))
            source_trigger(&w, r->sources.items[i].element, NULL);
    for (int32_t id = 0; ok && id < w.meanings.count; id++)
        ok = build_trigger(&w, id);
    if (ok) {
        find_possible(&w);
        find_fleeting(&w);
    }
    for (int32_t ship = 0; ok && ship < r->entries.count; ship++)
        settle_gates(&w, ship);
    free(w.meanings.items);
    return ok;
}

bool network_note(struct reader *r, const struct xml_element *element)
{
    if (r->sources.count + r->targets.count + r->templates.count == NETWORK_LIMIT)
        return error_at(r->error, r->loading->name, element->line,
                        "the limit is %d ships, triggers, templates and event targets",
                        NETWORK_LIMIT);
    const char *name = value_of(r, element, "name");
    if (xml_is(element, "EventTarget")) {
        const struct xml_element *list = xml_parent(element);
        if (xml_is(list, "targets"))
            *LIST_PUSH(r->targets) =
                (struct named){value_of(r, element, "target"), xml_parent(list)};
    } else if (xml_is(element, "Template")) {
        const struct xml_element *beacon = xml_descendant(element, "DistanceTriggerBeacon");
        if (beacon)
            *LIST_PUSH(r->templates) = (struct named){name, beacon};
    } else if (*name || *value_of(r, element, "say")) {
        *LIST_PUSH(r->sources) = (struct named){name, element};
    }
    return true;
}

const char *network_beacon(const struct reader *r, const struct xml_element *ship,
                           const char *template)
{
    const struct xml_element *beacon = xml_descendant(ship, "DistanceTriggerBeacon");
    for (int32_t i = 0; !beacon && i < r->templates.count; i++)
        if (same_name(template, r->templates.items[i].name))
            beacon = r->templates.items[i].element;
    return beacon ? value_of(r, beacon, "name") : NULL;
}
